// A whole check of a search that can be called: try many graphs, shrink a fault, and report.
import type { Graph } from '../../../model/graph.js';
import { CONVENTION_VALUES, NONE_OF_THESE } from '../choices.js';
import type { HarnessLine } from '../harness/line.js';
import { type Claim, claimOf, promiseFrom } from '../judge/promise.js';
import { isAStar } from '../outline/roles.js';
import { LEAST_MAZES } from '../trials/rounds.js';
import type { CheckOptions, Choice, Conventions, Progress } from '../types.js';
import { needing } from '../uncallable/failure.js';
import type { Uncallable } from '../uncallable/report.js';
import { LESSON_OF_GRAPH_CAUSE, matchedCause } from './causes.js';
import { type GraphFit, tryOn } from './fitting.js';
import { findingOn, type GraphTrial } from './judge.js';
import {
  graphFrom,
  hasCycle,
  hasDeadEnd,
  isAllReached,
  madeConsistent,
  punishesClosing,
  samplesOf,
  simplerThan,
} from './samples.js';
import { arcsOf } from './tables/tables.js';
import type {
  GraphCause,
  GraphFinding,
  GraphQuestion,
  GraphReport,
  GraphSummary,
  Reliance,
} from './types.js';

const [MOST_GRAPHS, BATCH, MOST_HUNG, MOST_SHRUNK, SMALL_ENOUGH] = [1000, 100, 3, 6, 6];
/** In parts of `CheckOptions.seconds`. Testing goes on for longer while it has too little evidence. */
const TIME = { testing: 0.5, short: 6, shrinking: 1 };
/** A wrong path tells more than a failure. */
const TELLING: GraphFinding['verdict'][] = ['illegal', 'longer', 'throws', 'missed', 'hangs'];
const MAY_GIVE_UP = /limit|dls|dfid|id_?dfs|\bids|deepen|beam|hill/i;
/** Beside costs so large, all else counts for nothing. The lesser factors are for programs whose infinity is 9999 or 999. */
const FACTORS = [100_000, 100, 10];
const TOLLS: Conventions['surcharge'][] = ['nothing', 'other'];
/** Only a search that is after a cheapest path makes these mistakes. */
const SLIPS: GraphCause[] = ['stop-on-sight', 'no-reparent', 'overestimate'];

type Words = { source: string; code: string };

function claimBy({ caller: { name }, family }: GraphFit, words: Words): Claim {
  // Breadth-first search counts edges; and beside an h, “BFS” stands for best-first.
  const isBreadthFirst = /bfs|breadth/i.test(name) && !isAStar(name);
  if (isBreadthFirst) return family.hasCosts || family.hasEstimates ? 'any-path' : 'shortest';
  if (MAY_GIVE_UP.test(name)) return isAStar(name) ? 'hedged' : 'any-path';
  const claim = claimOf(words, name);
  // Costs that were not found may be worked out in the code.
  return family.hasCosts || claim === 'any-path' ? claim : 'hedged';
}

const scaled = (graph: Graph, factor: number): Graph => ({
  ...graph,
  nodes: graph.nodes.map((node) => ({ ...node, h: factor * node.h })),
  edges: graph.edges.map((edge) => ({ ...edge, cost: factor * edge.cost })),
});

export class GraphExam {
  readonly #line: HarnessLine;
  readonly #fit: GraphFit;
  readonly #options: CheckOptions;
  readonly #claim: Claim;
  readonly #promise: Conventions['promise'];
  readonly #reliesOn = new Set<Reliance>();
  /** The trials that bear on the verdict. */
  readonly #trials: GraphTrial[] = [];
  #began = performance.now();

  constructor(line: HarnessLine, fit: GraphFit, options: CheckOptions & Words) {
    this.#line = line;
    this.#fit = fit;
    this.#options = options;
    const { surcharge, promise } = options.conventions ?? {};
    this.#claim = surcharge === 'other' ? 'any-path' : (promise ?? claimBy(fit, options));
    this.#promise = this.#claim === 'any-path' ? 'any-path' : 'shortest';
  }

