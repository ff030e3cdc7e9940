// What the lessons on graphs claim about their cues, and what the examples are said to be.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { init, inspectHeuristic, Pathfinder, parseGraph, solve } from '../../web/index.js';
import { GRAPH_PRESETS, ROMANIA } from '../../web/page/graph-presets.js';
import { type GraphCue, mazeOf, quotedNumber } from '../../web/site/lessons/cue.js';
import { GRAPHS } from '../../web/site/lessons/graphs.js';
import { GraphState } from '../../web/solver/graph/graph-state.js';
import { GraphTrace } from '../../web/solver/graph/graph-trace.js';

beforeAll(init);

const result = ({ graph, options }: GraphCue) => solve(graph, options);
const cost = (cue: GraphCue) => result(cue).cost;
const shortest = ({ graph }: GraphCue, start = graph.start) =>
  solve(graph, { algorithm: 'dijkstra', start }).cost;

function searchOf(cue: GraphCue, step = typeof cue.step === 'number' ? cue.step : 1e6) {
  const search = new Pathfinder(cue.graph).search(cue.options);
  search.seek(step);
  return search;
}
const nodeOf = (cue: GraphCue) => searchOf(cue).cell(cue.node);
const taken = (cue: GraphCue) => searchOf(cue).taken();

/** What each round of iterative deepening takes, by its bound. */
function roundsOf({ graph, options }: GraphCue): Map<number, string[]> {
  const state = new GraphState(graph);
  const trace = new GraphTrace(state, state.check(options));
  const rounds = new Map();
  while (!trace.done) {
    trace.seek(trace.step + 1);
    rounds.set(trace.bound, [...(rounds.get(trace.bound) ?? []), state.names[trace.events()[0].node]]);
  }
  return rounds;
}

