// A game's rules, each beside the same queries without it.
import { nanosecondsEach, priced } from './corners.mjs';
import { figure, printTable, times } from './report.mjs';
import { fastestOf, geometricMean, sum } from './timing.mjs';

const DIAGONAL = 'no-corners';
const [QUERIES, TURNS] = [6, 5];

function addPortals(finder, { ends }) {
  for (let at = 0; at < 32; at += 2) finder.setMove(ends[(at * 37) % 300], ends[(at * 37 + 150) % 300], 1);
}

/** Between one cell in fifty and its neighbour to the east. */
function addThinWalls(finder, { maze: { width, height } }) {
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (x + 1 === width || (Math.imul(cell, 0x9e3779b1) >>> 16) % 50 > 0) continue;
    finder.setMove({ x, y }, { x: x + 1, y }, Infinity);
    finder.setMove({ x: x + 1, y }, { x, y }, Infinity);
  }
}

/** `beside` is the row that it is compared with, and `most` its target. */
const SETTINGS = [
  { name: 'none' },
  { name: 'none, on terrain', hasTerrain: true },
  { name: '20 blocked cells', rules: ({ ends }) => ({ blocked: ends.slice(1, 21) }), beside: 0, most: 1.5 },
  { name: 'prices', hasTerrain: true, rules: () => ({ prices: { 1: 0.5, 3: 2.25 } }), beside: 1, most: 1.5 },
  {
    name: 'prices that add walls',
    hasTerrain: true,
    rules: () => ({ prices: { 1: 0.5, 9: Infinity } }),
    beside: 1,
    most: 1.5,
  },
  { name: '16 portals', edit: addPortals, beside: 0, most: 1.5 },
  { name: 'thin walls', edit: addThinWalls, beside: 0, most: 1.5 },
  { name: 'maxCost', rules: () => ({ maxCost: 1e4 }), beside: 0 },
  { name: 'turnCost', rules: () => ({ turnCost: 0.5 }), beside: 0 },
];

const passOf = (finder, queries, options) => () =>
  sum(
    queries.map(({ start, goal }) => finder.solve({ diagonal: DIAGONAL, start, goal, ...options }).expanded),
  );

function perExpansion(library, map) {
  const runs = SETTINGS.map(({ hasTerrain, rules, edit }) => {
    const finder = new library.Pathfinder(hasTerrain ? priced(map.maze) : map.maze);
    edit?.(finder, map);
    return { finder, pass: passOf(finder, map.queries, rules?.(map)) };
  });
  // As beside the options: with so few expansions, a query's time is that of its start.
  const isTelling = runs.map(({ pass }) => pass() >= 100 * QUERIES);
  const turns = Array.from({ length: TURNS }, () => runs.map(({ pass }) => nanosecondsEach(pass)));
  for (const { finder } of runs) finder.dispose();
  return SETTINGS.map((_, at) => (isTelling[at] ? Math.min(...turns.map((turn) => turn[at])) : Number.NaN));
}

/** Dijkstra's time over A*'s. */
function leadWithPortals(library, map) {
  const finder = new library.Pathfinder(map.maze);
  addPortals(finder, map);
  const [astar, dijkstra] = ['astar', 'dijkstra'].map((algorithm) =>
    fastestOf(TURNS, passOf(finder, map.queries, { algorithm })),
  );
  finder.dispose();
  return dijkstra / astar;
}

/** Microseconds for each call on an open map, with JavaScript's share. */
function smallQueries(library, side) {
  const finder = new library.Pathfinder({
    width: side,
    height: side,
    costs: new Uint8Array(side * side).fill(1),
  });
  const [start, goal] = [
    { x: 20, y: 20 },
    { x: 24, y: 20 },
  ];
  const blocked = [
    { x: 23, y: 20 },
    { x: 25, y: 20 },
    { x: 24, y: 19 },
    { x: 24, y: 21 },
  ];
  const each = (count, call) =>
    (1000 *
      fastestOf(TURNS, () => {
        for (let at = 0; at < count; at++) call(at);
      })) /
    count;
  const figures = [
    each(20_000, (at) => finder.connected(start, { x: at % side, y: (at * 7) % side })),
    each(2000, (at) => {
      finder.setCost(40, 40, at % 2);
      finder.connected(start, goal);
    }),
    each(2000, () => finder.solve({ start, goal, blocked, maxCost: 12 })),
  ];
  finder.dispose();
  return figures;
}

export function gameRules({ library, sample, verdicts }) {
  const more = sample(300);
  const maps = sample(QUERIES).map((map, at) => ({ ...map, ends: more[at].queries.map(({ goal }) => goal) }));
  const measured = maps.map((map) => perExpansion(library, map));
  const rows = SETTINGS.map(({ name, beside, most }, at) => {
    const searched = measured.filter((map) => Number.isFinite(map[at]));
    const ratio = geometricMean(searched.map((map) => map[at] / map[beside ?? at]));
    if (most) verdicts.atMost(`A* an expansion, with ${name}`, most, ratio);
    return [name, figure(geometricMean(searched.map((map) => map[at]))), times(ratio), searched.length];
  });
  printTable("A* under a game's rules", ['', 'nanoseconds an expansion', 'over no rules', 'maps'], rows);
  verdicts.atLeast(
    'A* over Dijkstra, with 16 portals',
    2,
    geometricMean(maps.map((map) => leadWithPortals(library, map))),
  );

  const turns = Array.from({ length: TURNS }, () => [64, 2048].map((side) => smallQueries(library, side)));
  const [small, large] = [0, 1].map((size) =>
    [0, 1, 2].map((row) => Math.min(...turns.map((turn) => turn[size][row]))),
  );
  const names = ['connected', 'setCost, then connected', 'a goal walled in by blocked, with maxCost 12'];
  printTable(
    'Small queries: microseconds',
    ['', '64×64', '2048×2048'],
    names.map((name, at) => [name, figure(small[at]), figure(large[at])]),
  );
  verdicts.atMost('connected', 1, large[0], (micros) => `${figure(micros)} µs`);
  verdicts.atMost('A small blocked query, on 1,024 times the cells', 1.5, large[2] / small[2]);
}
