// What words and names say a cell is.
import { MEANINGS, NEGATION, NEUTRAL } from './words.js';

/** A floor whose symbol is a number costs that number, unless a key calls it floor. */
export type CellRole = 'wall' | 'floor' | 'start' | 'goal';

const MEANING = new RegExp(
  Object.entries(MEANINGS)
    .map(([role, words]) => `(?<${role}>${words})`)
    .join('|'),
  'giu',
);

/** Undefined where the words are unknown, or name several roles. */
export function roleOf(words: string): CellRole | undefined {
  const found = [...words.matchAll(MEANING)].map(({ groups = {} }) =>
    Object.keys(groups).find((role) => groups[role]),
  );
  // In "obstacle-free" and "free of walls", free is the negation.
  if (found.includes('wall') && /-free|free of/i.test(words)) return 'floor';
  const ends = found.filter((role) => role === 'start' || role === 'goal');
  const [role, other] = new Set(ends.length > 0 ? ends : found) as Set<CellRole>;
  if (other) return undefined;
  if (!NEGATION.test(words.replace(MEANING, ' '))) return role;
  return role === 'wall' ? 'floor' : role === 'floor' ? 'wall' : undefined;
}

/** The role that a name or a label is of, with nothing else: `CELL_WALL` and "wall tile", but not `wallCount`. */
export function roleOfName(name: string): CellRole | undefined {
  const words = name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');
  const rest = words.replace(MEANING, ' ').replace(NEUTRAL, ' ').replace(NEGATION, ' ');
  return /\p{L}/u.test(rest) ? undefined : roleOf(words);
}
