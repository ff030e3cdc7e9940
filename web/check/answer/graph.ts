// Judges a path or the steps of a search on a graph.
import { traitsOf } from '../../model/algorithms.js';
import { type Graph, type GraphQuery, placesByName } from '../../model/graph.js';
import { REVISITS } from '../../model/options/schema.js';
import { sameScore } from '../../model/same-score.js';
import type { NodeId } from '../../model/space.js';
import { checkKeys } from '../../model/validate.js';
import { GraphState } from '../../solver/graph/graph-state.js';
import { GraphTrace } from '../../solver/graph/graph-trace.js';
import { reviewHeuristic } from '../../solver/graph/inspect.js';
import { refusal } from '../../solver/refusal.js';
import { followSteps, isStrained, mayOmitFirstRound, refuseDoubt } from './follow.js';
import { readNames } from './names/index.js';
import type { Wanted } from './read/written.js';
import { reversed, withStart, writtenAt } from './readings.js';
import type {
  AnswerReading,
  GraphAnswer,
  GraphCheckQuery,
  JudgedPath,
  JudgedSteps,
  PathFault,
} from './types.js';

type GraphQuestion = {
  graph: Graph;
  /** As it was given: an option that is left out is not the same as its default. */
  query: GraphQuery;
  state: GraphState;
  trace: GraphTrace;
  start: string;
  goals: ReadonlySet<string>;
};
type Reading = AnswerReading<string>;

/** The question lasts as long as `judge` runs. */
function withGraph<T>(graph: Graph, given: GraphCheckQuery, judge: (question: GraphQuestion) => T): T {
  checkKeys(given, Object.keys(given ?? {}));
  const { coordinates: _ofMazes, ...query } = given;
  const state = new GraphState(graph);
  try {
    const trace = new GraphTrace(state, state.check(query));
    const goals = new Set(state.goalsOf(query).map((goal) => state.names[goal]));
    return judge({ graph, query, state, trace, start: state.names[trace.start], goals });
  } finally {
    state.dispose();
  }
}

/** Where the text can be read in several ways, one must be wholly right: a fault in one reading proves nothing. */
function judgeNames<Judged extends { verdict: string }>(
  answer: GraphAnswer,
  wanted: Wanted,
  { state, start, goals, trace }: GraphQuestion,
  judge: (reading: Reading) => Judged,
): Judged {
  const hasRounds = traitsOf(trace.options.algorithm).bound !== 'none';
  const { lists, doubt } = readNames(answer, { wanted, names: state.names, start, goals, hasRounds });
  for (const { names, assumed } of lists) {
    const judged = judge({ cells: names, assumed, coordinates: 'xy', kind: 'graph' });
    if (!doubt || judged.verdict === 'right' || judged.verdict === 'shortest') return judged;
  }
  throw doubt;
}

function judgeRoute(written: Reading, { state, trace, start, goals }: GraphQuestion): JudgedPath<string> {
  const walk = (names: string[]) => trace.walk(names.map((name) => state.nodeNamed(name)));
  const isEdge = (from: string, to: string) => walk([from, to]).length === 2;
  const shortestFrom = (from: string) =>
    state.solve(state.check({ algorithm: 'dijkstra', start: from, goals: [...goals] }));
  const { cost: best, path: shortest } = shortestFrom(start);
  const unfaulted = {
    best,
    shortest,
    cost: Infinity,
    index: null,
    at: null,
    legalUnder: [],
    shortestUnder: [],
  };
  if (written.cells.length === 0)
    return { ...written, ...unfaulted, verdict: best < Infinity ? 'missed' : 'shortest' };

  const [first, last] = [written.cells[0], written.cells[written.cells.length - 1]];
  const isReversed = first !== start && (last === start || (goals.has(first) && !goals.has(last)));
  const forwards = isReversed ? reversed(written) : written;
  const lacksStart = !forwards.cells.includes(start) && isEdge(start, forwards.cells[0]);
  const reading = lacksStart ? withStart(forwards, start) : forwards;
  const { cells } = reading;
  const faultAt = (index: number) => ({ ...reading, ...unfaulted, index, at: writtenAt(reading, index) });
  const illegal = (index: number, fault: PathFault) =>
    ({ ...faultAt(index), verdict: 'illegal', fault }) as const;

  const costs = walk(cells);
  if (cells[0] !== start) return illegal(0, 'start');
  if (costs.length < cells.length) {
    const [from, to] = cells.slice(costs.length - 1);
    return illegal(costs.length, from === to ? 'repeat' : isEdge(to, from) ? 'against-edge' : 'no-edge');
  }
  if (!goals.has(cells[cells.length - 1])) return illegal(cells.length - 1, 'end');
  const cost = costs[costs.length - 1];
  if (sameScore(cost, best)) return { ...reading, ...unfaulted, verdict: 'shortest', cost: best };
  const { ranges } = reviewHeuristic(state, { goals: [...goals] });
  const index = costs.findIndex(
    (g, at) => !sameScore(g + ranges[state.nodeNamed(cells[at])].remaining, best),
  );
  const better = [...cells.slice(0, index - 1), ...shortestFrom(cells[index - 1]).path];
  return { ...faultAt(index), verdict: 'longer', cost, shortest: better };
}

