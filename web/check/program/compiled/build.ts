// From a program's sources to WebAssembly, as leniently as the compilers that students use.
import type { Thrown } from '../thrown.js';
import { textAsBytes } from './bytes.js';
import { compileErrors, errorBlocks, MAIN_PATH, OWN_FOLDER, spotIn } from './diagnostics.js';
import { HEADERS_FOLDER, suppliedHeaders } from './headers.js';
import exceptions from './runtime/exceptions.cc?raw';
import support from './runtime/support.cc?raw';
import type { CompiledLanguage, Toolchain, ToolResult } from './types.js';

type Files = Record<string, string>;
type Built = { binary: string } | { errors: Thrown[] };

/** Leaves room for the interpreter around it, within the sandbox's 768 MB. */
const MOST_MEMORY_BYTES = 512 * 2 ** 20;
const STACK_BYTES = 16 * 2 ** 20;

/** Clang tells of one ambiguous name in a statement. */
const MOST_ATTEMPTS = 5;

const words = (text: string) => text.trim().split(/\s+/);

/** Unoptimised, as in a student's own debug build: an optimiser makes a slip do things that they never saw. */
const FLAGS = words(`
  -emit-llvm -O0 -w -gline-tables-only -ferror-limit=200 -fno-caret-diagnostics -fno-color-diagnostics
  -fsanitize=array-bounds,null -fsanitize-recover=all
  -Xclang -fsanitize-coverage-type=2 -Xclang -fsanitize-coverage-trace-pc -Xclang -fsanitize-coverage-no-prune
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -I${OWN_FOLDER} -I${HEADERS_FOLDER} -include prelude.h
  -Wno-return-mismatch`);
const LANGUAGE_FLAGS = {
  c: words(`-xc -std=gnu17 -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
    -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types`),
  cpp: words(`-xc++ -std=gnu++17 -fno-char8_t -fms-extensions -fno-strict-return -Wno-c++11-narrowing -Wno-register
    -Wno-address-of-temporary -Wno-reserved-user-defined-literal -Wno-non-pod-varargs
    -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR`),
};
/** The linker makes the code, since an object file would spell out every zero of a large array. */
const LINK_FLAGS = words(`
  -flto -O0 -Wl,--lto-O0,--lto-CGO0
  -lwasi-emulated-process-clocks -lwasi-emulated-signal -lc-printscan-long-double -Wl,--allow-undefined-file=checks
  -Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MOST_MEMORY_BYTES}`);
/** Without the last, LLVM takes the counting of branches in a `catch` for a mistake, and cuts the handler off there. */
const LINK_EXCEPTIONS = ['-wasm-enable-eh', '-exception-model=wasm', '-disable-cleanups'].map(
  (flag) => `-Wl,-mllvm,${flag}`,
);
/** machine.js has them. */
const CHECKS = '__ubsan_handle_out_of_bounds\n__ubsan_handle_type_mismatch_v1\n';

