// Which searches can be set as homework: those whose every rule fits on a sheet, with numbers fit for a pencil.
import { traitsOf } from '../../model/algorithms.js';
import { differingOptions, fillOptions, triedDirections } from '../../model/options/options.js';
import { kebabCase, type SpaceKind } from '../../model/options/schema.js';
import type { Algorithm, Options } from '../../model/types.js';
import { refusal, withAlgorithm } from '../../solver/refusal.js';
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
export type PaperHeuristic = Exclude<(typeof PAPER_CHOICES.heuristic)[number], 'auto'>;
export type PaperTieBreak = (typeof PAPER_CHOICES.tieBreak)[number];

const HEAVIEST = 5;

/** A queue or a stack has no scores, and so no ties. */
export const hasScores = ({ algorithm = 'astar' }: Options): boolean =>
  !['queue', 'stack'].includes(traitsOf(algorithm).ranking);

export function usesEstimates({ algorithm = 'astar' }: Options): boolean {
  const { ranking, bound } = traitsOf(algorithm);
  return ranking === 'f' || ranking === 'h' || bound === 'f';
}

export const isGuided = (options: Options): boolean => usesEstimates(options) && options.heuristic !== 'zero';

/** A* and Dijkstra, whose steps depend on g and so on each cell's parent. */
export const seeksCheapest = ({ algorithm = 'astar' }: Options): boolean =>
  ['f', 'g'].includes(traitsOf(algorithm).ranking);

/**
 * For those two. A move costs its length times the price of the cell entered. If cells are taken by g alone, the first way into
 * one is therefore the cheapest, unless moves differ in length.
 */
export function canChangeParents(options: Options): boolean {
  const { diagonal, costModel } = fillOptions(options);
  return isGuided(options) || (diagonal !== 'never' && costModel !== 'moves');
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

/** The part of a set's settings that decides its searches. */
export type SetRules = {
  /** Left out for mazes. */
  kind?: 'graph';
  options: Options;
  /** More algorithms for each maze, after that of `options`. */
  also?: Algorithm[];
  /** Whether the mazes that are made have prices. */
  terrain?: boolean;
};

/** The first, and then the others in one order, however they were named. */
export function algorithmsOf({ options, also = [] }: SetRules): Algorithm[] {
  const place = (algorithm: Algorithm) => PAPER_CHOICES.algorithm.indexOf(algorithm as PaperAlgorithm);
  return [...new Set([options.algorithm ?? 'astar', ...[...also].sort((a, b) => place(a) - place(b))])];
}

/** One search to an algorithm. The later ones take as many of the first one's options as they can. */
function eachAlgorithm(rules: SetRules): Options[] {
  const { weight: _, ...unweighted } = rules.options;
  const others = algorithmsOf(rules).slice(1);
  return [rules.options, ...others.map((algorithm) => withAlgorithm(unweighted, algorithm))];
}

/** Whether the rules leave A* or Dijkstra no way to change a parent. */
const keepsParents = (rules: SetRules): boolean =>
  eachAlgorithm(rules).some((options) => seeksCheapest(options) && !canChangeParents(options));

/** The options that were given, and the diagonals that terrain brings where no parent could change without them. */
export function givenOptions(rules: SetRules): Options {
  const { options, terrain } = rules;
  const needsDiagonals = terrain && options.diagonal === undefined && keepsParents(rules);
  return needsDiagonals ? { ...options, diagonal: 'no-corners' } : options;
}

/** Whether terrain was asked for under rules by which it cannot make every search change a parent. */
export const hasIdleTerrain = (rules: SetRules): boolean =>
  Boolean(rules.terrain) && keepsParents({ ...rules, options: givenOptions(rules) });

/** The options of each sheet of one maze or graph. They have the same moves, at the same costs. */
export function searchesOf(rules: SetRules): Options[] {
  const { kind, terrain } = rules;
  if (kind && (terrain || algorithmsOf(rules).length > 1)) throw new ClassroomError('mazes-only');
  const [given, ...others] = eachAlgorithm({ ...rules, options: givenOptions(rules) });
  const first = paperOptions(given, kind);
  const { costModel } = first;
  return [first, ...others.map((options) => paperOptions({ ...options, ...(costModel && { costModel }) }))];
}
