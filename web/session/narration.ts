import type { Language } from '../language/catalogue.js';
import { searchesPaths, traitsOf } from '../model/algorithms.js';
import type { GraphResult } from '../model/graph.js';
import { formatCount, formatScore } from '../model/numbers.js';
import type { SpaceKind } from '../model/options/schema.js';
import { sameScore } from '../model/same-score.js';
import type { Coordinates } from '../model/scene/view.js';
import type { NodeId } from '../model/space.js';
import type { Options, Result } from '../model/types.js';
import type { Ending, StepEvent, Trace } from '../solver/trace/types.js';
import { comesBySight } from './any-angle.js';
import { neighbourEvents } from './player.js';
import { narrationText } from './texts/index.js';
import { placeInSentence, scoreWriter, spaceKindOf, textsFor } from './wording.js';

/** The main sentence first, then the details. They are marked as language/stress.ts says. */
export type Sentences = string[];

/** How the reader wants things said. */
export type Wording = { readonly language: Language; readonly coordinates: Coordinates };

const MOST_CELLS_NAMED = 4;
const MOST_CHANGES_TOLD = 2;

const textOf = (trace: Trace, { language }: Wording) => textsFor(narrationText, language, spaceKindOf(trace));

/** A node's name, as a sentence holds it. */
export const nodeInSentence = ({ space }: Trace, node: NodeId, { coordinates }: Wording): string =>
  placeInSentence(space.nameOf(node, coordinates), coordinates);

/** The sum that orders the open list, with this cell's numbers in it. */
function sumOf(trace: Trace, event: StepEvent): string {
  const { algorithm, weight } = trace.options;
  const [g, h, f] = [event.g, event.h, event.f].map(scoreWriter(spaceKindOf(trace)));
  const { ranking, bound } = traitsOf(algorithm);
  if (ranking === 'h') return `h = <b>${h}</b>`;
  if (ranking !== 'f' && bound !== 'f') return `g = <b>${g}</b>`;
  return `f = ${g} + ${weight === 1 ? '' : `${weight} × `}${h} = <b>${f}</b>`;
}

const isCheaper = ({ g, oldG }: StepEvent) => g < oldG && !sameScore(g, oldG);

/** Whether the order of the open list rests on scores, so that a cheaper way to a closed node could matter. */
const ranksByScore = ({ options }: Trace) =>
  !['queue', 'stack'].includes(traitsOf(options.algorithm).ranking);

/** A cheaper way was found, and not used. On a graph, that is the lesson of an inconsistent h. */
const keptDearerWay = (trace: Trace, event: StepEvent) =>
  isCheaper(event) &&
  (event.kind === 'skip-open' ||
    (event.kind === 'skip-closed' && spaceKindOf(trace) === 'graph' && ranksByScore(trace)));

function keyOf(trace: Trace, event: StepEvent) {
  const algorithm = trace.seekingNearest ? 'astar' : trace.options.algorithm;
  const { ranking, direction, bound } = traitsOf(algorithm);
  if (event.kind === 'take') {
    if (direction === 'both' && event.side === 'backward') return 'take.backward';
    if (bound !== 'none' && event.from === event.node) return `round.${bound}` as const;
    const previous = ranking === 'stack' && bound === 'none' ? trace.closed(2)[1] : undefined;
    return previous && previous.node !== event.from ? 'take.backtrack' : (`take.${algorithm}` as const);
  }
  if (event.kind === 'improve' && ranking === 'stack') return 'improve.dfs';
  if (event.kind === 'add' && comesBySight(trace, event)) return 'add.in-sight';
  if (event.kind === 'scan') return 'scanned';
  if (event.kind === 'add' && searchesPaths(trace.options)) return 'add.path';
  if (keptDearerWay(trace, event)) return event.kind === 'skip-open' ? 'skip-cheaper' : 'stay-closed';
  const mayReopen = trace.options.revisit === 'reopen' && ranksByScore(trace);
  return event.kind === 'skip-closed' && mayReopen && !isCheaper(event) ? 'skip-no-cheaper' : event.kind;
}

