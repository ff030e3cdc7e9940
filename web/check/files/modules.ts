// The learner's other files that a program imports, and that those import in their turn.
import { isCompiled } from '../program/compiled/types.js';
import type { ProgramLanguage } from '../program/types.js';
import { follow } from './follow.js';
import { gatherIncludes } from './includes.js';
import { languageOfName } from './language.js';
import { type SyntaxNode, spelling, syntaxNodes } from './syntax.js';

export const MOST_MODULES = 200;

/** The modules that one statement may load, with their leading dots: `from .a import b` loads `.a`, and perhaps `.a.b`. */
function modulesNamed(source: string, statement: SyntaxNode): string[] {
  const names = [''];
  let origin: string | undefined;
  for (let node = statement.firstChild; node; node = node.nextSibling) {
    if (node.name === 'import' && statement.firstChild?.name === 'from') [origin] = names.splice(0, 1, '');
    else if (node.name === ',') names.unshift('');
    else if (['VariableName', '.', 'Ellipsis'].includes(node.name) && node.prevSibling?.name !== 'as')
      names[0] += spelling(source, node);
  }
  return origin === undefined ? names : names.map((name) => `${origin.replace(/[^.]$/, '$&.')}${name}`);
}

function pythonPaths(source: string, folder: string[]): string[] {
  const modules = syntaxNodes(source, 'python')
    .filter(({ name }) => name === 'ImportStatement')
    .flatMap((statement) => modulesNamed(source, statement));
  return modules.flatMap((module) => {
    const dots = module.length - module.replace(/^\.+/, '').length;
    const ups = Array<string>(Math.max(0, dots - 1)).fill('..');
    const path = follow(dots > 0 ? folder : [], [...ups, ...module.split('.')]) ?? [];
    const stems = path.map((_, index) => path.slice(0, index + 1).join('/'));
    return stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`]);
  });
}

function javascriptPaths(source: string, folder: string[]): string[] {
  const isSpecifier = ({ name, parent }: SyntaxNode) => {
    if (name !== 'String' || !parent) return false;
    if (['ImportDeclaration', 'ExportDeclaration', 'DynamicImport'].includes(parent.name)) return true;
    return (
      parent.name === 'ArgList' && !!parent.prevSibling && spelling(source, parent.prevSibling) === 'require'
    );
  };
  return syntaxNodes(source, 'javascript')
    .filter(isSpecifier)
    .flatMap((node) => {
      const specifier = spelling(source, node).slice(1, -1);
      const path = /^\.\.?(\/[^\\]*)?$/.test(specifier) && follow(folder, specifier.split('/'));
      if (!path) return [];
      const files = ['', '.js', '.mjs', '.cjs'].map((extension) => path.join('/') + extension);
      return [...files, [...path, 'index.js'].join('/')];
    });
}

/**
 * Sources by their paths from the program's folder, as `Request.files` takes them. `read` is asked once for each path
 * that an import could mean, and only for source files of that language. C and C++ also need the paths of the
 * `neighbours`, since nothing in a program names the sources that are linked with it.
 */
export function gatherModules(
  source: string,
  language: ProgramLanguage,
  read: (path: string) => string | undefined,
  neighbours: string[] = [],
): Record<string, string> {
  if (isCompiled(language)) return gatherIncludes(source, read, neighbours);
  const pathsIn = language === 'python' ? pythonPaths : javascriptPaths;
  const wanted = new Set(pathsIn(source, []));
  const modules: Record<string, string> = {};
  for (const path of wanted) {
    const text = languageOfName(path) === language ? read(path) : undefined;
    if (text === undefined) continue;
    modules[path] = text;
    for (const next of pathsIn(text, path.split('/').slice(0, -1))) wanted.add(next);
  }
  return modules;
}
