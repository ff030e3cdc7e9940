import { fill, type Language } from '../../language/catalogue.js';
import { BASICS } from './basics.js';
import { BEYOND } from './beyond.js';
import { type Lesson, quotedNumber } from './cue.js';
import { GRAPHS } from './graphs.js';
import { en } from './texts/en.js';
import { lessonText } from './texts/index.js';

export const LESSONS: Record<string, Lesson> = { ...BASICS, ...BEYOND, ...GRAPHS };

/** A piece of a paragraph: `[text](name)` calls up a cue, `**text**` a new term, and backticks hold code. */
export type ProsePiece =
  { kind: 'plain' | 'term' | 'code'; text: string } | { kind: 'cue'; text: string; cue: string };

export const textOf = (key: string, language: Language): string =>
  lessonText(language)(key as keyof typeof en);

const unbreakSums = (text: string) => text.replace(/ ([=+]) /g, '\u00a0$1\u00a0');

function toPieces(paragraph: string): ProsePiece[] {
  return paragraph.split(/(\[[^\]]+\]\(\w+\)|\*\*.+?\*\*(?!\*)|`.+?`)/).map((part, index) => {
    if (index % 2 === 0) return { kind: 'plain', text: unbreakSums(part) };
    if (part.startsWith('`')) return { kind: 'code', text: part.slice(1, -1) };
    if (part.startsWith('*')) return { kind: 'term', text: part.slice(2, -2) };
    const [text, cue] = part.slice(1, -1).split('](');
    return { kind: 'cue', text, cue };
  });
}

/** A lesson's paragraphs, with their numbers freshly from the solver. */
export function paragraphsOf(id: string, language: Language): ProsePiece[][] {
  const number = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  const keys = Object.keys(en).filter((key) => key.replace(/\.\d+$/, '') === id);
  return keys.map((key) => {
    const text = textOf(key, language);
    const quoted = [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => [
      name,
      number.format(quotedNumber(LESSONS[id], name)),
    ]);
    return toPieces(fill(text, Object.fromEntries(quoted)));
  });
}