  async report(): Promise<GraphReport | Uncallable> {
    const most = Math.min(this.#options.mazes ?? MOST_GRAPHS, MOST_GRAPHS);
    const least = Math.min(LEAST_MAZES, most / 2);
    let faults: GraphFinding[] = [];
    for (let seed = 1; this.#trials.length < most && seed <= most; seed++) {
      const hasEnough = this.#trials.length >= least;
      if (this.#isPast(hasEnough || faults.length > 0 ? 'testing' : 'short')) break;
      this.#tell('testing', 0.1 + (0.7 * this.#trials.length) / most);
      const graphs = samplesOf(this.#fit.family, Math.min(BATCH, most - this.#trials.length), seed);
      const trials = await this.#try(graphs.map(madeConsistent).filter((graph) => !this.#isSpared(graph)));
      const missing = trials.find(({ outcome }) => outcome.missing && outcome.thrown)?.outcome.missing;
      if (missing) return needing(missing, this.#fit.caller.name);
      faults.push(...trials.flatMap((trial) => this.#weigh(trial) ?? []));
      const isRipe = this.#trials.length >= least || faults.some(({ verdict }) => verdict === 'hangs');
      if (faults.length === 0 || !isRipe) continue;
      const report = await this.#accusation(faults);
      if (report) return report;
      faults = [];
    }
    const report = await this.#accusation(faults);
    if (report) return report;
    if (this.#trials.length < least) return this.#asking('time');
    return this.#claim === 'any-path' && this.#isPromiseOpen() ? this.#asking('promise') : this.#pass();
  }

  #isPast(stage: keyof typeof TIME): boolean {
    const { seconds = 10, conventions } = this.#options;
    const unit = 1000 * seconds * (conventions?.time === 'tenfold' ? 10 : 1);
    return performance.now() - this.#began > TIME[stage] * unit;
  }

  #tell(stage: Progress['stage'], share: number): void {
    this.#options.onProgress?.({ space: 'graph', stage, share, tried: this.#trials.length });
  }

  async #try(graphs: Graph[], effort?: 'patient'): Promise<GraphTrial[]> {
    const trials = await tryOn(this.#line, this.#fit.caller, graphs, effort, MOST_HUNG);
    return trials.filter(({ outcome }) => !outcome.unreached);
  }

  #judge(trial: GraphTrial): GraphFinding | undefined {
    const finding = findingOn(trial, this.#fit.keys, this.#promise);
    return finding && this.#promise === 'any-path' && this.#restsOnPromise(finding) ? undefined : finding;
  }

  #restsOnPromise({ verdict }: GraphFinding): boolean {
    return verdict === 'longer' || (verdict === 'missed' && MAY_GIVE_UP.test(this.#fit.caller.name));
  }

  #isPromiseOpen(): boolean {
    const { promise, surcharge } = this.#options.conventions ?? {};
    const aimsAtShortest = () => SLIPS.some((slip) => slip === this.#matchedCause()?.cause);
    return !promise && surcharge !== 'other' && !promiseFrom(this.#claim, aimsAtShortest);
  }

  /** What the graph lacks, of the things that the program may take for granted. */
  #lacks({ edges, goals }: Graph): Reliance[] {
    const { family, caller } = this.#fit;
    if (family.bothWays) return [];
    const arcs = arcsOf(edges);
    return caller.mayRelyOn.filter((each) =>
      each === 'no-cycles' ? hasCycle(arcs) : hasDeadEnd(arcs, goals[0]),
    );
  }

  #isSpared(graph: Graph): boolean {
    return this.#lacks(graph).some((each) => this.#reliesOn.has(each));
  }

  /** A cycle explains a search that never ends, and a dead end one that finds no entry for a node. */
  #excuseFor({ graph, verdict, thrown }: GraphFinding): Reliance | undefined {
    const isEndless = verdict === 'hangs' || /recursion|call stack/i.test(thrown?.message ?? '');
    const excuse = isEndless ? 'no-cycles' : verdict === 'throws' ? 'no-dead-ends' : undefined;
    return this.#lacks(graph).find((each) => each === excuse);
  }

  #weigh(trial: GraphTrial): GraphFinding | undefined {
    const finding = this.#judge(trial);
    const excuse = finding && this.#excuseFor(finding);
    if (excuse) this.#reliesOn.add(excuse);
    else if (finding?.verdict !== 'hangs') this.#trials.push(trial);
    return excuse ? undefined : finding;
  }

  async #shrunk(finding: GraphFinding): Promise<GraphFinding> {
    const simpler = simplerThan(finding.graph, this.#fit.family).filter(isAllReached).map(madeConsistent);
    for (let from = 0; from < simpler.length && !this.#isPast('shrinking'); from += MOST_HUNG) {
      const findings = (await this.#try(simpler.slice(from, from + MOST_HUNG))).map((trial) =>
        this.#judge(trial),
      );
      const smaller = findings.find((each) => each?.verdict === finding.verdict && !this.#excuseFor(each));
      if (smaller) return this.#shrunk(smaller);
    }
    return finding;
  }

  /** The smallest fault that shows again alone, with a hundred times the steps: a tree search is slow, not endless. */
  async #witness(faults: GraphFinding[]): Promise<GraphFinding | undefined> {
    const size = ({ graph }: GraphFinding) => 100 * graph.nodes.length + graph.edges.length;
    const ranked = [...faults].sort(
      (a, b) => TELLING.indexOf(a.verdict) - TELLING.indexOf(b.verdict) || size(a) - size(b),
    );
    let witness: GraphFinding | undefined;
    for (const fault of ranked.slice(0, MOST_SHRUNK)) {
      const [again] = await this.#try([(await this.#shrunk(fault)).graph], 'patient');
      const finding = again && this.#judge(again);
      if (finding && (!witness || size(finding) < size(witness))) witness = finding;
      if (witness && witness.graph.nodes.length <= SMALL_ENOUGH) break;
    }
    return witness;
  }

  /** An h of its own, which was not found, may be too high for our graphs. Beside costs so large it counts for nothing. */
  async #mayHideEstimates({ graph, verdict }: GraphFinding): Promise<boolean> {
    if (verdict !== 'longer' || this.#fit.family.hasEstimates || !this.#fit.family.hasCosts) return false;
    const [trial] = await this.#try([scaled(graph, FACTORS[0])]);
    return !trial || this.#judge(trial)?.verdict !== 'longer';
  }

  /** A mistake is the same at any scale. A toll of any kind stops mattering when the graph's own costs dwarf it. */
  async #mayAddCosts(faults: GraphFinding[]): Promise<boolean> {
    if (this.#options.conventions?.surcharge || !this.#fit.family.hasCosts) return false;
    if (faults.some(({ verdict }) => verdict !== 'longer')) return false;
    for (const factor of FACTORS) {
      const trials = await this.#try(faults.map(({ graph }) => scaled(graph, factor)));
      if (trials.length === faults.length && !trials.some((trial) => this.#judge(trial))) return true;
    }
    return false;
  }

  async #accusation(all: GraphFinding[]): Promise<GraphReport | Uncallable | undefined> {
    if (all.length === 0) return undefined;
    if (await this.#mayAddCosts(all)) return this.#asking('surcharge');
    // Where it is unclear what the search promises, a fault of another kind needs no question.
    const faults = this.#isPromiseOpen() ? all.filter((fault) => !this.#restsOnPromise(fault)) : all;
    if (faults.length === 0) return this.#asking('promise');
    this.#tell('shrinking', 0.8);
    const testingBegan = this.#began;
    this.#began = performance.now();
    const witness = await this.#witness(faults);
    this.#began = testingBegan;
    if (!witness) return undefined;
    if (await this.#mayHideEstimates(witness))
      return { verdict: 'uncallable', reason: 'named-graph', call: this.#fit.caller.name };
    const matched = witness.verdict === 'longer' ? this.#matchedCause() : undefined;
    const lesson = matched ? LESSON_OF_GRAPH_CAUSE[matched.cause] : 'mistakes';
    return { ...this.#summary(), ...witness, cause: undefined, ...matched, lesson };
  }

  #matchedCause() {
    const answers = this.#trials.flatMap((trial) => {
      const { verdict = 'longer', cost = 0, best = 0 } = findingOn(trial, this.#fit.keys, 'shortest') ?? {};
      return verdict === 'longer' ? { graph: trial.graph, excess: cost - best } : [];
    });
    return matchedCause(answers);
  }

  async #pass(): Promise<GraphReport> {
    const { family } = this.#fit;
    const { start, goal, others, hasEstimates } = family;
    const failsOn = async (graphs: Graph[]) => (await this.#try(graphs)).some((trial) => this.#judge(trial));
    if (hasEstimates && this.#promise === 'shortest') {
      const graphs = samplesOf(family, 2 * MOST_GRAPHS, 0).filter(
        (graph) => !this.#isSpared(graph) && punishesClosing(graph),
      );
      if (await failsOn(graphs.slice(0, 20))) this.#reliesOn.add('consistent-h');
    }
    // Last, as a queue that waits for ever silences the interpreter.
    if (
      await failsOn([
        graphFrom(family, [
          [start, others[0], 2],
          [goal, others[1], 3],
        ]),
      ])
    )
      this.#reliesOn.add('a-path');
    const largest = Math.max(...this.#trials.map(({ graph }) => graph.nodes.length));
    return { verdict: 'passes', ...this.#summary(), largest, hasEstimates, reliesOn: [...this.#reliesOn] };
  }

  #summary(): GraphSummary {
    const { caller, family } = this.#fit;
    const conventions = { call: caller.name, promise: this.#promise };
    const choices: Choice[] = [
      { name: 'call', value: caller.name, values: [...new Set([caller.name, ...caller.rivals])] },
      { name: 'promise', value: conventions.promise, values: ['shortest', 'any-path'] },
    ];
    const { surcharge } = this.#options.conventions ?? {};
    if (surcharge) choices.push({ name: 'surcharge', value: surcharge, values: TOLLS });
    const edges = family.bothWays ? 'both-ways' : 'one-way';
    return { space: 'graph', conventions, choices, edges, tried: this.#trials.length };
  }

  #asking(name: GraphQuestion['question']['name']): GraphReport {
    const values = name === 'surcharge' ? [...TOLLS, NONE_OF_THESE] : CONVENTION_VALUES[name];
    return { verdict: 'unclear', ...this.#summary(), question: { name, value: values[0], values } };
  }
}
