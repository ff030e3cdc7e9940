import type { Language, Values } from '../language/catalogue.js';
import type { en } from './texts/errors/en.js';
import { errorText } from './texts/errors/index.js';

/** An error whose texts are in its owner's catalogue. */
export type Worded = { inWords(language: Language): string };

/** A MazeError or a `Worded` error in the reader's language, and anything else as it is. */
export function describeError(error: unknown, language: Language): string {
  if (!(error instanceof Error)) return String(error);
  if ('inWords' in error) return (error as Worded).inWords(language);
  const { name, code, details } = error as Error & { code: keyof typeof en; details: Values };
  return (name === 'MazeError' && errorText(language)(code, details)) || error.message;
}
