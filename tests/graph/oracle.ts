// Searches of a graph as the textbooks write them, with plain lists and recursion.
export const arcsFrom = ({ edges }, name) =>
  edges.flatMap(({ from, to, cost, bothWays }) =>
    from === name ? [[to, cost]] : bothWays && to === name ? [[from, cost]] : [],
  );

/** By name, from Bellman and Ford's relaxation. */
export function costsToGoal(graph) {
  const costs = Object.fromEntries(
    graph.nodes.map(({ name }) => [name, graph.goals.includes(name) ? 0 : Infinity]),
  );
  for (const _ of graph.nodes)
    for (const { name } of graph.nodes)
      for (const [to, cost] of arcsFrom(graph, name)) costs[name] = Math.min(costs[name], cost + costs[to]);
  return costs;
}

const estimates =
  (graph, { algorithm, heuristic }) =>
  (name) =>
    ['astar', 'greedy', 'idastar'].includes(algorithm) && heuristic !== 'zero'
      ? graph.nodes.find((node) => node.name === name).h
      : 0;

function bestFirst(graph, query) {
  const { algorithm, revisit = 'reopen', tieBreak = 'name', weight = 1 } = query;
  const h = estimates(graph, query);
  const isRanked = algorithm !== 'bfs' && algorithm !== 'dfs';
  const key = ({ name, g, added, step }) =>
    ({ greedy: weight * h(name), bfs: added, dfs: -step })[algorithm] ?? g + weight * h(name);
  const tie = (a, b) =>
    !isRanked
      ? a.pushed - b.pushed
      : { name: a.name.localeCompare(b.name), first: a.added - b.added, closest: h(a.name) - h(b.name) }[
          tieBreak
        ] || b.pushed - a.pushed;
  const open = [{ name: graph.start, g: 0, way: [graph.start], added: 0, pushed: 0, step: 0 }];
  const closed = new Map();
  const taken = [];
  for (let clock = 1; open.length > 0; ) {
    const node = open.sort((a, b) => key(a) - key(b) || tie(a, b)).shift();
    taken.push(node.name);
    closed.set(node.name, node.g);
    if (graph.goals.includes(node.name)) return { taken, status: 'found' };
    const step = taken.length;
    for (const [name, cost] of arcsFrom(graph, node.name)) {
      const next = { name, g: node.g + cost, way: [...node.way, name], added: clock, pushed: clock++, step };
      const known = open.find((each) => each.name === name);
      if (revisit === 'tree') {
        if (!node.way.includes(name)) open.push(next);
      } else if (known) {
        if (algorithm === 'dfs') Object.assign(known, next, known.step === step && { pushed: known.pushed });
        else if (isRanked && next.g < known.g) Object.assign(known, next, { added: known.added });
      } else if (!closed.has(name) || (isRanked && revisit === 'reopen' && next.g < closed.get(name)))
        open.push(next);
    }
  }
  return { taken, status: 'unreachable' };
}

function deepening(graph, query) {
  const h = estimates(graph, query);
  const measure = (way, g) =>
    query.algorithm === 'ids' ? way.length - 1 : g + (query.weight ?? 1) * h(way.at(-1));
  const taken = [];
  for (let bound = measure([graph.start], 0); bound < Infinity; ) {
    let least = Infinity;
    const visit = (way, g) => {
      if (measure(way, g) > bound) {
        least = Math.min(least, measure(way, g));
        return false;
      }
      taken.push(way.at(-1));
      return (
        graph.goals.includes(way.at(-1)) ||
        arcsFrom(graph, way.at(-1)).some(([to, cost]) => !way.includes(to) && visit([...way, to], g + cost))
      );
    };
    if (visit([graph.start], 0)) return { taken, status: 'found' };
    bound = least;
  }
  return { taken, status: 'unreachable' };
}

export const textbook = (graph, query) =>
  (['ids', 'idastar'].includes(query.algorithm) ? deepening : bestFirst)(graph, query);

/** Costs are halves, some of them 0. A third have any h, and the rest an admissible one that need not be consistent. */
export function randomGraph(roll) {
  const names = [...'DBGAFCE'].slice(0, 2 + roll(6));
  const any = () => names[roll(names.length)];
  const graph = {
    nodes: names.map((name) => ({ name, h: 0 })),
    edges: Array.from({ length: roll(3 * names.length) }, () => ({
      from: any(),
      to: any(),
      cost: roll(5) && roll(12) / 2,
      bothWays: roll(2) === 0,
    })),
    start: names[0],
    goals: roll(4) ? [names.at(-1)] : [any(), any()],
  };
  const [remaining, isWild] = [costsToGoal(graph), roll(3) === 0];
  for (const node of graph.nodes) {
    const most = isWild ? 10 : Math.min(remaining[node.name], 20);
    node.h = roll(2) ? most : roll(2 * most + 1) / 2;
  }
  return graph;
}