const CLAIMS: Record<keyof typeof GRAPHS, (cues) => void> = {
  graphs({ maze, nodes, map, sibiu, seen, astar, greedy, uniform }) {
    const grid = mazeOf(maze);
    const [goal] = grid.goals;
    const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    const cells = nodes.graph.nodes.map((node) => ({ ...node, x: node.x / 130, y: node.y / 110 }));
    expect(cells.map(({ x, y }) => y * grid.width + x).sort()).toEqual(
      [...grid.costs.keys()].filter((cell) => grid.costs[cell]).sort(),
    );
    for (const cell of cells) expect(cell.h).toBe(apart(cell, goal));
    const beside = cells.flatMap((a) => cells.filter((b) => apart(a, b) === 1).map((b) => a.name + b.name));
    expect(nodes.graph.edges.flatMap(({ from, to }) => [from + to, to + from]).sort()).toEqual(beside.sort());
    expect(cost(nodes)).toBe(solve(grid).cost);

    expect(nodeOf(map).h).toBe(366);
    expect(
      searchOf(sibiu)
        .open()
        .map(({ name, f }) => `${name} ${f}`),
    ).toEqual(['Sibiu 393', 'Timisoara 447', 'Zerind 449']);
    expect(seen.step).toBe(sibiu.step + 3);
    expect(searchOf(seen, seen.step - 1).cell('Bucharest').state).toBe('unseen');
    expect(nodeOf(seen)).toMatchObject({ state: 'open', parent: 'Fagaras', g: 450 });
    expect(searchOf(seen).open()[0].name).toBe('Pitesti');
    expect([astar, uniform, greedy].map(cost)).toEqual([418, 418, 450]);
    expect([greedy, astar, uniform].map((cue) => result(cue).expanded)).toEqual([4, 6, 13]);
  },
  consistent({ start, over, drop, early, never, reopened, done, mended }) {
    expect(nodeOf(start).h).toBe(shortest(start, 'A'));
    expect(inspectHeuristic(over.graph).overestimates).toEqual(['A']);
    expect(taken(over)).not.toContain('A');
    expect(inspectHeuristic(drop.graph)).toMatchObject({
      admissible: true,
      inconsistent: [
        { from: 'S', to: 'B' },
        { from: 'A', to: 'B' },
      ],
    });
    expect(searchOf(drop).cell('S').h).toBe(nodeOf(start).h);
    expect(nodeOf(early)).toMatchObject({ state: 'closed', g: 4 });
    expect(nodeOf(reopened)).toMatchObject({ state: 'open', g: 3, parent: 'A' });
    expect(taken(done).join('')).toBe('SBABG');
    expect([over, never, done, mended].map(cost)).toEqual([9, 9, shortest(done), shortest(done)]);
    expect(inspectHeuristic(mended.graph).consistent).toBe(true);
  },
  'tree-search'({ twice, tree, graph, safe }) {
    const times = (name: string) => taken(tree).filter((each) => each === name).length;
    expect(
      searchOf(twice)
        .open()
        .map(({ name }) => name),
    ).toEqual(['C', 'C']);
    expect(['C', 'D', 'E', 'F'].map(times)).toEqual([2, 2, 2, 4]);
    expect(taken(graph).sort()).toEqual(graph.graph.nodes.map(({ name }) => name).sort());
    expect([tree, graph].map((cue) => result(cue).expanded)).toEqual([20, 10]);
    expect(cost(tree)).toBe(cost(graph));
    expect(safe.graph).toBe(GRAPHS.consistent.cues.done.graph);
    expect(cost(safe)).toBe(shortest(safe));
  },
  deepening({ bfs, dfs, round, ids, first, second, idastar, astar }) {
    expect([bfs, dfs, ids].map((cue) => result(cue).path.join(''))).toEqual(['SBG', 'SADK', 'SBG']);
    expect([...roundsOf(ids)].map(([bound, names]) => bound + names.join(''))).toEqual([
      '0S',
      '1SAB',
      '2SACDBEG',
    ]);
    expect(taken(round).join('')).toBe('SSAB');
    expect(result(ids).expanded).toBeGreaterThan(result(bfs).expanded);
    const rounds = roundsOf(idastar);
    expect([...rounds.keys()]).toEqual([366, 393, 413, 415, 417, 418]);
    expect([...rounds.values()].map((names) => names.length)).toEqual([1, 2, 3, 4, 5, 6]);
    const quoted = ['round_bound', 'first_bound', 'second_bound'];
    expect(quoted.map((name) => quotedNumber(GRAPHS.deepening, name))).toEqual([1, 366, 393]);
    expect([taken(first).at(-1), taken(second).at(-1)]).toEqual(['Arad', 'Sibiu']);
    expect(cost(idastar)).toBe(cost(astar));
  },
};

test.each(Object.keys(GRAPHS))('%s: the cues show what the prose says', (id) => CLAIMS[id](GRAPHS[id].cues));

test('the example of Romania is the textbook’s, with each town where the map has it', () => {
  const [{ text }] = JSON.parse(readFileSync(new URL('../fixtures/graphs.json', import.meta.url), 'utf8'));
  const book = parseGraph(text);
  const estimates = ({ nodes }) => Object.fromEntries(nodes.map(({ name, h }) => [name, h]));
  expect({ ...ROMANIA, nodes: estimates(ROMANIA) }).toEqual({ ...book, nodes: estimates(book) });
  const along = (axis: 'x' | 'y') =>
    ROMANIA.nodes.toSorted((a, b) => a[axis] - b[axis]).map(({ name }) => name);
  expect([along('x')[0], along('x').at(-1), along('y')[0], along('y').at(-1)]).toEqual([
    'Arad',
    'Eforie',
    'Oradea',
    'Giurgiu',
  ]);
});

test('the other examples are what the menu calls them', () => {
  const { inconsistent, tree, blankGraph } = GRAPH_PRESETS;
  expect(inspectHeuristic(inconsistent.graph)).toMatchObject({ admissible: true, consistent: false });
  expect(tree.graph.edges.map(({ to }) => to).sort()).toEqual(
    tree.graph.nodes
      .slice(1)
      .map(({ name }) => name)
      .sort(),
  );
  expect(solve(blankGraph.graph).status).toBe('unreachable');
});
