// A student who has only the printed page of a graph: its picture, its table of h and its English rules.
// Nothing here comes from the product.
import { wordsOf } from './student.js';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const nearest = (all, at) => all.reduce((best, each) => (apart(each, at) < apart(best, at) ? each : best));

/** A line joins the names at its ends, and costs the number at its middle. */
function readEdges(page: string) {
  const texts = [...page.matchAll(/<text x="([\d.]+)" y="([\d.]+)"([^>]*)>(\w+)</g)].map(
    ([, x, y, style, text]) => ({ x: +x, y: +y, style, text }),
  );
  const names = texts.filter(({ text, style }) => /^[A-Z]$/.test(text) && style.includes('#000000'));
  const numbers = texts.filter(({ text }) => /^\d+$/.test(text));
  return [...page.matchAll(/<path d="M([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+)"/g)].flatMap((line) => {
    const [x1, y1, x2, y2] = line.slice(1).map(Number);
    const [from, to] = [nearest(names, { x: x1, y: y1 }).text, nearest(names, { x: x2, y: y2 }).text];
    const cost = +nearest(numbers, { x: (x1 + x2) / 2, y: (y1 + y2) / 2 }).text;
    return [
      { from, to, cost },
      { from: to, to: from, cost },
    ];
  });
}

export function readGraphPage(page: string) {
  const words = wordsOf(page);
  const which = (phrases) => {
    const found = Object.keys(phrases).find((phrase) => words.includes(phrase));
    if (!found) throw new Error(`The page says none of: ${Object.keys(phrases).join(' | ')}`);
    return phrases[found];
  };
  for (const phrase of ['runs both ways', 'neighbours in alphabetical order', 'Stop when the goal is taken'])
    which({ [phrase]: 1 });
  const list = which({
    'the lowest f. So': 'f',
    'the lowest g. So': 'g',
    'the lowest h. So': 'h',
    'is a queue': 'queue',
    'is a stack': 'stack',
  });
  const bound =
    words.includes('Each round') &&
    which({ 'The first bound is 0': 'depth', "first bound is the start's f": 'f' });
  const [, names = '', values = ''] = / Node ((?:[A-Z] )+)h ((?:\d+ )+)/.exec(words) ?? [];
  const h = Object.fromEntries(names.split(' ').map((name, at) => [name, +values.split(' ')[at]]));
  const [, start, goal] = /Start (\w), goal (\w)/.exec(words);
  return {
    start,
    goal,
    list,
    bound,
    edges: readEdges(page).sort((a, b) => a.to.localeCompare(b.to)),
    h: (name) => (list === 'f' || list === 'h' || bound === 'f' ? h[name] : 0),
    closed: which({
      'it never opens again': 'never',
      'added to the open list anew': 'reopen',
      'a tree search': 'tree',
    }),
    tie:
      list.length === 1 &&
      which({
        'take the first in alphabetical': 'name',
        'added earliest': 'first',
        'lowest h, and of those': 'closest',
        'that was added latest': 'last',
      }),
  };
}

/** The steps, and the g at which each node was first seen. */
export function traceGraph(sheet) {
  const { start, goal, list, tie, h } = sheet;
  const score = ({ name, g, added }) =>
    ({ f: g + h(name), g, h: h(name), queue: added, stack: -added })[list];
  const byTie = (a, b) =>
    ({ name: a.name.localeCompare(b.name), first: a.added - b.added, closest: h(a.name) - h(b.name) })[tie] ||
    b.added - a.added;
  const measure = ({ name, g, way }) => ({ depth: way.length - 1, f: g + h(name) })[sheet.bound] ?? 0;
  const first = { name: start, g: 0, way: [start], added: 0 };
  const [steps, firstSeen, closed] = [[], new Map(), new Map()];
  let [open, bound, leftOut, clock] = [[first], measure(first), Infinity, 0];
  for (;;) {
    if (open.length === 0) [open, bound, leftOut] = [[first], leftOut, Infinity];
    const node = open.sort((a, b) => score(a) - score(b) || byTie(a, b)).shift();
    steps.push(node);
    closed.set(node.name, node.g);
    if (node.name === goal) return { steps, firstSeen };
    const edges = sheet.edges.filter(({ from }) => from === node.name);
    for (const { to, cost } of list === 'stack' ? edges.toReversed() : edges) {
      const next = { name: to, g: node.g + cost, way: [...node.way, to], added: ++clock };
      const old = open.find(({ name }) => name === to);
      if (!firstSeen.has(to)) firstSeen.set(to, next.g);
      if (sheet.closed === 'tree') {
        if (node.way.includes(to)) continue;
        if (measure(next) > bound) leftOut = Math.min(leftOut, measure(next));
        else open.push(next);
      } else if (old) {
        if (list === 'stack' || (list !== 'queue' && next.g < old.g))
          Object.assign(old, next, tie === 'first' && { added: old.added });
      } else if (!closed.has(to) || (sheet.closed === 'reopen' && next.g < closed.get(to))) open.push(next);
    }
  }
}
