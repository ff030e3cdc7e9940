// Why a run stopped, in words and at its line.
import type { Language } from '../../../language/catalogue.js';
import type { Ending } from '../piped/index.js';
import { bytesAsText } from './bytes.js';
import { thrownAt } from './diagnostics.js';
import { spotFinder } from './places.js';
import { compiledTexts } from './texts/index.js';
import type { Run, Stop, Toolchain } from './types.js';

/** As the engines and the C++ library word them. */
const TRAPS = [
  [/call stack|too much recursion/i, 'recursion'],
  [/by zero/i, 'division'],
  [/bad_alloc|bad_array|length_error|out of memory/i, 'memory'],
  [/memory access|index out of bounds$|out of bounds memory|signature|table/i, 'pointer'],
] as const;

function wordsFor({ kind, detail }: Stop, errors: string, language: Language): string {
  const text = compiledTexts(language);
  if (kind === 'endless') return '';
  if (kind !== 'trap') return text(kind, { detail: bytesAsText(detail) });
  // The library's checks and `assert` say what is wrong, and then trap.
  const complaint = /unreachable/i.test(detail) ? bytesAsText(errors).trim().split('\n').at(-1) : undefined;
  const [, known] = TRAPS.find(([words]) => words.test(complaint ?? detail)) ?? [];
  if (known && (!complaint || known === 'memory')) return text(known);
  const gist = complaint?.replace(
    /^\S+: libc\+\+ Hardening .* failed: | was thrown in -fno-exceptions mode| \(own\/.*/g,
    '',
  );
  return text('crash', { detail: gist || detail });
}

export function failureReader(binary: string, toolchain: Toolchain, language: Language) {
  const find = spotFinder(binary, toolchain);
  return async ({ stop, errors }: Run): Promise<Ending['failure']> => {
    if (!stop || (stop.kind === 'exit' && stop.detail === '0')) return {};
    const { spot, isInLibrary } = await find(stop.places);
    const thrown = thrownAt(spot, wordsFor(stop, errors, language));
    if (stop.kind === 'endless') return { hung: true, thrown };
    // Either is how many programs say that there is no path.
    const deliberate = stop.kind === 'exit' || (stop.kind === 'uncaught' && !isInLibrary);
    return { thrown: { ...thrown, deliberate } };
  };
}
