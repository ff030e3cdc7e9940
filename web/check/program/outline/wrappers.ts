// A script often keeps all its code in one function: one that is called at once, or when its page has loaded.
import { type AnyNode, type Program, parse } from 'acorn';
import { outlineOf } from './script.js';
import { isFunction, nodesIn } from './syntax.js';

const lengthOf = ({ start, end }: AnyNode) => end - start;
const blanked = (text: string) => text.replace(/[^\r\n]/g, ' ');

/** The text with blanks for that function's head and tail, if the file has no routines outside it. */
export function unwrapped(tree: Program, source: string): string | undefined {
  const [top] = [...tree.body].sort((a, b) => lengthOf(b) - lengthOf(a));
  if (top?.type !== 'ExpressionStatement') return undefined;
  const { routines } = outlineOf(tree);
  const [wrapper] = nodesIn(top)
    .filter(isFunction)
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  if (routines.some(({ name }) => name !== 'onload') || wrapper?.body.type !== 'BlockStatement')
    return undefined;
  const { start, end, body } = wrapper.body;
  const last = body.at(-1);
  const until = last?.type === 'ReturnStatement' ? last.start : end - 1;
  const inner = [
    source.slice(0, top.start),
    `;${blanked(source.slice(top.start + 1, start + 1))}`,
    source.slice(start + 1, until),
    `${blanked(source.slice(until, top.end - 1))};`,
    source.slice(top.end),
  ].join('');
  try {
    // The body of a mere `forEach` has no search of its own.
    const { routines } = outlineOf(parse(inner, { ecmaVersion: 'latest' }));
    return routines.some(({ loops }) => loops) ? inner : undefined;
  } catch {
    // It returns early, waits, or declares a name that is also outside it.
    return undefined;
  }
}
