import { type ErrorCode, MazeError } from './errors.js';
import {
  ALGORITHMS,
  type Algorithm,
  COST_MODELS,
  DIAGONALS,
  HEURISTICS,
  MISTAKES,
  type Options,
  type Point,
  TIE_BREAKS,
} from './types.js';
import { checkChoice, checkList, quote } from './validate.js';
import { core } from './wasm.js';

export const DEFAULT_OPTIONS: Readonly<Required<Options>> = {
  algorithm: 'astar',
  diagonal: 'never',
  costModel: 'exact',
  heuristic: 'auto',
  weight: 1,
  tieBreak: 'last',
  mistakes: [],
  nearest: false,
};

export const OPTION_NAMES = Object.keys(DEFAULT_OPTIONS) as (keyof Options)[];

/** Checks each value and fills in the defaults. Other properties are left for the caller to judge. */
export function fillOptions(options: Options): Required<Options> {
  const {
    algorithm = DEFAULT_OPTIONS.algorithm,
    diagonal = DEFAULT_OPTIONS.diagonal,
    costModel = DEFAULT_OPTIONS.costModel,
    heuristic = DEFAULT_OPTIONS.heuristic,
    weight = DEFAULT_OPTIONS.weight,
    tieBreak = DEFAULT_OPTIONS.tieBreak,
    mistakes = DEFAULT_OPTIONS.mistakes,
    nearest = DEFAULT_OPTIONS.nearest,
  } = options;
  if (!Number.isFinite(weight) || weight < 0) {
    throw new MazeError('bad-number', { name: 'weight', value: quote(weight) });
  }
  for (const mistake of checkList('mistakes', mistakes)) checkChoice('mistakes', mistake, MISTAKES);
  return {
    algorithm: checkChoice('algorithm', algorithm, ALGORITHMS),
    diagonal: checkChoice('diagonal', diagonal, DIAGONALS),
    costModel: checkChoice('costModel', costModel, COST_MODELS),
    heuristic: checkChoice('heuristic', heuristic, HEURISTICS),
    weight,
    tieBreak: checkChoice('tieBreak', tieBreak, TIE_BREAKS),
    mistakes: MISTAKES.filter((mistake) => mistakes.includes(mistake)),
    nearest: checkChoice('nearest', nearest, [false, true]),
  };
}

let lastGiven: Options | undefined;
let lastFilled = DEFAULT_OPTIONS;

/**
 * `fillOptions`, giving the same object again for the same options. Programs ask many queries with one
 * setting, and until the engine has optimised this module, checking it takes as long as a short search.
 */
export function recallOptions(options: Options): Readonly<Required<Options>> {
  const { algorithm, diagonal, costModel, heuristic, weight, tieBreak, mistakes, nearest } = options;
  const isSame =
    lastGiven !== undefined &&
    algorithm === lastGiven.algorithm &&
    diagonal === lastGiven.diagonal &&
    costModel === lastGiven.costModel &&
    heuristic === lastGiven.heuristic &&
    weight === lastGiven.weight &&
    tieBreak === lastGiven.tieBreak &&
    nearest === lastGiven.nearest &&
    // A list could have been changed in place.
    mistakes === undefined &&
    lastGiven.mistakes === undefined;
  if (!isSame) {
    const given = { algorithm, diagonal, costModel, heuristic, weight, tieBreak, mistakes, nearest };
    lastFilled = fillOptions(given);
    lastGiven = given;
  }
  return lastFilled;
}

let inbox = new Float64Array();
let sentOptions: Options | undefined;

/** Leaves the options, and any ends, where wasm/search.cpp reads them. */
export function sendQuery(options: Readonly<Required<Options>>, ends: readonly Point[] = []): void {
  // The view's length drops to 0 when memory grows. Opening it again keeps what it holds.
  if (inbox.length !== 8 + 2 * ends.length) inbox = core().openInbox(8 + 2 * ends.length);
  if (options !== sentOptions) {
    sentOptions = options;
    inbox.set([
      ALGORITHMS.indexOf(options.algorithm),
      DIAGONALS.indexOf(options.diagonal),
      COST_MODELS.indexOf(options.costModel),
      HEURISTICS.indexOf(options.heuristic),
      options.weight,
      TIE_BREAKS.indexOf(options.tieBreak),
      options.mistakes.reduce((bits, mistake) => bits | (1 << MISTAKES.indexOf(mistake)), 0),
      Number(options.nearest),
    ]);
  }
  for (let index = 0; index < ends.length; index++) {
    inbox[8 + 2 * index] = ends[index].x;
    inbox[9 + 2 * index] = ends[index].y;
  }
}

/** By the Refusal enum in core/search/support.hpp: the error, and the option to blame. */
const REFUSALS: readonly (readonly [ErrorCode, (keyof Options)?] | undefined)[] = [
  undefined,
  ['uneven-terrain'],
  ['unsupported-diagonal'],
  ['unsupported-heuristic', 'heuristic'],
  ['unsupported-weight', 'weight'],
  ['unsupported-tie-break', 'tieBreak'],
  ['unsupported-mistakes', 'mistakes'],
  ['overestimating-heuristic', 'heuristic'],
];

export function refusalError(reason: number, { algorithm }: Required<Options>): MazeError | undefined {
  const refused = REFUSALS[reason];
  return refused && new MazeError(refused[0], { algorithm });
}

/** Why the algorithm cannot honour these options, if it cannot. */
export function refusal(options: Options, evenTerrain: boolean): MazeError | undefined {
  const filled = fillOptions(options);
  sendQuery(filled);
  return refusalError(core().refusal(evenTerrain), filled);
}

/** The options without any heuristic, weight, tie-break or mistakes that the algorithm cannot take. */
export function adaptOptions(options: Options): Options {
  sendQuery(fillOptions(options));
  const culprit = REFUSALS[core().refusal(true)]?.[1];
  if (!culprit) return options;
  const { [culprit]: _dropped, ...rest } = options;
  return adaptOptions(rest);
}

export const withAlgorithm = (options: Options, algorithm: Algorithm): Options =>
  adaptOptions({ ...options, algorithm });

const FLAGS: Record<string, boolean> = { '': true, true: true, 1: true, false: false, 0: false };

function valueFromText(name: keyof Options, text: string): unknown {
  if (name === 'mistakes') return text.split(/[\s,]+/).filter(Boolean);
  if (name === 'nearest') return Object.hasOwn(FLAGS, text) ? FLAGS[text] : text === name || text;
  if (name === 'weight') return text !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
  return text;
}

/** Reads options as attributes, flags and links spell them. Names may be in camel or kebab case. */
export function optionsFromText(entries: Iterable<readonly [string, string]>): Options {
  const options: Record<string, unknown> = {};
  for (const [spelled, text] of entries) {
    const name = OPTION_NAMES.find((each) => each.toLowerCase() === spelled.replace('-', '').toLowerCase());
    if (!name) {
      throw new MazeError('unknown-option', { name: spelled.slice(0, 40), allowed: OPTION_NAMES.join(', ') });
    }
    options[name] = valueFromText(name, text.trim());
  }
  fillOptions(options);
  return options;
}

/** The options that differ from their defaults. */
export function optionsToText(options: Options): [keyof Options, string][] {
  const filled = fillOptions(options);
  return OPTION_NAMES.map((name): [keyof Options, string] => [name, String(filled[name])]).filter(
    ([name, text]) => text !== String(DEFAULT_OPTIONS[name]),
  );
}
