import type { Language } from '../../language/catalogue.js';
import { programText } from './texts/index.js';

/** An exception, or the loop that was stopped. Lines count from 1, and so do a notebook's cells. */
export type Thrown = { message: string; line?: number; cell?: { number: number; line: number } };

export function describeThrown({ message, line, cell }: Thrown, language: Language): string[] {
  if (!line) return message ? [message] : [];
  const t = programText(language);
  return [
    t(message ? 'line.thrown' : 'line.stopped', { line, message }),
    ...(cell ? [t('line.cell', cell)] : []),
  ];
}
