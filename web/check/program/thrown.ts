import type { Language } from '../../language/catalogue.js';
import { programText } from './texts/index.js';

/** An exception, or the loop that was stopped. Lines count from 1. */
export type Thrown = { message: string; line?: number };

export function describeThrown({ message, line }: Thrown, language: Language): string[] {
  if (!line) return message ? [message] : [];
  return [programText(language)(message ? 'line.thrown' : 'line.stopped', { line, message })];
}
