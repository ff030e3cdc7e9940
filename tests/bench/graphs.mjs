import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import { figure, printTable } from './report.mjs';
import { fastestOf, mean, timed } from './timing.mjs';

const TURNS = 2;
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** Towns near the points of a lattice, joined by winding roads. h is the straight line to the middle one. */
function roadMap(count) {
  let state = 22;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const side = Math.round(Math.sqrt(count));
  const nodes = Array.from({ length: side * side }, (_, at) => ({
    name: `n${at}`,
    h: 0,
    x: 100 * (at % side) + Math.floor(60 * random()),
    y: 100 * Math.floor(at / side) + Math.floor(60 * random()),
  }));
  const goal = nodes[Math.floor(side / 2) * (side + 1)];
  const edges = nodes.flatMap((node, at) => {
    node.h = Math.floor(distance(node, goal));
    // Every row is whole and the first column too, so every town can be reached.
    const east = at % side < side - 1 && nodes[at + 1];
    const south = (at % side === 0 || random() < 0.8) && nodes[at + side];
    return [east, south].filter(Boolean).map((to) => {
      const cost = Math.ceil(distance(node, to) * (1 + random() / 2));
      return { from: node.name, to: to.name, cost, bothWays: true };
    });
  });
  const pick = () => nodes[Math.floor(random() * nodes.length)].name;
  return { graph: { nodes, edges, goals: [goal.name] }, pick };
}

/** The JavaScript heap, and what lies outside it, as the wasm's memory does. */
function bytesInUse() {
  // What lies outside the heap is let go one collection later.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function starmaze(library, graph) {
  const finder = new library.Pathfinder(graph);
  return { solvers: { starmaze: (start) => finder.solve({ start }) }, dispose: () => finder.dispose() };
}

/** Its A* reads the same table of h. Its NBA* searches from both ends, so it needs the straight line to either. */
function ngraph(_, { nodes, edges, goals: [goal] }) {
  const graph = createGraph();
  for (const node of nodes) graph.addNode(node.name, node);
  for (const { from, to, cost } of edges) graph.addLink(from, to, cost);
  const costOf = (_from, _to, link) => link.data;
  const astar = ngraphPath.aStar(graph, { distance: costOf, heuristic: (node) => node.data.h });
  const nba = ngraphPath.nba(graph, { distance: costOf, heuristic: (a, b) => distance(a.data, b.data) });
  const solverOf = (finder) => (start) => finder.find(start, goal);
  const linkOf = (a, b) => graph.getLink(a.id, b.id) ?? graph.getLink(b.id, a.id);
  return {
    solvers: { 'ngraph.path A*': solverOf(astar), 'ngraph.path NBA*': solverOf(nba) },
    costOf: (path) => path.slice(1).reduce((sum, node, at) => sum + linkOf(path[at], node).data, 0),
  };
}

function measureOn(library, graph, starts, prepare) {
  const before = bytesInUse();
  const { ms: setUp, value } = timed(() => prepare(library, graph));
  const { solvers, costOf = ({ cost }) => cost, dispose } = value;
  const rows = Object.entries(solvers).map(([name, solve]) => {
    // This pass warms up, too.
    const costs = starts.map((start) => costOf(solve(start)));
    const ms = fastestOf(TURNS, () => starts.map(solve)) / starts.length;
    return { name, setUp, ms, costs };
  });
  const bytes = (bytesInUse() - before) / graph.edges.length;
  dispose?.();
  return rows.map((row) => ({ ...row, bytes }));
}

export async function graphs({ libraryUrl, verdicts, flags }) {
  const results = [];
  for (const count of [Number(flags.nodes) / 10, Number(flags.nodes)]) {
    // Wasm memory never shrinks, so each size gets a copy of the library.
    const empty = bytesInUse();
    const library = await import(`${libraryUrl}?nodes=${count}`);
    await library.init();
    const own = bytesInUse() - empty;
    const { graph, pick } = roadMap(count);
    const starts = Array.from({ length: Number(flags.queries) }, pick);
    const [ours, ...peers] = [starmaze, ngraph].flatMap((prepare) =>
      measureOn(library, graph, starts, prepare),
    );
    // The wasm starts with room to spare, which a graph fills first.
    ours.bytes += own / graph.edges.length;
    const text = library.formatGraph({ ...graph, nodes: graph.nodes.map(({ name, h }) => ({ name, h })) });
    const reading = fastestOf(TURNS, () => library.parseGraph(text));
    const rows = [ours, ...peers];
    if (peers.some(({ costs }) => costs.join() !== ours.costs.join())) throw new Error('The costs differ.');
    printTable(
      `A graph of ${figure(graph.nodes.length)} nodes and ${figure(graph.edges.length)} edges`,
      ['', 'set-up, ms', 'bytes an edge', 'ms a query', 'mean cost'],
      rows.map(({ name, setUp, bytes, ms, costs }) => [name, ...[setUp, bytes, ms, mean(costs)].map(figure)]),
    );
    console.log(`\nparseGraph reads it in ${figure(reading)} ms.`);
    results.push({ ...ours, reading, peer: Math.min(...peers.map(({ ms }) => ms)) });
  }
  const [small, large] = results;
  verdicts.atLeast('A query on a graph, against the faster of ngraph.path', 5, large.peer / large.ms);
  for (const [what, key] of [
    ['Set-up', 'setUp'],
    ['A query', 'ms'],
    ['Reading', 'reading'],
  ])
    verdicts.atMost(`${what}, ten times the nodes`, 20, large[key] / small[key]);
  verdicts.atMost('Bytes an edge, ten times the nodes', 1.5, large.bytes / Math.max(small.bytes, 0));
}