const NAME_CLASH = /symbol type mismatch|duplicate symbol/;
/** The commonest such variables, which are worth foreseeing. */
const LIKELY_CLASH = /^(?=\S).*\b(open|close)\s*[[;=,]/m;

const OLD_MAIN = /^([ \t]*)(?:void\s+|int\s+(?=_tmain))?(?:_t)?main(?=\s*\([^()]*\)\s*(?:\/\/.*\s*)?\{)/m;

/** Keeps every line where it is. */
const withStandardMain = (source: string) =>
  source.replace(OLD_MAIN, (old, indent) => `${indent}int${old.replace(/[^\n]/g, '')} main`);

/** A global `size` or `data` meets names that `std` has gained since the student's compiler. Theirs is meant. */
function withOwnNames(files: Files, messages: string): Files {
  const spots = errorBlocks(messages)
    .filter((block) => /reference to '\w+' is ambiguous/.test(block) && /name lookup is '\w+'/.test(block))
    .flatMap((block) => spotIn(block.split('\n')[0]) ?? [])
    .sort((a, b) => b.column - a.column);
  const changed = { ...files };
  for (const { path, line, column } of spots) {
    const lines = changed[path]?.split('\n');
    if (!lines || lines[line - 1].slice(0, column - 1).endsWith('::') || lines[line - 1][column - 1] === ':')
      continue;
    lines[line - 1] = `${lines[line - 1].slice(0, column - 1)}::${lines[line - 1].slice(column - 1)}`;
    changed[path] = lines.join('\n');
  }
  return changed;
}

/** Searches call their lists `open` and `close`, as the C library does two functions. So variables get a prefix. */
function withOwnVariables(units: Files): Files {
  const definitions = Object.values(units)
    .join('\n')
    .matchAll(/^@([a-z]\w*) = (?!external|extern_weak)/gm);
  const names = new Set(Array.from(definitions, ([, name]) => name));
  const renamed = (unit: string) =>
    unit.replace(/"[^"]*"|@([\w.]+)/g, (text, name) => (names.has(name) ? `@own.${name}` : text));
  return Object.fromEntries(Object.entries(units).map(([path, unit]) => [path, renamed(unit)]));
}

/** The sources that are compiled beside the main one: those that no file includes. */
function otherUnits(paths: string[], code: string): string[] {
  const included = [...code.matchAll(/#\s*include\s*"(?:[^"]*[/\\])?([^"]+)"/g)].map(
    ([, name]) => `/${name}`,
  );
  return paths.filter(
    (path) => /\.(c|cc|cpp|cxx)$/i.test(path) && !included.some((name) => path.endsWith(name)),
  );
}

/** Only a unit that is written out as text can have its variables renamed, and that takes three times as long. */
async function buildAs(
  texts: Files,
  language: CompiledLanguage,
  toolchain: Toolchain,
  renames: boolean,
): Promise<Built> {
  const code = Object.values(texts).join('\n');
  const [form, suffix] = renames ? ['-S', 'll'] : ['-c', 'bc'];
  let files: Files = suppliedHeaders(code);
  for (const [path, text] of Object.entries(texts))
    files[path ? `${OWN_FOLDER}/${path}` : MAIN_PATH] = textAsBytes(withStandardMain(text));
  const others = otherUnits(Object.keys(files), code);
  const throws = language === 'cpp' && /\b(try|throw)\b/.test(code);
  const exceptionFlag = throws ? '-fwasm-exceptions' : '-fno-exceptions';

  async function compileUnit(path: string, output: string): Promise<ToolResult> {
    const flags = LANGUAGE_FLAGS[language === 'c' || /\.c$/.test(path) ? 'c' : 'cpp'];
    // Other libraries' headers bring in more of each other, and programs rely on it.
    const library = flags === LANGUAGE_FLAGS.cpp && /\bstd\b/.test(code) ? ['-include', 'bits/stdc++.h'] : [];
    // To standard output, since Clang's host copies a whole file at every write to it.
    const args = ['clang', form, ...FLAGS, ...flags, exceptionFlag, ...library, path, '-o', '-'];
    // The headers of C++20 take half as long again, so it is tried second.
    const newer = flags === LANGUAGE_FLAGS.cpp ? ['-std=gnu++20'] : [];
    for (let attempt = 1; ; attempt++) {
      const result = await toolchain({ args, files });
      if (result.made) return { ...result, made: { [output]: result.made['-'] } };
      const before = JSON.stringify(files);
      files = withOwnNames(files, result.messages);
      const isSame = JSON.stringify(files) === before;
      if ((isSame && newer.length === 0) || attempt === MOST_ATTEMPTS) return result;
      if (isSame) args.push(...newer.splice(0));
    }
  }

  async function compileApart(): Promise<ToolResult> {
    const made = {};
    for (const [index, path] of [MAIN_PATH, ...others].entries()) {
      const unit = await compileUnit(path, `${index}.${suffix}`);
      if (!unit.made) return unit;
      Object.assign(made, unit.made);
    }
    return { made, messages: '' };
  }

  // The library's headers take most of the time, so C++ sources are compiled as one unless their names clash.
  const isJoined = language === 'cpp' && others.length > 0 && !others.some((path) => /\.c$/.test(path));
  files.joined = textAsBytes([...others, MAIN_PATH].map((path) => `#include "${path}"\n`).join(''));
  const joined = isJoined ? await compileUnit('joined', `0.${suffix}`) : undefined;
  const compiled =
    joined && !/redefinition|ambiguous|conflict/.test(joined.messages) ? joined : await compileApart();
  if (!compiled.made) return { errors: compileErrors(compiled.messages) };

  const runtime = { 'support.cc': support, ...(throws && { 'exceptions.cc': exceptions }) };
  const objects = await toolchain({
    args: ['clang++', '-c', '-O1', exceptionFlag, ...Object.keys(runtime)],
    files: runtime,
  });
  if (!objects.made) throw new Error(objects.messages);
  const { '-': _, ...runtimeObjects } = objects.made;
  const inputs = { ...(renames ? withOwnVariables(compiled.made) : compiled.made), ...runtimeObjects };
  const linked = await toolchain({
    args: ['clang++', ...Object.keys(inputs), ...LINK_FLAGS, ...(throws ? LINK_EXCEPTIONS : [])],
    files: { ...inputs, checks: CHECKS },
  });
  if (!renames && NAME_CLASH.test(linked.messages)) return buildAs(texts, language, toolchain, true);
  return linked.made ? { binary: linked.made['a.out'] } : { errors: compileErrors(linked.messages) };
}

/** `texts` are by their paths, and the main file's is ''. Pasted C comes as C++, which takes most of it. */
export async function buildProgram(
  texts: Files,
  language: CompiledLanguage,
  toolchain: Toolchain,
): Promise<Built> {
  const code = Object.values(texts).join('\n');
  const renames = LIKELY_CLASH.test(code);
  const built = await buildAs(texts, language, toolchain, renames);
  const mayBeC = !/#\s*include\s*<(\w+|bits.*)>/.test(code);
  if ('binary' in built || language === 'c' || !mayBeC) return built;
  const asC = await buildAs(texts, 'c', toolchain, renames);
  return 'binary' in asC || asC.errors.length < built.errors.length ? asC : built;
}
