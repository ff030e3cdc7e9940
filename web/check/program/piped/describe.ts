// A layout, and a run under it, in words.
import type { Language } from '../../../language/catalogue.js';
import type { Exchange } from './runs.js';
import { en } from './texts/en.js';
import { pipedText } from './texts/index.js';

/** For a part of a layout, such as `inputSize`, or for one of its values, such as `inputSize.side`. */
export const layoutWordsFor = (key: string, language: Language): string | undefined =>
  key in en ? pipedText(language)(key as keyof typeof en) : undefined;

export function describeExchange(
  { exchange }: { verdict: string; exchange?: Exchange },
  language: Language,
): { label: string; text: string }[] {
  const text = pipedText(language);
  const parts = ['sent', 'received'] as const;
  return exchange
    ? parts.map((part) => ({ label: text(part), text: exchange[part] || text('silence') }))
    : [];
}
