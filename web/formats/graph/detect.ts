// Tells a graph's text from a maze's, without the readers of either.
import { foldWidth, withoutFence } from '../source.js';

const HEAD = 20_000;

/** Whether the text is plainly a graph. A bare table of numbers is not: it is a maze as well. */
export function looksLikeGraph(text: string): boolean {
  const lines = foldWidth(withoutFence(text.slice(0, HEAD))).split(/[\r\n]+/);
  return lines.some((line) => /^\s*(?:h|nodes) ?:|^\s*[^\s#]+ (?:->|-) \S+ [\d.]+\s*$/.test(line));
}
