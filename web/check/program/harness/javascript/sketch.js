// What a p5.js sketch expects: its arithmetic, and a `draw` that is called again and again.
import { watch } from './surroundings.js';

class Vector {
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  copy() {
    return new Vector(this.x, this.y);
  }

  equals(/** @type {Vector} */ other) {
    return this.dist(other) === 0;
  }

  dist(/** @type {Vector} */ other) {
    return Math.hypot(this.x - other.x, this.y - other.y);
  }
}

const { abs, ceil, floor, max, min, pow, round, sqrt } = Math;

export const SKETCH_NAMES = {
  ...{ abs, ceil, floor, max, min, pow, round, sqrt },
  createVector: (x = 0, y = 0) => new Vector(x, y),
  sq: (/** @type {number} */ x) => x * x,
  dist: (/** @type {number[]} */ ...[x1, y1, x2, y2]) => Math.hypot(x1 - x2, y1 - y2),
  // Chance only lays out a sketch's own maze, which is replaced.
  random: (from = 1, to = 0) => (from + to) / 2,
};

/**
 * Puts the start in the open list, as `setup` would, and steps until the search is over: it says so, it answers
 * otherwise than at first, the goal has left the list, or the list stays as it was.
 * @type {(step: () => any, open: () => any[], start: any, goal: unknown) => unknown}
 */
export function stepThrough(step, open, start, goal) {
  if (open().length === 0) {
    for (const name of Object.keys(start)) if (start[name] === Infinity) start[name] = 0;
    open().push(start);
  }
  const answers = new Set();
  for (;;) {
    const before = [...open()];
    const value = step();
    const after = open();
    const isStill = after.length === before.length && after.every((cell, at) => cell === before[at]);
    const hasAnswered = watch.isDone || value instanceof Object || answers.add(value).size > 1;
    if (hasAnswered || isStill || (before.includes(goal) && !after.includes(goal))) return value;
  }
}
