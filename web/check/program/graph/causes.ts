// Matches a program's answers against the core's, when the core makes a classic mistake on purpose.
import type { Graph, GraphQuery } from '../../../model/graph.js';
import { solve } from '../../../solver/pathfinder.js';
import type { Likeness } from '../types.js';
import { costAlong } from './judge.js';
import { cheapest } from './samples.js';
import type { GraphCause } from './types.js';

/** `excess` is what its path costs above a shortest one. */
export type CostedAnswer = { graph: Graph; excess: number };

const SUSPECTS: [GraphCause, GraphQuery][] = [
  ['stop-on-sight', { mistakes: ['stop-on-sight'] }],
  ['no-reparent', { mistakes: ['no-reparent'] }],
  ['ignores-g', { algorithm: 'greedy' }],
  ['ignores-g', { algorithm: 'greedy', revisit: 'never', mistakes: ['no-reparent'] }],
  ['ignores-costs', {}],
  ['ignores-costs', { algorithm: 'bfs' }],
  ['overestimate', { weight: 2 }],
  ['overestimate', { weight: 3 }],
];
const TIES = ['name', 'first', 'last'] as const;
const [FEWEST_SAME, LEAST_SHARE] = [10, 0.85];
/** Any other mistake must differ from the program twice as often, and this many times more. */
const LEAST_LEAD = 3;

export const LESSON_OF_GRAPH_CAUSE: Record<GraphCause, string> = {
  'stop-on-sight': 'mistakes',
  'no-reparent': 'mistakes',
  'ignores-g': 'f-g-h',
  'ignores-costs': 'f-g-h',
  overestimate: 'guarantee',
};

function likenessTo(
  answers: (CostedAnswer & { best: number })[],
  cause: GraphCause,
  query: GraphQuery,
): Likeness {
  const likeness = { same: 0, of: 0 };
  for (const { graph, excess, best } of answers) {
    const edges = cause === 'ignores-costs' ? graph.edges.map((edge) => ({ ...edge, cost: 1 })) : graph.edges;
    const mistaken = costAlong(graph, solve({ ...graph, edges }, query).path) - best;
    if (excess === 0 && mistaken === 0) continue;
    likeness.of++;
    if (excess === mistaken) likeness.same++;
  }
  return likeness;
}

/** Nothing, unless one mistake matches well and no other nearly as well. */
export function matchedCause(answers: CostedAnswer[]): { cause: GraphCause; likeness: Likeness } | undefined {
  const solved = answers.map((answer) => ({ ...answer, best: cheapest(answer.graph).cost }));
  const misses = ({ likeness }: { likeness: Likeness }) => likeness.of - likeness.same;
  const share = ({ likeness }: { likeness: Likeness }) => likeness.same / (likeness.of || 1);
  const [first, ...rest] = SUSPECTS.flatMap(([cause, query]) =>
    (query.algorithm === 'bfs' ? [undefined] : TIES).map((tieBreak) => ({
      cause,
      likeness: likenessTo(solved, cause, { ...query, tieBreak }),
    })),
  ).sort((a, b) => share(b) - share(a));
  const isAlone = rest.every(
    (other) => other.cause === first.cause || misses(other) >= 2 * misses(first) + LEAST_LEAD,
  );
  return isAlone && first.likeness.same >= FEWEST_SAME && share(first) >= LEAST_SHARE ? first : undefined;
}
