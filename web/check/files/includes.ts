// The other files of a program in C or C++: the headers that it includes, and the sources that go with them.
import { isCompiled } from '../program/compiled/types.js';
import { follow } from './follow.js';
import { languageOfName } from './language.js';

const COMMENTS = /\/\*[\s\S]*?\*\/|\/\/.*/g;

export const isHeader = (name: string): boolean => /\.(h|hh|hpp)$/i.test(name);

/** Whether a source in C or C++ is a program of its own. */
export const hasMain = (source: string): boolean =>
  /\b(?:_t)?main\s*\([^()]*\)\s*\{/.test(source.replace(COMMENTS, ''));

/** Each from the including file's folder, and then from the program's. */
function includedPaths(source: string, from: string): string[] {
  return [...source.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].flatMap(([, name]) =>
    [from.split('/').slice(0, -1), []].flatMap(
      (folder) => follow(folder, name.split(/[/\\]+/))?.join('/') ?? [],
    ),
  );
}

/** As `gatherModules`. A source belongs if it has no `main`, and includes one of the program's headers. */
export function gatherIncludes(
  source: string,
  read: (path: string) => string | undefined,
  neighbours: string[],
): Record<string, string> {
  const files: Record<string, string> = {};
  const asked = new Map<string, string | undefined>();
  // Windows lets a program spell a name in other capitals.
  const trueName = (path: string) =>
    neighbours.includes(path)
      ? path
      : (neighbours.find((name) => name.toLowerCase() === path.toLowerCase()) ?? path);
  const textOf = (path: string) => {
    const name = trueName(path);
    if (!asked.has(name)) asked.set(name, isCompiled(languageOfName(name)) ? read(name) : undefined);
    return asked.get(name);
  };
  const taken = () => Object.keys(files).map(trueName);
  function take(path: string): void {
    const text = path in files ? undefined : textOf(path);
    if (text === undefined) return;
    // A second copy would get past `#pragma once`.
    files[path] = trueName(path) === path ? text : `#include "${trueName(path)}"\n`;
    includedPaths(files[path], path).forEach(take);
  }
  includedPaths(source, '').forEach(take);
  for (let count = 0; count < taken().length; ) {
    count = taken().length;
    const headers = taken().filter(isHeader);
    const namesakes = headers.flatMap((header) =>
      ['.cpp', '.cc', '.c'].map((end) => header.replace(/\.\w+$/, end)),
    );
    for (const path of headers.length > 0 ? [...neighbours, ...namesakes].map(trueName) : []) {
      const text = isHeader(path) || taken().includes(path) ? undefined : textOf(path);
      if (text === undefined || text === source || hasMain(text)) continue;
      if (includedPaths(text, path).some((each) => headers.includes(trueName(each)))) take(path);
    }
  }
  return files;
}
