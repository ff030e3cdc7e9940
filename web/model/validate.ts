// The wasm turns NaN and fractions into other numbers without a word, so everything is checked here first.
import { MazeError } from './errors.js';

type Point = { x: number; y: number };

/** A value as an error message shows it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return '[…]';
  return typeof value === 'object' && value !== null ? '{…}' : String(value).slice(0, 40);
}

export function checkChoice<T>(name: string, value: unknown, allowed: readonly T[]): T {
  if (allowed.includes(value as T)) return value as T;
  throw new MazeError('bad-choice', { name, value: quote(value), allowed: allowed.join(', ') });
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new MazeError('bad-integer', { name, value: quote(value), min, max });
}

export const checkStep = (step: unknown): number => checkInteger('step', step, 0, Number.MAX_SAFE_INTEGER);

export function checkList(name: string, value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw new MazeError('bad-list', { name, value: quote(value) });
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') throw new MazeError('bad-function', { name, value: quote(value) });
}

/** Returns a copy. */
export function checkPoint(name: string, value: unknown, size: { width: number; height: number }): Point {
  const { x, y } = (value ?? {}) as Point;
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    const isPair = x !== undefined || y !== undefined;
    throw new MazeError('bad-point', { name, value: isPair ? `(${quote(x)}, ${quote(y)})` : quote(value) });
  }
  const { width, height } = size;
  if (x < 0 || y < 0 || x >= width || y >= height) {
    throw new MazeError('off-grid', { name, x, y, width, height });
  }
  return { x, y };
}

export function checkKeys(object: unknown, allowed: readonly string[]): void {
  if (typeof object !== 'object' || object === null || Array.isArray(object)) {
    throw new MazeError('bad-query', { value: quote(object) });
  }
  for (const name in object) {
    if (!allowed.includes(name) && Object.hasOwn(object, name)) {
      throw new MazeError('unknown-option', { name: name.slice(0, 40), allowed: allowed.join(', ') });
    }
  }
}
