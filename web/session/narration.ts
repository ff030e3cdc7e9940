import type { Language } from '../language/catalogue.js';
import { traitsOf } from '../model/algorithms.js';
import type { GraphResult } from '../model/graph.js';
import { formatCount, formatPoint, formatScore } from '../model/numbers.js';
import { sameScore } from '../model/same-score.js';
import type { Coordinates } from '../model/scene/view.js';
import type { Options, Result } from '../model/types.js';
import type { Ending, StepEvent, Trace } from '../solver/trace/types.js';
import { comesBySight } from './any-angle.js';
import { neighbourEvents } from './player.js';
import { narrationText } from './texts/index.js';

/** The main sentence first, then the details. `<b>` marks the words to stress. */
export type Sentences = string[];

/** How the reader wants things said. */
export type Wording = { readonly language: Language; readonly coordinates: Coordinates };

const MOST_CELLS_NAMED = 4;
const MOST_CHANGES_TOLD = 2;

/** The sum that orders the open list, with this cell's numbers in it. */
function sumOf({ options: { algorithm, weight } }: Trace, event: StepEvent): string {
  const [g, h, f] = [event.g, event.h, event.f].map(formatScore);
  const { ranking, bound } = traitsOf(algorithm);
  if (ranking === 'h') return `h = <b>${h}</b>`;
  if (ranking !== 'f' && bound !== 'f') return `g = <b>${g}</b>`;
  return `f = ${g} + ${weight === 1 ? '' : `${weight} × `}${h} = <b>${f}</b>`;
}

const keptDearerParent = ({ kind, g, oldG }: StepEvent) =>
  kind === 'skip-open' && g < oldG && !sameScore(g, oldG);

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
  return keptDearerParent(event) ? 'skip-cheaper' : event.kind;
}

function tellEvent(trace: Trace, event: StepEvent, wording: Wording): string {
  return narrationText(wording.language)(keyOf(trace, event), {
    cell: trace.space.nameOf(event.node, wording.coordinates),
    from: trace.space.nameOf(event.from, wording.coordinates),
    g: formatScore(event.g),
    h: formatScore(event.h),
    oldG: formatScore(event.oldG),
    sum: sumOf(trace, event),
    bound: formatScore(trace.bound),
  });
}

/** `end` names the node that the path leads to. */
function tellEnding(result: Ending, end: string, { size = 1 }: Options, wording: Wording): string {
  const forUnit = `${result.status}.unit`;
  return narrationText(wording.language)(size > 1 && narrationText.has(forUnit) ? forUnit : result.status, {
    size,
    cell: end,
    cost: formatScore(result.cost),
    expanded: formatCount(result.expanded),
  });
}

/** Of a result that has no trace. */
export function tellOutcome(result: Result | GraphResult, options: Options, wording: Wording): string {
  const end = result.waypoints.at(-1) ?? '';
  return tellEnding(
    result,
    typeof end === 'string' ? end : formatPoint(end, wording.coordinates),
    options,
    wording,
  );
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
  const t = narrationText(wording.language);
  const ofKind = (prefix: string) => events.filter(({ kind }) => kind.startsWith(prefix));
  const counted = (key: 'scanned' | 'skipped' | 'addedMany', { length }: StepEvent[]) =>
    length > 0 ? [t(key, { count: length })] : [];
  const added = ofKind('add');
  const named = added.length > 0 && added.length <= MOST_CELLS_NAMED;
  const changes = [
    ...ofKind('meet').slice(-1),
    ...ofKind('reopen'),
    ...ofKind('improve'),
    ...events.filter(keptDearerParent),
  ];
  return [
    tellEvent(trace, events[0], wording),
    ...(trace.seekingNearest ? [t('nearest')] : []),
    ...counted('scanned', ofKind('scan')),
    ...(named
      ? [
          t('added', {
            cells: added.map(({ node }) => trace.space.nameOf(node, wording.coordinates)).join(t('comma')),
          }),
        ]
      : counted('addedMany', added)),
    ...changes.slice(0, MOST_CHANGES_TOLD).map((event) => tellEvent(trace, event, wording)),
    ...counted('skipped', ofKind('skip')),
  ];
}

export function tellStep(trace: Trace | undefined, byNeighbour: boolean, wording: Wording): Sentences {
  if (!trace) return [];
  const { result, reached } = trace;
  if (result) {
    const end = reached === undefined ? '' : trace.space.nameOf(reached, wording.coordinates);
    return [tellEnding(result, end, trace.options, wording), ...tellStraightening(trace, wording)];
  }
  const events = trace.events();
  if (events.length === 0) {
    const own = `begin.${trace.options.algorithm}`;
    return [
      narrationText(wording.language)(narrationText.has(own) ? own : 'begin', {
        start: trace.space.nameOf(trace.start, wording.coordinates),
      }),
    ];
  }
  if (!byNeighbour) return tellWholeStep(trace, events, wording);
  const latest = neighbourEvents(trace).at(-1) ?? events[0];
  const meetings = events.filter((event) => event.kind === 'meet' && event.node === latest.node);
  return [latest, ...meetings].map((event) => tellEvent(trace, event, wording));
}