export const judgeGraphPath = (
  graph: Graph,
  answer: GraphAnswer,
  query: GraphCheckQuery = {},
): JudgedPath<string> =>
  withGraph(graph, query, (question) =>
    judgeNames(answer, 'path', question, (reading) => judgeRoute(reading, question)),
  );

function follow(reading: Reading, { state, trace, goals, query }: GraphQuestion): JudgedSteps<string> {
  const { names } = state;
  const steps = reading.cells.map((name) => state.nodeNamed(name));
  const isGoal = (node: NodeId) => goals.has(names[node]);
  const followed = followSteps(trace, steps, { isFixed: query.tieBreak !== undefined, isGoal });
  return {
    ...reading,
    ...followed,
    at: followed.index === null ? null : writtenAt(reading, followed.index),
    allowed: followed.allowed.map((node) => names[node]),
    open: followed.open.map(({ node, g, h, f }) => ({ name: names[node], g, h, f })),
  };
}

/** The first of those that stay right the longest. A start that was added is no evidence. */
function furthest(all: JudgedSteps<string>[]): JudgedSteps<string> {
  const reach = ({ index, cells, assumed, verdict }: JudgedSteps<string>) =>
    (index ?? cells.length) - Number(assumed.includes('start-added')) + Number(verdict === 'right');
  return all.reduce((best, each) => (reach(each) > reach(best) ? each : best));
}

/** The graph with each node's neighbours in alphabetical order. */
function alphabetical(graph: Graph): Graph {
  const names = graph.nodes.map(({ name }) => name);
  const places = new Map(Array.from(placesByName(names), (place, node) => [names[node], place]));
  const edges = graph.edges
    .flatMap((edge) => [edge, ...(edge.bothWays ? [{ ...edge, from: edge.to, to: edge.from }] : [])])
    .map((edge) => ({ ...edge, bothWays: false }))
    .sort((a, b) => Number(places.get(a.to)) - Number(places.get(b.to)));
  return { ...graph, edges };
}

/** A tree search cannot be driven, so the orders that courses use are each tried in full. */
function followOtherOrders(reading: Reading, { graph, query, trace }: GraphQuestion): JudgedSteps<string>[] {
  const hasScores = !['queue', 'stack'].includes(traitsOf(trace.options.algorithm).ranking);
  const tieBreaks = hasScores ? (['first', 'last', 'closest'] as const) : [undefined];
  return [graph, alphabetical(graph)]
    .flatMap((each) => [each, { ...each, edges: [...each.edges].reverse() }])
    .flatMap((ordered) =>
      tieBreaks.map((tieBreak) =>
        withGraph(ordered, { ...query, tieBreak }, (other) => follow(reading, { ...other, query })),
      ),
    );
}

function judgeOrder(written: Reading, question: GraphQuestion): JudgedSteps<string> {
  const { start, trace } = question;
  const { cells } = written;
  const ways = [written];
  if (cells.length > 0 && (!cells.includes(start) || mayOmitFirstRound(trace)))
    ways.push(withStart(written, start));
  else if (cells[0] !== start && cells.at(-1) === start) ways.push(reversed(written));
  return furthest(
    ways.flatMap((way) => {
      const judged = follow(way, question);
      if (isStrained(judged, trace, question.query.tieBreak !== undefined)) return [];
      return judged.doubt === 'steps-tie-in-tree' ? [judged, ...followOtherOrders(way, question)] : judged;
    }),
  );
}

/** Courses differ in what becomes of a closed node, so a wrong answer may be another course's right one. */
function rightUnder(reading: Reading, { graph, query, trace: { options } }: GraphQuestion) {
  const others = REVISITS.filter((revisit) => revisit !== options.revisit);
  return others.find(
    (revisit) =>
      !refusal({ ...options, revisit }, true, 'graph') &&
      withGraph(graph, { ...query, revisit }, (other) => follow(reading, other).verdict === 'right'),
  );
}

export const judgeGraphSteps = (
  graph: Graph,
  answer: GraphAnswer,
  query: GraphCheckQuery = {},
): JudgedSteps<string> =>
  withGraph(graph, query, (question) => {
    const judged = judgeNames(answer, 'steps', question, (reading) => judgeOrder(reading, question));
    refuseDoubt(judged, judged.cells[judged.index ?? 0]);
    const revisit = judged.verdict === 'wrong' && rightUnder(judged, question);
    return revisit ? { ...judged, rightUnder: revisit } : judged;
  });
