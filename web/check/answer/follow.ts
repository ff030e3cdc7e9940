// Follows a learner's steps with the real search, in any space.
import { searchesPaths, traitsOf } from '../../model/algorithms.js';
import { formatScore } from '../../model/numbers.js';
import type { NodeId } from '../../model/space.js';
import { isRight, Turns } from '../../session/turns.js';
import type { ListedNode, Trace } from '../../solver/trace/types.js';
import { answerError } from './errors.js';
import type { JudgedSteps, Slip } from './types.js';

/** What was written for a step: a node, or why it is none. */
export type WrittenStep = NodeId | 'wall' | 'outside';

export type Followed = Pick<JudgedSteps, 'verdict' | 'index' | 'slip' | 'bound' | 'doubt'> & {
  allowed: NodeId[];
  open: ListedNode[];
};

type Rules = { isFixed: boolean; isGoal(node: NodeId): boolean };

/** Where a node may be taken again, "never twice" and "not yet" would be untrue. */
function slipUnder({ options }: Trace, slip: Slip): Slip {
  if (slip !== 'closed' && slip !== 'unseen') return slip;
  if (searchesPaths(options)) return 'not-open';
  const reopens =
    options.revisit === 'reopen' && ['f', 'g', 'h'].includes(traitsOf(options.algorithm).ranking);
  return reopens && slip === 'closed' ? 'not-reopened' : slip;
}

/** A step after the search has ended. */
function lateSlip(trace: Trace, steps: WrittenStep[], index: number, { isGoal }: Rules): Slip {
  const [before, step] = [steps[index - 1], steps[index]];
  if (trace.openCount > 0 || (typeof before === 'number' && isGoal(before))) return 'past-goal';
  if (typeof step === 'string') return step;
  return slipUnder(trace, steps.indexOf(step) < index ? 'closed' : 'unseen');
}

/** Unless `isFixed`, any node that ties for first is right. */
export function followSteps(trace: Trace, steps: WrittenStep[], rules: Rules): Followed {
  const { isFixed } = rules;
  const isDriven = !isFixed && !searchesPaths(trace.options);
  const { bound: boundOn } = traitsOf(trace.options.algorithm);
  const turns = new Turns(trace, !isFixed);
  const pastBound = new Set<WrittenStep>();
  let round = 1;
  trace.seek(0);
  for (let index = 0; ; index++) {
    const { next, beginsRound } = turns;
    const step = steps.at(index);
    if (!next) {
      if (step === undefined) return { verdict: 'right', index: null, allowed: [], open: [] };
      const slip = lateSlip(trace, steps, index, rules);
      return { verdict: 'wrong', index, slip, allowed: [], open: trace.open() };
    }
    const judgement = typeof step === 'number' ? turns.judge(step, next) : (step ?? 'unfinished');
    if (judgement === 'right' || (judgement === 'tied' && isDriven)) {
      // Not every algorithm can be driven, but any can take the node that it would have taken.
      if (isDriven) trace.take(step as NodeId);
      else trace.seek(trace.step + 1);
      if (beginsRound) {
        round++;
        pastBound.clear();
      }
      if (boundOn !== 'none')
        for (const { kind, node } of trace.events()) if (kind === 'skip-bound') pastBound.add(node);
      continue;
    }
    const open = trace.open();
    const nodes = new Set([next.node, ...(isFixed ? [] : open.map(({ node }) => node))]);
    const place = { index, open, allowed: [...nodes].filter((node) => isRight(turns.judge(node, next))) };
    if (step === undefined) return { ...place, verdict: 'unfinished', slip: 'unfinished' };
    const wrong = { ...place, verdict: 'wrong' } as const;
    if (index === 0) return { ...wrong, slip: 'not-start' };
    if (judgement === 'tied')
      return { ...wrong, slip: 'tie', ...(!isFixed && { doubt: 'steps-tie-in-tree' }) };
    const slip = slipUnder(trace, judgement);
    // Some courses list the nodes that IDA* looks at and leaves out. They would do so from the first round.
    const mayList = !isFixed && boundOn === 'f' && round === 1 && pastBound.has(step);
    if (!mayList && (slip !== 'not-open' || !pastBound.has(step))) return { ...wrong, slip };
    return {
      ...wrong,
      slip: 'past-bound',
      bound: trace.bound,
      ...(mayList && { doubt: 'steps-past-bound' }),
    };
  }
}

/** Refuses a verdict that is not certain. `name` is that of the step at fault. */
export function refuseDoubt(
  { doubt, index, bound = 0 }: Pick<Followed, 'doubt' | 'index' | 'bound'>,
  name: string,
): void {
  if (doubt) throw answerError(doubt, { step: (index ?? 0) + 1, name, bound: formatScore(bound) });
}

/** Many courses begin at a depth of 1, and so leave out the round that takes only the start. */
export const mayOmitFirstRound = ({ options }: Trace): boolean =>
  traitsOf(options.algorithm).bound === 'depth';

/** Under a fixed order, a left-out first round is believed only of an answer that has no other fault. */
export const isStrained = (
  { verdict, assumed }: Pick<JudgedSteps, 'verdict' | 'assumed'>,
  trace: Trace,
  isFixed: boolean,
): boolean => isFixed && verdict === 'wrong' && assumed.includes('start-added') && mayOmitFirstRound(trace);

/** Brings a trace to where these right steps lead. False if they take a tie that the search cannot follow. */
export function retakeSteps(trace: Trace, steps: readonly NodeId[]): boolean {
  const turns = new Turns(trace);
  trace.seek(0);
  return steps.every((node) => {
    if (node !== turns.next?.node) return trace.take(node);
    trace.seek(trace.step + 1);
    return true;
  });
}
