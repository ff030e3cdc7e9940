// Writes searches in Python and JavaScript, in any mix of conventions, and with a mistake if one is asked for.

const FOUR = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const DIAGONAL = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** The expressions here read the same in both languages. A move (a, b) leads from (r, c) to (nr, nc), after a move (pa, pb). */
const BARRED = {
  never: '0',
  always: '0',
  'no-corners': 'wall(r, nc) + wall(nr, c)',
  'one-corner': 'wall(r, nc) * wall(nr, c)',
  axial: 'a == b',
  'axial, mirrored': 'a != b',
  'odd rows': 'b != 2 * (r % 2) - 1',
  'even columns': 'a != 1 - 2 * (c % 2)',
};
const SURCHARGES = {
  nothing: '0',
  turns: '(abs(pa) + abs(pb) > 0) * (abs(a - pa) + abs(b - pb) > 0)',
  up: '(a < 0) * (b == 0)',
  step: '1',
  'walls beside': '(solid(nr - 1, nc) + solid(nr + 1, nc) + solid(nr, nc - 1) + solid(nr, nc + 1))',
  'any wall beside': '(solid(nr - 1, nc) + solid(nr + 1, nc) + solid(nr, nc - 1) + solid(nr, nc + 1) > 0)',
  border: '(nr * nc * (rows - 1 - nr) * (cols - 1 - nc) == 0)',
  row: 'nr',
  patches: '((7 * nr + 3 * nc) % 5 == 0)',
};
export const PRICES_BY_PLACE = ['walls beside', 'any wall beside', 'border', 'row', 'patches'];
const ESTIMATES = {
  zero: '0',
  manhattan: 'dr + dc',
  euclidean: '(dr * dr + dc * dc) ** 0.5',
  chebyshev: 'max(dr, dc)',
  squared: 'dr * dr + dc * dc',
};

const PLAIN = {
  language: 'python',
  name: 'astar',
  moves: 'never',
  wraps: '',
  diagonal: Math.SQRT2,
  surcharge: 'nothing',
  amount: 0,
  facing: [0, 0],
  estimate: 'manhattan',
  weight: 1,
  mistake: '',
  /** What decides among equal f: an expression, before the cell itself. */
  tie: '0',
  shuffle: 0,
  wall: '1',
  isXy: false,
  result: 'path',
  nothing: 'null',
};

function partsOf(spec) {
  const { moves, wraps, diagonal, surcharge, amount, estimate, weight, mistake, shuffle, isXy } = spec;
  const four = [...FOUR];
  const shuffled = [4, 3, 2, 1].map((left) => four.splice(Math.floor(shuffle / (5 - left)) % left, 1)[0]);
  const h = `${weight} * (${ESTIMATES[estimate]})`;
  const step = `(1 + abs(a * b) * ${diagonal - 1} + ${amount} * ${SURCHARGES[surcharge]})`;
  return {
    steps: JSON.stringify([...shuffled, ...(moves === 'never' ? [] : DIAGONAL)]),
    nr: wraps.includes('r') ? '(r + a + rows) % rows' : 'r + a',
    nc: wraps.includes('c') ? '(c + b + cols) % cols' : 'c + b',
    barred: `abs(a * b) * (${BARRED[moves]})`,
    cost: mistake === 'g-is-distance' ? 'abs(nr - sr) + abs(nc - sc)' : `g + ${step}`,
    f: mistake === 'ignores-g' ? h : `cost + ${h}`,
    heading: surcharge === 'turns' ? 'a, b' : '0, 0',
    // A better route counts only if it saves more than this.
    saving: mistake === 'no-reparent' ? '1e9' : '1e-9',
    cell: (r, c) => (isXy ? `${c}, ${r}` : `${r}, ${c}`),
  };
}

function inPython(spec) {
  const { steps, nr, nc, barred, cost, f, heading, saving, cell } = partsOf(spec);
  const result = { path: 'path', backwards: 'path[::-1]', startless: 'path[1:]', pair: 'path, g' }[
    spec.result
  ];
  const nothing = { null: 'None', empty: '[]', false: 'False' }[spec.nothing];
  return `import heapq

def ${spec.name}(grid, start, goal):
    (${cell('sr', 'sc')}), (${cell('gr', 'gc')}) = start, goal
    rows, cols = len(grid), len(grid[0])
    wall = lambda r, c: grid[r][c] == ${spec.wall}
    solid = lambda r, c: 0 <= r < rows and 0 <= c < cols and wall(r, c)
    heap, best, count = [(0, 0, sr, sc, ${spec.facing}, 0, [tuple(start)])], {(sr, sc, ${spec.facing}): 0}, 0
    while heap:
        _, _, r, c, pa, pb, g, path = heapq.heappop(heap)
        if (r, c) == (gr, gc):
            return ${result}
        if g > best[r, c, pa, pb]:
            continue
        for a, b in ${steps}:
            nr, nc = ${nr}, ${nc}
            if not (0 <= nr < rows and 0 <= nc < cols) or wall(nr, nc) or ${barred}:
                continue
            cost, dr, dc, count = ${cost}, abs(nr - gr), abs(nc - gc), count + 1
            if cost < best.get((nr, nc, ${heading}), 1e18) - ${saving}:
                best[nr, nc, ${heading}] = cost
                heapq.heappush(heap, (${f}, ${spec.tie}, nr, nc, ${heading}, cost, path + [(${cell('nr', 'nc')})]))
    return ${nothing}
`;
}

