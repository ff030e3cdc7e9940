// Learns, from graphs that have only one path, whether a call works and where its answer stands.
import type { Graph } from '../../../model/graph.js';
import type { HarnessLine } from '../harness/line.js';
import type { Outcome } from '../wire.js';
import type { GraphCaller } from './callers.js';
import type { AnswerKeys, GraphTrial } from './judge.js';
import { readingsOf } from './readings.js';
import { cheapest, type Family, graphFrom, MOST_SAMPLE_NODES, probesOf } from './samples.js';

export type GraphFit = { caller: GraphCaller; family: Family; keys: AnswerKeys };

const ALLOWANCES = { brief: { steps: 20_000, seconds: 0.25 }, patient: { steps: 2_000_000, seconds: 1.2 } };
/** With fewer nodes between the ends, some classic mistakes can't show. */
const FEWEST_OTHERS = 3;

/** The trials of the first graphs: all of them, unless the interpreter falls silent or `mostHung` calls hang. */
export async function tryOn(
  line: HarnessLine,
  caller: GraphCaller,
  graphs: Graph[],
  effort: keyof typeof ALLOWANCES = 'brief',
  mostHung = Infinity,
): Promise<GraphTrial[]> {
  const trials: GraphTrial[] = [];
  const { start, goal, others } = caller.family;
  const names = [start, goal, ...others.slice(0, MOST_SAMPLE_NODES - 2)];
  const trialOf = (graph: Graph, outcome: Outcome) => ({
    graph,
    outcome,
    readings: readingsOf(outcome, graph, names),
  });
  let atOnce = 50;
  while (trials.length < graphs.length && trials.filter(({ outcome }) => outcome.hung).length < mostHung) {
    const batch = graphs.slice(trials.length, trials.length + atOnce);
    const outcomes = await line.ask('run', {
      calls: batch.map(caller.callFor),
      ...ALLOWANCES[effort],
      trace: false,
    });
    if (outcomes) trials.push(...outcomes.map((outcome, at) => trialOf(batch[at], outcome)));
    else if (batch.length === 1)
      return [...trials, trialOf(batch[0], { hung: true, silent: true, steps: 0 })];
    // Only one call at a time tells which of them silenced it.
    else atOnce = 1;
  }
  return trials;
}

/** The keys that are right on every one of `chains`, and on every one of `lures` where they say anything. */
function keysFrom(chains: GraphTrial[], lures: GraphTrial[] = []): AnswerKeys {
  const [onChains, onLures] = [chains, lures].map((trials) =>
    trials.map(({ graph, readings }) => ({ ...readings, right: cheapest(graph) })),
  );
  const keysOf = (kind: keyof AnswerKeys) => {
    const isRight = (key: string) => (read: (typeof onChains)[number]) =>
      `${read[kind].get(key)}` === `${kind === 'paths' ? read.right.path : read.right.cost}`;
    return [...onChains[0][kind].keys()].filter((key) => {
      const said = onLures.filter((read) => read[kind].has(key));
      return [...onChains, ...said].every(isRight(key)) && (lures.length === 0 || said.length > 0);
    });
  };
  return { paths: keysOf('paths'), costs: keysOf('costs') };
}

const isAnswered = ({ outcome }: GraphTrial) =>
  !outcome.hung && !outcome.unreached && (!outcome.thrown || !!outcome.thrown.deliberate);
const hasAny = ({ paths, costs }: AnswerKeys) => paths.length + costs.length > 0;

/** Without a fit, it gives the simplest trial that went wrong. */
export async function fitGraphCall(
  line: HarnessLine,
  caller: GraphCaller,
): Promise<GraphFit | { failed?: GraphTrial }> {
  const { start, goal } = caller.family;
  const through = (family: Family, name: string) =>
    graphFrom(family, [
      [start, name, 3],
      [name, goal, 8],
    ]);
  const shows = (trial: GraphTrial) => isAnswered(trial) && hasAny(keysFrom([trial]));
  // The program may keep more about each node than was found, and then knows only its own names.
  const offered = caller.family.others.slice(0, MOST_SAMPLE_NODES - 2);
  const named = await tryOn(
    line,
    caller,
    offered.map((name) => through(caller.family, name)),
    'brief',
    2,
  );
  const family = { ...caller.family, others: offered.filter((_, at) => named[at] && shows(named[at])) };
  if (family.others.length < FEWEST_OTHERS) return { failed: named.find((trial) => !shows(trial)) };

  if (!family.bothWays) {
    // A search gets past the edge that points back only if the program adds each edge both ways.
    const [a, b] = family.others;
    const against = graphFrom(family, [
      [start, a, 3],
      [b, a, 4],
      [b, goal, 6],
    ]);
    const [trial] = await tryOn(line, caller, [against]);
    const twoWay = { ...against, edges: against.edges.map((edge) => ({ ...edge, bothWays: true })) };
    const [usual, found] = [keysFrom(named.filter(shows)), keysFrom([{ ...trial, graph: twoWay }])];
    const kind = usual.paths.length > 0 ? 'paths' : 'costs';
    family.bothWays = usual[kind].some((key) => found[kind].includes(key));
  }

  const probes = probesOf(family);
  const chains = await tryOn(line, caller, probes.chains);
  const lures = (await tryOn(line, caller, probes.lures)).filter(isAnswered);
  const { paths, costs } = keysFrom(
    chains.filter(isAnswered).length > 1 ? chains.filter(isAnswered) : chains,
    lures,
  );
  // Where every edge costs 1, a count of anything may pass for a cost.
  const keys = { paths, costs: family.hasCosts || paths.length === 0 ? costs : [] };
  if (lures.length > 0 && hasAny(keys)) return { caller, family, keys };
  return { failed: [...chains, ...lures].find((trial) => !shows(trial)) ?? chains[0] };
}
