// A JavaScript program and the learner's files that it imports, read and made ready for the harness.
import { type Literal, type Program, parse } from 'acorn';
import type { Thrown } from '../thrown.js';
import type { Outline } from '../wire.js';
import { rewritten } from './rewrite.js';
import { outlineOf } from './script.js';
import { unwrapped } from './wrappers.js';

const ENDINGS = ['', '.js', '.mjs', '.cjs', '/index.js'];

function parseEither(source: string): Program {
  const options = { ecmaVersion: 'latest', locations: true, allowImportExportEverywhere: true } as const;
  try {
    return parse(source, { ...options, sourceType: 'module' });
  } catch {
    // Old scripts use what modules forbid, such as a function that is declared twice.
    return parse(source, options);
  }
}

function joined(importer: string, specifier: string): string {
  const steps = importer.split('/').slice(0, -1);
  for (const step of specifier.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** The program is the file with a blank path. */
export function readScripts(
  texts: Record<string, string>,
): { outline: Outline; files: Record<string, string> } | { thrown: Thrown } {
  const files: Record<string, string> = {};
  const outline: Outline = { routines: [], statements: [], bases: {}, imports: [] };
  const paths = new Set(['']);
  for (const path of paths) {
    let source = texts[path].replace(/^#!/, '//');
    let tree: Program;
    try {
      tree = parseEither(source);
      const inner = unwrapped(tree, source);
      if (inner) [source, tree] = [inner, parseEither(inner)];
    } catch (error) {
      const message = String(error).replace(/ \(\d+:\d+\)$/, '');
      const line = (error as { loc?: { line: number } }).loc?.line;
      return { thrown: path ? { message: `${path}:${line}: ${message}` } : { message, line } };
    }
    const resolve = ({ value }: Literal) => {
      const candidates = /^\.\.?\//.test(`${value}`) ? ENDINGS.map((end) => joined(path, value + end)) : [];
      const found = candidates.find((each) => Object.hasOwn(texts, each));
      if (found) paths.add(found);
      return found ?? `${value}`;
    };
    files[path] = rewritten(tree, source, path, resolve);
    const { routines, statements, bases } = outlineOf(tree);
    // The program's own routines come last, as they hide any of the same name.
    outline.routines.unshift(...routines.map((routine) => (path ? { ...routine, file: path } : routine)));
    outline.bases = { ...bases, ...outline.bases };
    if (path) outline.imports.push(path);
    else outline.statements = statements;
  }
  return { outline, files };
}
