// Checks a game's rules before the core sees them.
import { MazeError } from '../model/errors.js';
import type { GameRules, Options } from '../model/types.js';
import { checkInteger, checkList, checkPoint, quote } from '../model/validate.js';
import type { SentRules } from './wasm/wire.js';

export const GAME_RULE_NAMES = ['blocked', 'prices', 'turnCost', 'maxCost', 'maxExpanded'];

/** As in core/grid/rules/amount.hpp. */
const DEAREST = 1_000_000;
const CHEAPEST_PRICE = 0.001;

function checkAmount(name: string, value: unknown, min: number): number {
  if (typeof value === 'number' && value >= min && value <= DEAREST) return value;
  throw new MazeError('bad-amount', { name, value: quote(value), min, max: DEAREST });
}

/** Infinity bars the way. */
export const checkCostOrBar = (name: string, value: unknown, min = 0): number =>
  value === Infinity ? value : checkAmount(name, value, min);

export function checkLimit(name: string, value: unknown): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw new MazeError('bad-number', { name, value: quote(value) });
}

function checkPrices(prices: unknown): SentRules['prices'] {
  // A Map has no entries of this kind, and would pass for no prices.
  if (typeof prices !== 'object' || prices === null || prices instanceof Map || prices instanceof Set)
    throw new MazeError('bad-prices', { value: quote(prices) });
  return Object.entries(prices).map(([key, price]) => [
    checkInteger('prices key', String(Number(key)) === key ? Number(key) : key, 0, 255),
    checkCostOrBar(`prices[${key}]`, price, CHEAPEST_PRICE),
  ]);
}

/** Reading five absent fields would take a third as long as a short search. The walk would miss a class's getters. */
function mayHaveRules(query: object): boolean {
  for (const name in query) if (GAME_RULE_NAMES.includes(name)) return true;
  return Object.getPrototypeOf(query) !== Object.prototype;
}

/** Undefined only if the query has none. */
export function checkGameRules(
  query: GameRules,
  size: { width: number; height: number },
): SentRules | undefined {
  if (!mayHaveRules(query)) return undefined;
  const { blocked = [], prices = {}, turnCost = 0, maxCost = Infinity, maxExpanded = Infinity } = query;
  return {
    blocked: Array.from(checkList('blocked', blocked), (each) => checkPoint('blocked', each, size)),
    prices: checkPrices(prices),
    turnCost: checkAmount('turnCost', turnCost, 0),
    maxCost: checkLimit('maxCost', maxCost),
    maxExpanded:
      maxExpanded === Infinity
        ? maxExpanded
        : checkInteger('maxExpanded', maxExpanded, 0, Number.MAX_SAFE_INTEGER),
  };
}

/** Names the algorithm, and the option with which it cannot honour the rule, if there is one. */
export function ruleRefusal(
  name: string,
  { algorithm, revisit, mistakes, nearest }: Required<Options>,
): MazeError {
  const otherwise = revisit === 'tree' ? "revisit: 'tree'" : mistakes.length > 0 && 'mistakes';
  const option = name === 'maxExpanded' ? nearest && 'nearest' : otherwise;
  return new MazeError('unsupported-rule', {
    name,
    algorithm: option ? `${algorithm} (${option})` : algorithm,
  });
}