function tellEvent(trace: Trace, event: StepEvent, wording: Wording): string {
  const score = scoreWriter(spaceKindOf(trace));
  return textOf(trace, wording)(keyOf(trace, event), {
    cell: nodeInSentence(trace, event.node, wording),
    from: nodeInSentence(trace, event.from, wording),
    g: score(event.g),
    h: score(event.h),
    oldG: score(event.oldG),
    sum: sumOf(trace, event),
    bound: score(trace.bound),
  });
}

/** `end` names the node that the path leads to. */
function tellEnding(
  result: Ending,
  end: string,
  { size = 1 }: Options,
  wording: Wording,
  kind: SpaceKind,
): string {
  const forUnit = `${result.status}.unit`;
  const t = textsFor(narrationText, wording.language, kind);
  return t(size > 1 && narrationText.has(forUnit) ? forUnit : result.status, {
    size,
    cell: end,
    cost: scoreWriter(kind)(result.cost),
    expanded: formatCount(result.expanded),
  });
}

/** Of a result that has no trace. */
export function tellOutcome(
  result: Result | GraphResult,
  options: Options,
  wording: Wording,
  kind: SpaceKind = 'maze',
): string {
  const end = result.waypoints.at(-1) ?? '';
  return tellEnding(result, placeInSentence(end, wording.coordinates), options, wording, kind);
}

/** Why the goal's g is more than the path costs, where the path is straightened after the search. */
export function tellStraightening(trace: Trace, { language }: Wording): Sentences {
  const { result, options } = trace;
  if (result?.status !== 'found' || traitsOf(options.algorithm).successors !== 'chunks') return [];
  const [goal] = trace.closed(1);
  if (!goal || sameScore(goal.g, result.cost)) return [];
  return [
    narrationText(language)('straightened', { g: formatScore(goal.g), cost: formatScore(result.cost) }),
  ];
}

function tellWholeStep(trace: Trace, events: StepEvent[], wording: Wording): Sentences {
  const t = textOf(trace, wording);
  const ofKind = (prefix: string) => events.filter(({ kind }) => kind.startsWith(prefix));
  const counted = (key: 'scanned' | 'skipped' | 'addedMany' | 'deferredMany', { length }: StepEvent[]) =>
    length > 0 ? [t(key, { count: length })] : [];
  const listed = (key: 'added' | 'deferred', some: StepEvent[]) => {
    if (some.length === 0 || some.length > MOST_CELLS_NAMED) return counted(`${key}Many`, some);
    return [t(key, { cells: some.map(({ node }) => nodeInSentence(trace, node, wording)).join(t('comma')) })];
  };
  const changes = [
    ...ofKind('meet').slice(-1),
    ...ofKind('reopen'),
    ...ofKind('improve'),
    ...events.filter((event) => keptDearerWay(trace, event)),
  ];
  return [
    tellEvent(trace, events[0], wording),
    ...(trace.seekingNearest ? [t('nearest')] : []),
    ...counted('scanned', ofKind('scan')),
    ...listed('added', ofKind('add')),
    ...changes.slice(0, MOST_CHANGES_TOLD).map((event) => tellEvent(trace, event, wording)),
    ...listed('deferred', ofKind('skip-bound')),
    ...counted(
      'skipped',
      ofKind('skip').filter(({ kind }) => kind !== 'skip-bound'),
    ),
  ];
}

export function tellStep(trace: Trace | undefined, byNeighbour: boolean, wording: Wording): Sentences {
  if (!trace) return [];
  const { result, reached } = trace;
  if (result) {
    const end = reached === undefined ? '' : nodeInSentence(trace, reached, wording);
    return [
      tellEnding(result, end, trace.options, wording, spaceKindOf(trace)),
      ...tellStraightening(trace, wording),
    ];
  }
  const events = trace.events();
  if (events.length === 0) {
    const own = `begin.${trace.options.algorithm}`;
    return [
      narrationText(wording.language)(narrationText.has(own) ? own : 'begin', {
        start: nodeInSentence(trace, trace.start, wording),
      }),
    ];
  }
  if (!byNeighbour) return tellWholeStep(trace, events, wording);
  const latest = neighbourEvents(trace).at(-1) ?? events[0];
  const meetings = events.filter((event) => event.kind === 'meet' && event.node === latest.node);
  return [latest, ...meetings].map((event) => tellEvent(trace, event, wording));
}
