/**
 * Runs where Clang is: in the page's sandbox, and as text in the command's process for it.
 * @param {Pick<typeof import('@yowasp/clang'), 'commands'>} clang
 * @param {import('./types.js').ToolCall} call
 * @returns {Promise<import('./types.js').ToolResult>}
 */
export async function callTool({ commands }, { args: [name, ...args], files }) {
  /** @type {(text: string) => Uint8Array} */
  const bytesOf = (text) => new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  /** @type {(bytes: Uint8Array) => string} */
  const textOf = (bytes) =>
    Array.from({ length: Math.ceil(bytes.length / 8192) }, (_, piece) =>
      Reflect.apply(String.fromCharCode, null, bytes.subarray(8192 * piece, 8192 * (piece + 1))),
    ).join('');
  const tree = Object.create(null);
  for (const [path, text] of Object.entries(files)) {
    const steps = path.split('/');
    let folder = tree;
    for (const step of steps.slice(0, -1)) folder = folder[step] ??= Object.create(null);
    folder[steps[steps.length - 1]] = bytesOf(text);
  }
  let [printed, messages] = ['', ''];
  const stdout = (/** @type {Uint8Array | null} */ bytes) => {
    if (bytes) printed += textOf(bytes);
  };
  const hear = (/** @type {Uint8Array | null} */ bytes) => {
    if (bytes && messages.length < 500_000) messages += textOf(bytes);
  };
  const command = commands[/** @type {'clang'} */ (name)];
  // A failure to load is no fault of the program's, so it is not caught.
  await command(undefined, {}, { fetchProgress() {} });
  try {
    const after = await command(args, tree, { stdout, stderr: hear, decodeASCII: false });
    const made = Object.entries(after ?? {}).flatMap(([path, file]) =>
      file instanceof Uint8Array && !(path in tree) ? [[path, textOf(file)]] : [],
    );
    return { made: { ...Object.fromEntries(made), '-': printed }, messages };
  } catch (error) {
    return { messages: messages || String(error) };
  }
}
