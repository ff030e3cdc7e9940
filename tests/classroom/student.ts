// A student who has only the printed page: reads its picture and its English rules, and traces the search.
// Nothing here comes from the product.

const DIRECTIONS = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  'up-left': [-1, -1],
  'up-right': [1, -1],
  'down-left': [-1, 1],
  'down-right': [1, 1],
};

export const pagesOf = (html: string) => html.split('<section').slice(1);
export const wordsOf = (markup: string) =>
  markup
    .replace(/<svg.*<\/svg>/s, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');

/** Walls and ends are placed by the rulers' numbers. */
function readPicture(page: string) {
  const texts = [...page.matchAll(/<text x="([\d.]+)" y="([\d.]+)"([^>]*)>(\w+)</g)].map(
    ([, x, y, style, text]) => ({
      x: +x,
      y: +y,
      text,
      atLeft: style.includes('"end"'),
    }),
  );
  const numbers = texts.filter(({ text }) => /\d/.test(text));
  const columns = numbers.filter(({ atLeft }) => !atLeft).map(({ x }) => x);
  const rows = numbers.filter(({ atLeft }) => atLeft).map(({ y }) => y);
  const boxes = [...page.matchAll(/M([\d.]+) ([\d.]+)H([\d.]+)V([\d.]+)H/g)].map((box) =>
    box.slice(1).map(Number),
  );
  const isWall = (x, y) =>
    boxes.some(
      ([left, top, right, bottom]) =>
        left < columns[x] && columns[x] < right && top < rows[y] && rows[y] < bottom,
    );
  const nearest = (all, at) => all.findIndex((each) => Math.abs(each - at) < 12);
  const mark = texts.find(({ text }) => text === 'S');
  // A price stands in the top left corner of its cell.
  const prices = [...page.matchAll(/<text x="([\d.]+)" y="([\d.]+)"[^>]*>×(\d+)</g)].map(
    ([, x, y, price]) => ({
      x: columns.findIndex((column) => column > +x),
      y: rows.findIndex((row) => row > +y),
      price: +price,
    }),
  );
  if (prices.length > 0 && !wordsOf(page).includes('a move costs that many times as much'))
    throw new Error('The page does not say what its prices mean.');
  return {
    priceOf: (x, y) => prices.find((cell) => cell.x === x && cell.y === y)?.price ?? 1,
    width: columns.length,
    height: rows.length,
    isFree: (x, y) => x >= 0 && y >= 0 && x < columns.length && y < rows.length && !isWall(x, y),
    drawnStart: [nearest(columns, mark.x), nearest(rows, mark.y)],
  };
}

export function readPage(page: string) {
  const words = wordsOf(page);
  /** The value of the first phrase that the page has. */
  const which = (phrases) => {
    const found = Object.keys(phrases).find((phrase) => words.includes(phrase));
    if (!found) throw new Error(`The page says none of: ${Object.keys(phrases).join(' | ')}`);
    return phrases[found];
  };
  const rowFirst = which({ 'its column, then its row': false, 'its row first': true });
  which({ 'count from 0 at the top left': 1 });
  which({ 'Stop when the goal is taken, not when it is added': 1 });
  which({ 'step 1 takes the start': 1 });
  const swap = ([a, b]) => (rowFirst ? [b, a] : [a, b]);
  const [start, goal] = [/Start S \((\d+), (\d+)\)/, /goal ★ \((\d+), (\d+)\)/].map((pattern) =>
    swap(pattern.exec(words).slice(1).map(Number)),
  );
  const mostWalls = which({
    'never diagonally': -1,
    'neither may be a wall': 0,
    'one may be a wall': 1,
    'both may be walls': 2,
  });
  const [, straight, diagonal = straight] =
    /move costs (\d+)(?:, and a diagonal move (?:√2: use )?(\d+(?:\.\d+)?))?/.exec(words);
  const formula = /h = (.*?), (?:where|for every)/
    .exec(words)?.[1]
    .replaceAll('×', '*')
    .replaceAll('²', '**2')
    .replace(/√|max|min/g, (name) => `Math.${name === '√' ? 'sqrt' : name}`);
  const estimate = new Function('dx', 'dy', `return ${formula ?? 0}`);
  const round = words.includes('Round h down') ? Math.floor : (h) => h;
  const list = which({
    'lowest f,': 'f',
    'lowest g,': 'g',
    'lowest h, and closes': 'h',
    'is a queue': 'queue',
    'is a stack': 'stack',
  });
  const order = /Their order is ([^.]+)\./.exec(words)?.[1].split(', ');
  const isScored = list.length === 1;
  if (isScored) which({ 'only if the new g is lower': 1 });
  const tie =
    isScored &&
    which({
      'topmost row': 'reading',
      'added earliest': 'first',
      'lowest h, and of those': 'closest',
      'added latest': 'last',
    });
  if (tie !== 'reading' && !order) throw new Error('The order of the neighbours matters, and is not given.');
  return {
    ...readPicture(page),
    start,
    goal,
    mostWalls,
    list,
    tie,
    costs: [+straight, +diagonal],
    weight: +(/f = g \+ ([\d.]+) × h/.exec(words)?.[1] ?? 1),
    h: (x, y) => round(estimate(Math.abs(x - goal[0]), Math.abs(y - goal[1]))),
    // Where no order is printed, any must do.
    directions: (order ?? Object.keys(DIRECTIONS)).map((name) => DIRECTIONS[name]),
    write: (cell) => `(${swap([cell.x, cell.y]).join(', ')})`,
  };
}

/** Each step's cell, with the open list that it was taken from, the best first. */
export function trace(sheet) {
  const { start, goal, list, tie, isFree } = sheet;
  const seen = new Map();
  let clock = 0;
  const offer = (x, y, g, parent?) => {
    const h = sheet.h(x, y);
    const old = seen.get(`${x},${y}`);
    const added = old && tie === 'first' ? old.added : clock++;
    const score = { f: g + sheet.weight * h, g, h, queue: added, stack: -added }[list];
    seen.set(`${x},${y}`, { x, y, g, h, score: Math.round(score * 1e6) / 1e6, parent, added });
  };
  const byTie = {
    reading: (a, b) => a.y - b.y || a.x - b.x,
    first: (a, b) => a.added - b.added,
    last: (a, b) => b.added - a.added,
    closest: (a, b) => a.h - b.h || b.added - a.added,
  }[tie];
  const steps = [];
  offer(start[0], start[1], 0);
  for (;;) {
    const open = [...seen.values()]
      .filter(({ closed }) => !closed)
      .sort((a, b) => a.score - b.score || byTie(a, b));
    const [cell] = open;
    cell.closed = true;
    steps.push({ ...cell, open });
    if (cell.x === goal[0] && cell.y === goal[1]) return steps;
    for (const [dx, dy] of list === 'stack' ? sheet.directions.toReversed() : sheet.directions) {
      const [x, y] = [cell.x + dx, cell.y + dy];
      const isDiagonal = dx !== 0 && dy !== 0;
      if (!isFree(x, y) || (isDiagonal && !isFree(x, cell.y) + !isFree(cell.x, y) > sheet.mostWalls))
        continue;
      const g = cell.g + sheet.costs[+isDiagonal] * sheet.priceOf(x, y);
      const old = seen.get(`${x},${y}`);
      if (old && sheet.keepsFirstParent && list !== 'stack') continue;
      if (!old || (!old.closed && (list === 'stack' || (list !== 'queue' && g < old.g - 1e-6))))
        offer(x, y, g, cell);
    }
  }
}
