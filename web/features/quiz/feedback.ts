import { searchesPaths, traitsOf } from '../../model/algorithms.js';
import { triedDirections } from '../../model/options/options.js';
import type { NodeId } from '../../model/space.js';
import { nodeInSentence, type Wording } from '../../session/narration.js';
import { type Judgement, Turns } from '../../session/turns.js';
import { scoreWriter, spaceKindOf, textsFor } from '../../session/wording.js';
import type { Trace } from '../../solver/trace/types.js';
import { type QuizKey, quizText } from './texts/index.js';

/** `tell` is a function, to follow the language. */
export type Feedback = { judgement: Judgement; tell(wording: Wording): string };

/** The reason that is true of this search: not every one keeps a closed list, or a single way to each node. */
function reasonFor(judgement: Judgement, trace: Trace, beginsRound: boolean): QuizKey {
  const { options } = trace;
  const { ranking, bound } = traitsOf(options.algorithm);
  const byArrival = ranking === 'queue' || ranking === 'stack';
  if (judgement === 'right' || judgement === 'wall') return judgement;
  if (beginsRound) return 'round';
  if (judgement === 'tied' && spaceKindOf(trace) === 'graph') {
    const own = `tied.${byArrival ? ranking : options.tieBreak}`;
    return quizText.has(own) ? own : 'tied';
  }
  if (judgement === 'unseen' && bound !== 'none') return 'unseen.bound';
  if (judgement === 'queue' && searchesPaths(options)) return 'queue.paths';
  if (judgement !== 'closed') return judgement;
  if (searchesPaths(options)) return 'closed.paths';
  return options.revisit === 'reopen' && !byArrival ? 'closed.reopen' : 'closed';
}

/** Judges the answer that `node` is taken next. Undefined if the search has nothing left to take. */
export function feedbackOn(trace: Trace, node: NodeId, isWall: boolean): Feedback | undefined {
  const kind = spaceKindOf(trace);
  // A picture of a graph does not show the order in which its edges are written.
  const turns = new Turns(trace, kind === 'graph');
  const { next } = turns;
  if (!next) return undefined;
  const judgement = isWall ? 'wall' : turns.judge(node, next);
  const reason = reasonFor(judgement, trace, turns.beginsRound);
  const [f, lowest, bound] = [turns.bestWayTo(node).f, next.f, trace.bound].map(scoreWriter(kind));
  const tell = (wording: Wording) => {
    const t = textsFor(quizText, wording.language, kind);
    return t(reason, {
      cell: nodeInSentence(trace, node, wording),
      next: nodeInSentence(trace, next.node, wording),
      order: triedDirections(trace.options)
        .map((name) => t(`direction.${name}`))
        .join(t('comma')),
      f,
      lowest,
      bound,
    });
  };
  return { judgement, tell };
}
