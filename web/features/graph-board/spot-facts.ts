import type { Spot } from '../../board/graph/input/spots.js';
import { drawnName, givenNumber } from '../../board/graph/layout/sizes.js';
import { boardText } from '../../board/texts/index.js';
import type { Language } from '../../language/catalogue.js';
import type { Graph, GraphEdge } from '../../model/graph.js';
import type { NodeId } from '../../model/space.js';
import type { Trace } from '../../solver/trace/types.js';
import type { Facts } from '../../ui/facts-box.js';
import { graphBoardText } from './texts/index.js';

export const edgeTitle = ({ from, to, bothWays }: Omit<GraphEdge, 'cost'>): string =>
  `${drawnName(from)} ${bothWays ? '↔' : '→'} ${drawnName(to)}`;

/** What a node or an edge is, and what a search knows of it. */
export function factsOfSpot(
  graph: Graph,
  { list, index }: Spot,
  trace: Trace | undefined,
  language: Language,
): Facts {
  const [t, legend] = [graphBoardText(language), boardText(language)];
  if (list === 'edges') {
    const { from, to, cost, bothWays } = graph.edges[index];
    return {
      what: [t(bothWays ? 'edge.both' : 'edge.one', { from, to })],
      scores: [`${t('cost')} ${givenNumber(cost)}`],
    };
  }
  const { name, h = 0 } = graph.nodes[index];
  const what = [
    name,
    ...(name === graph.start ? [legend('legend.start')] : []),
    ...(graph.goals.includes(name) ? [legend('legend.goal')] : []),
  ];
  const seen = trace?.node(index as NodeId);
  if (!seen || seen.state === 'unseen') return { what, scores: [`h ${givenNumber(h)}`] };
  const scores = (['g', 'h', 'f'] as const).map((key) => `${key} ${givenNumber(seen[key])}`);
  if (seen.parent !== undefined) scores.push(t('parent', { name: graph.nodes[seen.parent].name }));
  return { what: [...what, legend(`legend.${seen.state}`)], scores };
}

/** Where a node's edges lead, for those who cannot see them. */
export function waysOut({ nodes, edges }: Graph, node: number, language: Language): string[] {
  const { name } = nodes[node];
  return edges
    .filter(({ from, to, bothWays }) => from === name || (bothWays && to === name))
    .map(({ from, to, cost }) =>
      graphBoardText(language)('wayOut', { name: from === name ? to : from, cost: givenNumber(cost) }),
    );
}
