// The report on a search of a graph.
import type { Graph } from '../../../model/graph.js';
import type { Choice, Conventions, Likeness, Thrown } from '../types.js';

export type GraphCause = 'stop-on-sight' | 'no-reparent' | 'ignores-g' | 'ignores-costs' | 'overestimate';

/** What a search may take for granted, unless its own demo shows that it does not. */
export type Reliance = 'consistent-h' | 'no-cycles' | 'no-dead-ends' | 'a-path';

export type GraphFinding = {
  verdict: 'illegal' | 'longer' | 'missed' | 'throws' | 'hangs';
  graph: Graph;
  /** Its path, as far as it could be read, and a shortest one. */
  path: string[];
  shortest: string[];
  /** Of its path, or the one that it gives if it gives no path. */
  cost?: number;
  best?: number;
  /** The cost that it gives, where that is not its path's. */
  claimed?: number;
  /** The index in `path` of the first node at fault. */
  at?: number;
  thrown?: Thrown;
};

export type GraphSummary = {
  space: 'graph';
  conventions: Pick<Conventions, 'call' | 'promise'>;
  choices: Choice[];
  edges: 'one-way' | 'both-ways';
  tried: number;
};

export type GraphPass = GraphSummary & {
  verdict: 'passes';
  /** The most nodes in a graph that it answered. */
  largest: number;
  /** Whether it was given an h. */
  hasEstimates: boolean;
  /** It goes wrong without these, which is no fault. */
  reliesOn: Reliance[];
};

export type GraphFault = GraphSummary &
  GraphFinding & { cause: GraphCause | undefined; likeness?: Likeness; lesson: string };

export type GraphQuestion = GraphSummary & {
  verdict: 'unclear';
  question: Choice & { name: 'promise' | 'surcharge' | 'time' };
  adapter?: string;
};

export type GraphReport = GraphPass | GraphFault | GraphQuestion;
