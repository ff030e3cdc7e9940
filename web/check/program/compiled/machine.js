// The harness of a compiled program: all of the system that it sees. Nothing here depends on the machine or the hour.
// Bytes travel as strings with a character for each, since the command's realm has no `TextDecoder`.

const MOST_OUTPUT = 1_000_000;
/** As in support.cc. */
const STEPS_AT_ONCE = 2 ** 16;
const [BAD_FILE, NOT_SUPPORTED] = [8, 52];
const [TERMINAL, FOLDER, PLAIN_FILE] = [2, 3, 4];
const FOLDER_NUMBER = 3;
const CREATE = 1;
const MILLISECOND = 1_000_000n;

/** @typedef {import('./types.js').Stop} Stop */
/** @typedef {{ content: { text: string }, at: number }} OpenFile */

/** @type {WebAssembly.Module} */
let program;

/** The places in the program's code that led here, the innermost first. Safari names none. */
const placesIn = (error = new Error()) =>
  [...new Set(error.stack?.match(/(?<=wasm-function\[\d+\]:)0x\w+/g))].map(Number);

/** @type {(input: string, mostSteps: number) => import('./types.js').Run} */
function run(input, mostSteps) {
  const [output, errors] = [{ text: '' }, { text: '' }];
  /** @type {Map<string, { text: string }>} */
  const written = new Map();
  /** @type {(OpenFile | undefined)[]} */
  const files = [{ text: input }, output, errors, { text: '' }].map((content) => ({ content, at: 0 }));
  let [steps, printed, now, seed] = [0, 0, 1_700_000_000_000n * MILLISECOND, 1];
  /** @type {WebAssembly.Memory} */
  let memory;
  /** @type {Stop | undefined} */
  let stop;
  /** @type {Stop | undefined} */
  let lastThrown;

  const view = () => new DataView(memory.buffer);
  const bytes = (/** @type {number} */ at, /** @type {number} */ size) =>
    new Uint8Array(memory.buffer, at, size);
  const get = (/** @type {number} */ at) => view().getUint32(at, true);
  /** @type {(at: number, ...words: number[]) => number} Returns success. */
  const put = (at, ...words) => {
    for (const [index, word] of words.entries()) view().setUint32(at + 4 * index, word, true);
    return 0;
  };
  /** @type {(at: number, size?: number) => string} */
  const textAt = (at, size = new Uint8Array(memory.buffer).indexOf(0, at) - at) =>
    bytes(at, Math.min(size, MOST_OUTPUT + 1)).reduce((text, byte) => text + String.fromCharCode(byte), '');
  /** @type {(kind: Stop['kind'], detail?: string) => never} */
  const end = (kind, detail = '') => {
    stop ??= { kind, detail, places: kind === 'exit' ? [] : placesIn() };
    throw stop;
  };
  /** @type {(move: (file: OpenFile, at: number, size: number) => number) => (...given: number[]) => number} */
  const transfer = (move) => (number, pieces, count, total) => {
    const file = files[number];
    if (!file) return BAD_FILE;
    let moved = 0;
    for (let piece = pieces; piece < pieces + 8 * count; piece += 8)
      moved += move(file, get(piece), get(piece + 4));
    spend(500);
    return put(total, moved);
  };
  const spend = (/** @type {number} */ more) => {
    steps += more;
    if (steps > mostSteps) end('endless');
  };

  /** @type {Record<string, (...given: any[]) => unknown>} WASI, and then what the runtime and Clang's checks call. */
  const calls = {
    args_sizes_get: (count, size) => put(count, 1) + put(size, 4),
    args_get: (list, text) => put(list, text) + put(text, 'a'.charCodeAt(0)),
    environ_sizes_get: (count, size) => put(count, 0) + put(size, 0),
    environ_get: () => 0,
    clock_time_get(_clock, _precision, at) {
      now += MILLISECOND;
      view().setBigUint64(at, now, true);
      return 0;
    },
    random_get(at, size) {
      bytes(at, size).set(bytes(at, size).map(() => (seed = (seed * 48271) % 0x7fffffff)));
      return 0;
    },
    // A sleep is over at once.
    poll_oneoff(_asked, events, count, total) {
      bytes(events, 32 * count).fill(0);
      return put(total, count);
    },
    proc_exit: (status) => end('exit', String(status)),
    fd_prestat_get: (number, at) => (number === FOLDER_NUMBER ? put(at, 0, 1) : BAD_FILE),
    fd_prestat_dir_name(_number, at) {
      bytes(at, 1)[0] = '/'.charCodeAt(0);
      return 0;
    },
    // Output is a terminal, so that each line is out before a crash.
    fd_fdstat_get: (number, at) =>
      files[number]?.content === output
        ? put(at, TERMINAL, 0, 0, 0, 0, 0)
        : put(at, number === FOLDER_NUMBER ? FOLDER : PLAIN_FILE, 0, -1, -1, -1, -1),
    fd_fdstat_set_flags: () => 0,
    // Any file that the program has not written holds the input.
    path_open(_folder, _lookup, name, size, flags, _rights, _inherited, _mode, at) {
      const path = textAt(name, size);
      if (flags & CREATE && !written.has(path)) written.set(path, { text: '' });
      spend(STEPS_AT_ONCE);
      return put(at, files.push({ content: written.get(path) ?? { text: input }, at: 0 }) - 1);
    },
    fd_close: () => 0,
    fd_renumber(from, to) {
      files[to] = files[from];
      return 0;
    },
    fd_seek(number, offset, whence, at) {
      const file = files[number];
      if (!file) return BAD_FILE;
      file.at = Math.max(0, [0, file.at, file.content.text.length][whence] + Number(offset));
      return put(at, file.at, 0);
    },
    fd_read: transfer((file, at, size) => {
      const piece = file.content.text.slice(file.at, file.at + size);
      bytes(at, size).set(Array.from(piece, (character) => character.charCodeAt(0)));
      file.at += piece.length;
      return piece.length;
    }),
    fd_write: transfer((file, at, size) => {
      printed += size;
      if (printed > MOST_OUTPUT) end('endless');
      file.content.text += textAt(at, size);
      return size;
    }),
    stepped: () => spend(STEPS_AT_ONCE),
    throwing(type, what) {
      lastThrown = { kind: 'uncaught', detail: textAt(what) || textAt(type), places: placesIn() };
    },
    // Searches often look at the cell before the first, and only then ask whether it exists. That harms nothing.
    __ubsan_handle_out_of_bounds: (facts, index) =>
      index === -1 || end('index', `${textAt(get(facts + 12) + 4)} [${index}]`),
    __ubsan_handle_type_mismatch_v1: () => end('null'),
  };

  /** @type {Record<string, Record<string, Function>>} */
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(program))
    imports[module] = {
      ...imports[module],
      [name]: Object.hasOwn(calls, name) ? calls[name] : () => NOT_SUPPORTED,
    };
  const { exports } = new WebAssembly.Instance(program, imports);
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  try {
    /** @type {Function} */ (exports._start)();
  } catch (error) {
    stop ??=
      error instanceof Error ? { kind: 'trap', detail: error.message, places: placesIn(error) } : lastThrown;
  }
  const texts = [output, ...written.values()].map(({ text }) => text);
  return { output: texts.filter(Boolean).join('\n'), errors: errors.text.slice(-1000), stop };
}

/** @param {string} request */
export function handle(request) {
  const { binary, input, steps } = JSON.parse(request);
  if (binary === undefined) return JSON.stringify(run(input, steps));
  // The library's frames come before the program's own.
  Error.stackTraceLimit = 40;
  program = new WebAssembly.Module(new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)));
  return '{}';
}
