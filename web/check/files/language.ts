// The language of a program: from its file's name, or for pasted text from the parser that reads it best.
import type { ProgramLanguage } from '../program/types.js';
import { syntaxNodes } from './syntax.js';

export const LANGUAGE_BY_EXTENSION: Record<string, ProgramLanguage> = {
  '.py': 'python',
  '.ipynb': 'python',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.c': 'c',
  '.cpp': 'cpp',
  '.cc': 'cpp',
  '.cxx': 'cpp',
  '.h': 'cpp',
  '.hh': 'cpp',
  '.hpp': 'cpp',
};

/** Enough to tell, and a parser is slow in a language that is not its own. */
const SAMPLE_LENGTH = 20_000;
/** A slip or two leaves a program in its language. C# and Java have an error at every declaration. */
const MOST_ERRORS_A_LINE = 0.2;
/** C too is taken for C++, and is compiled as C if that fails. */
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*(<[\w./+]+>|"[^"\n]+\.\w+")/m;

export const languageOfName = (name: string): ProgramLanguage | undefined =>
  Object.entries(LANGUAGE_BY_EXTENSION).find(([extension]) => name.toLowerCase().endsWith(extension))?.[1];

export function languageOfSource(source: string): ProgramLanguage | 'other' {
  const sample = source.slice(0, SAMPLE_LENGTH).replace(/\r\n?/g, '\n').trim();
  const [python, javascript] = [syntaxNodes(sample, 'python'), syntaxNodes(sample, 'javascript')];
  // An error at the very end only shows that the text was cut short.
  const [inPython, inJavaScript] = [python, javascript].map(
    (nodes) => nodes.filter(({ type, from }) => type.isError && from < sample.length).length,
  );
  const bearable = MOST_ERRORS_A_LINE * sample.split('\n').length;
  if (INCLUDE.test(sample.replace(/"""[\s\S]*?"""/g, ''))) return 'cpp';
  if (inJavaScript < inPython) return inJavaScript <= bearable ? 'javascript' : 'other';
  // Python that has lost its indentation is full of errors too.
  return inPython <= bearable || python.some(({ name }) => name === 'def') ? 'python' : 'other';
}
