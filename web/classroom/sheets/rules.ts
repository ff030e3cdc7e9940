// Which searches can be set as homework: those whose every rule fits on a sheet, with numbers fit for a pencil.
import { traitsOf } from '../../model/algorithms.js';
import { differingOptions, fillOptions, triedDirections } from '../../model/options/options.js';
import { kebabCase, type SpaceKind } from '../../model/options/schema.js';
import type { Options } from '../../model/types.js';
import { refusal } from '../../solver/refusal.js';
import { ClassroomError } from '../errors.js';

/** The values on offer, the default first. */
export const PAPER_CHOICES = {
  algorithm: ['astar', 'dijkstra', 'bfs', 'dfs', 'greedy'],
  diagonal: ['never', 'no-corners', 'one-corner', 'always'],
  costModel: ['textbook', 'moves', 'exact'],
  heuristic: ['auto', 'manhattan', 'octile', 'chebyshev', 'euclidean', 'zero', 'squared'],
  tieBreak: ['reading', 'first', 'last', 'closest'],
} as const;

export const GRAPH_CHOICES = {
  algorithm: [...PAPER_CHOICES.algorithm, 'ids', 'idastar'],
  tieBreak: ['name', 'first', 'last', 'closest'],
  revisit: ['reopen', 'never', 'tree'],
} as const;

export type PaperAlgorithm = (typeof PAPER_CHOICES.algorithm)[number];
export type PaperTieBreak = (typeof PAPER_CHOICES.tieBreak)[number];

const HEAVIEST = 5;

/** A queue or a stack has no scores, and so no ties. */
export const hasScores = ({ algorithm = 'astar' }: Options): boolean =>
  !['queue', 'stack'].includes(traitsOf(algorithm).ranking);

export function usesEstimates({ algorithm = 'astar' }: Options): boolean {
  const { ranking, bound } = traitsOf(algorithm);
  return ranking === 'f' || ranking === 'h' || bound === 'f';
}

export const hasRounds = ({ algorithm = 'astar' }: Options): boolean => traitsOf(algorithm).bound !== 'none';

export const hasRoots = ({ diagonal = 'never', costModel }: Options): boolean =>
  diagonal !== 'never' && costModel === 'exact';

function checkChoices(options: Required<Options>, kind: SpaceKind): void {
  const choices: Partial<Record<string, readonly unknown[]>> =
    kind === 'graph' ? GRAPH_CHOICES : PAPER_CHOICES;
  for (const name of differingOptions(options, {}, kind)) {
    const allowed = choices[name];
    if (kind === 'maze' && name === 'algorithm' && hasRounds(options))
      throw new ClassroomError('graphs-only', { name: options.algorithm });
    if (allowed && !allowed.includes(options[name])) {
      const value = String(options[name]);
      throw new ClassroomError('not-on-paper', { name: kebabCase(name), value, allowed: allowed.join(', ') });
    }
    if (!allowed && name === 'revisit') throw new ClassroomError('graphs-only', { name });
    if (!allowed && (kind === 'graph' || (name !== 'weight' && name !== 'order')))
      throw new ClassroomError('no-option', { name: kebabCase(name) });
  }
}

function checkNumbers(options: Required<Options>): void {
  const { algorithm, heuristic, costModel, weight } = options;
  if (heuristic === 'euclidean' && costModel !== 'textbook') throw new ClassroomError('roots');
  if (weight === 1) return;
  // Rounding √2 to three decimals keeps every order and every tie, until a weight magnifies the error.
  const isTraceable = traitsOf(algorithm).ranking === 'f' && !hasRoots(options);
  if (!isTraceable || !Number.isInteger(2 * weight) || weight === 0 || weight > HEAVIEST)
    throw new ClassroomError('weight', { most: HEAVIEST });
}

/** Unless others are given, the costs are whole numbers and ties go in reading order, or by name. */
export function withPaperDefaults(given: Options, kind?: SpaceKind): Options {
  if (kind === 'graph') {
    const { tieBreak, revisit } = fillOptions(given, kind);
    return { ...given, tieBreak, revisit };
  }
  const { diagonal, heuristic } = fillOptions(given);
  const needsTens = diagonal !== 'never' || heuristic === 'euclidean';
  return {
    ...given,
    ...(needsTens && { costModel: given.costModel ?? 'textbook' }),
    // The checker holds a queue or a stack to one order only if that order is named.
    ...(hasScores(given) ? { tieBreak: given.tieBreak ?? 'reading' } : { order: triedDirections(given) }),
  };
}

/** The options of a sheet, which leave the search no choice. */
export function paperOptions(given: Options, kind: SpaceKind = 'maze'): Options {
  const options = withPaperDefaults(given, kind);
  const filled = fillOptions(options, kind);
  checkChoices(filled, kind);
  // No sheet words what iterative deepening may remember.
  if (kind === 'graph' && hasRounds(filled) && filled.revisit !== 'tree')
    throw new ClassroomError('not-on-paper', { name: 'revisit', value: filled.revisit, allowed: 'tree' });
  const refused = refusal(options, true, kind);
  if (refused) throw refused;
  checkNumbers(filled);
  return options;
}
