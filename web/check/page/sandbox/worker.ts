// Runs a learner's program. The frame's opaque origin and its policy are the guards; what is removed here is tidiness.
import type { loadPyodide } from 'pyodide';
import { capWasmMemory, meterBulkMemory } from './memory.js';
import { LONGEST_REPLY, type Message, type PythonFiles, type Reply } from './messages.js';

type Handle = (request: string) => string | Promise<string>;
type Evaluate = (harness: string) => Handle;

const NEEDLESS = ['fetch', 'importScripts', 'Worker', 'postMessage', 'close'];
const ignore = () => {};

function remove(name: string): void {
  for (let owner: object | null = globalThis; owner; owner = Object.getPrototypeOf(owner))
    Reflect.deleteProperty(owner, name);
}

async function startPython(files: PythonFiles): Promise<Evaluate> {
  const load = (name: string) =>
    import(/* @vite-ignore */ URL.createObjectURL(files[name].slice(0, undefined, 'text/javascript')));
  // Pyodide takes its binaries only from `fetch`, and would wait for ever on one that this browser can't compile.
  const module = await WebAssembly.compile(await files['pyodide.asm.wasm'].arrayBuffer());
  globalThis.fetch = async (url) => new Response(files[String(url).replace('bytes:/', '')]);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const loader: { loadPyodide: typeof loadPyodide } = await load('pyodide.mjs');
  const python = await loader.loadPyodide({
    indexURL: 'bytes:/',
    createPyodideModule: (await load('pyodide.asm.mjs')).default,
    jsglobals: {},
    stdout: ignore,
    stderr: ignore,
  });
  remove('fetch');
  return (harness) => {
    python.runPython(harness);
    return python.globals.get('handle');
  };
}

function serve(port: MessagePort): void {
  let countAfresh = ignore;
  let evaluate: Evaluate = (harness) => {
    // The page ends a worker that reports an error, whatever the program does with the exception.
    countAfresh = meterBulkMemory(() => port.postMessage({ error: 'Out of memory' }));
    // biome-ignore lint/security/noGlobalEval: evaluating the harness is this worker's purpose.
    return globalThis.eval(harness);
  };
  let handle: Handle | undefined;
  const answer = async (message: Message): Promise<Reply> => {
    countAfresh();
    if ('python' in message) evaluate = await startPython(message.python);
    if ('harness' in message) handle = evaluate(message.harness);
    const text = 'request' in message ? String(await handle?.(message.request)) : '';
    return text.length > LONGEST_REPLY ? { error: 'Too much output' } : { text };
  };
  port.onmessage = async ({ data }) =>
    port.postMessage(await answer(data).catch((error) => ({ error: String(error).slice(-500) })));
}

NEEDLESS.forEach(remove);
capWasmMemory();
for (const name of Object.keys(console)) Reflect.set(console, name, ignore);
addEventListener('message', ({ ports }) => serve(ports[0]), { once: true });
// A program's demo may fail long after it was run.
for (const type of ['error', 'unhandledrejection']) addEventListener(type, (event) => event.preventDefault());