function inJavaScript(spec) {
  const { steps, nr, nc, barred, cost, f, heading, saving, cell } = partsOf(spec);
  const result = {
    path: 'path',
    backwards: 'path.reverse()',
    startless: 'path.slice(1)',
    pair: '{ path, g }',
  }[spec.result];
  return `function ${spec.name}(grid, start, goal) {
  const { abs, max } = Math, [${cell('sr', 'sc')}] = start, [${cell('gr', 'gc')}] = goal;
  const rows = grid.length, cols = grid[0].length;
  const wall = (r, c) => grid[r][c] === ${spec.wall};
  const solid = (r, c) => r in grid && wall(r, c);
  const open = [[0, 0, sr, sc, ${spec.facing}, 0, [start]]], best = new Map([[[sr, sc, ${spec.facing}].join(), 0]]);
  let count = 0;
  while (open.length > 0) {
    let least = 0;
    for (let at = 1; at < open.length; at++) if ((open[at][0] - open[least][0] || open[at][1] - open[least][1]) < 0) least = at;
    const [, , r, c, pa, pb, g, path] = open.splice(least, 1)[0];
    if (r === gr && c === gc) return ${result};
    if (g > best.get([r, c, pa, pb].join())) continue;
    for (const [a, b] of ${steps}) {
      const nr = ${nr}, nc = ${nc};
      if (nr < 0 || nc < 0 || nr >= rows || nc >= cols || wall(nr, nc) || ${barred}) continue;
      const cost = ${cost}, dr = abs(nr - gr), dc = abs(nc - gc), key = [nr, nc, ${heading}].join();
      if (cost >= (best.get(key) ?? 1e18) - ${saving}) continue;
      best.set(key, cost);
      count++;
      open.push([${f}, ${spec.tie}, nr, nc, ${heading}, cost, [...path, [${cell('nr', 'nc')}]]]);
    }
  }
  return ${{ null: 'null', empty: '[]', false: 'false' }[spec.nothing]};
}
`;
}

export function written(changes) {
  const spec = { ...PLAIN, ...changes };
  return {
    language: spec.language,
    source: spec.language === 'python' ? inPython(spec) : inJavaScript(spec),
  };
}

/** What makes no difference to right and wrong. */
export function randomStyle(random) {
  const pick = (...items) => items[random(items.length)];
  return {
    language: pick('python', 'javascript'),
    tie: pick('0', 'count', '-count', 'cost', '-cost'),
    shuffle: random(1000),
    wall: pick('1', '0', '"#"'),
    isXy: pick(true, false),
    result: pick('path', 'backwards', 'startless', 'pair'),
    nothing: pick('null', 'empty', 'false'),
  };
}

/** Rules by which a search with a sound estimate is right. */
export function randomRules(random) {
  const pick = (...items) => items[random(items.length)];
  const square = () => ({
    moves: pick('never', 'no-corners', 'one-corner', 'always'),
    diagonal: pick(1, 1.4, 1.41, Math.SQRT2, 1.5, 2, 1 + random(250) / 100),
    estimate: pick('zero', 'chebyshev'),
  });
  const amount = () => pick(0.1, 0.5, 1, 2, 3, 1000, (1 + random(900)) / 100);
  return pick(
    square,
    () => ({ ...square(), moves: pick('no-corners', 'always'), diagonal: 1 + random(250) / 100 }),
    () => ({ ...square(), surcharge: 'turns', amount: amount(), facing: pick([0, 0], [0, 1]) }),
    () => ({ ...square(), surcharge: 'up', amount: 1 + random(5), moves: 'never' }),
    () => ({ ...square(), surcharge: pick(...PRICES_BY_PLACE), amount: amount() }),
    () => ({ ...square(), surcharge: pick('step', ...PRICES_BY_PLACE), amount: amount(), moves: 'never' }),
    () => ({ ...square(), wraps: pick('r', 'c', 'rc'), estimate: 'zero' }),
    () => ({
      moves: pick('axial', 'axial, mirrored', 'odd rows', 'even columns'),
      diagonal: 1,
      estimate: 'chebyshev',
    }),
    () => ({
      ...square(),
      name: pick('weighted_astar', 'weightedAStar'),
      estimate: 'manhattan',
      weight: 1.5 + random(4),
    }),
  )();
}
