import { checkGraph, type Graph } from '../../model/graph.js';

/** Escapes what JSON leaves, though it breaks a line, turns text round or steers a terminal. */
export const escapeControls = (json: string): string =>
  json.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A name as the graph's text spells it: in quotes, unless it is one plain word. */
export const spellName = (name: string): string =>
  /^[\p{L}\d_]+$/u.test(name) && name === name.normalize('NFKC')
    ? name
    : escapeControls(JSON.stringify(name));

/** The text that `parseGraph` reads back as the same graph. */
export function formatGraph(graph: Graph): string {
  let met = 0;
  let isInOrder = true;
  const meet = (node: number) => {
    if (node === met) met++;
    else if (node > met) isInOrder = false;
  };
  checkGraph(graph, (from, to) => {
    meet(from);
    meet(to);
  });
  const { nodes, edges, start, goals = [] } = graph;
  const list = (label: string, items: string[]) =>
    items.length > 0 ? [`${label}: ${items.join(', ')}`] : [];
  const lines = [
    ...list('start', start === undefined ? [] : [spellName(start)]),
    ...list('goal', goals.map(spellName)),
    // Only where the edges alone would lose a node, or the nodes' order.
    ...list('nodes', isInOrder && met === nodes.length ? [] : nodes.map(({ name }) => spellName(name))),
    ...list('h', nodes.some(({ h }) => h) ? nodes.map(({ name, h = 0 }) => `${spellName(name)} ${h}`) : []),
    ...list(
      'at',
      nodes.flatMap(({ name, x, y }) => (x === undefined ? [] : `${spellName(name)} ${x} ${y}`)),
    ),
    ...edges.map(
      ({ from, to, cost, bothWays }) =>
        `${spellName(from)} ${bothWays ? '-' : '->'} ${spellName(to)} ${cost}`,
    ),
  ];
  return `${lines.join('\n')}\n`;
}
