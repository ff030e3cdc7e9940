// Quoted names, which keep every character.
import { foldWidth } from '../source.js';

export const DOUBLE_QUOTED = /"(?:[^"\\\r\n]|\\.){0,10000}"/.source;
export const QUOTED = `${DOUBLE_QUOTED}|${DOUBLE_QUOTED.replaceAll('"', "'")}`;

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

export const unquote = (quoted: string): string =>
  quoted
    .slice(1, -1)
    .replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, code: string | undefined, mark: string) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[mark] ?? mark),
    );

/** Turns full-width and typographic characters into ASCII, but not within what `quoted` matches. */
export const foldOutside = (text: string, quoted: string): string =>
  text.replace(new RegExp(`${quoted}|([\\u0080-\\uffff]+)`, 'g'), (whole, wide?: string) =>
    wide ? foldWidth(wide.replace(/[\u200b\ufeff]/g, '')) : whole,
  );
