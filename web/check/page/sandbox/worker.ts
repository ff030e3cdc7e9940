// Runs a learner's program. The frame's opaque origin and its policy are the guards; what is removed here is tidiness.
import type { loadPyodide } from 'pyodide';
import { callTool } from '../../program/compiled/call-tool.js';
import { capWasmMemory, meterBulkMemory } from './memory.js';
import { LONGEST_CLANG_REPLY, LONGEST_REPLY, type Message, type Reply, type ToolFiles } from './messages.js';

type Handle = (request: string) => string | Promise<string>;
type Evaluate = (harness: string) => Handle;

const NEEDLESS = ['fetch', 'importScripts', 'Worker', 'postMessage', 'close'];
const ignore = () => {};

function remove(name: string): void {
  for (let owner: object | null = globalThis; owner; owner = Object.getPrototypeOf(owner))
    Reflect.deleteProperty(owner, name);
}

const importFrom = (script: BlobPart) =>
  import(/* @vite-ignore */ URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));

async function startClang(files: ToolFiles): Promise<Handle> {
  // It fetches its files from beside its own address, and a blob has no such place.
  const script = (await files['llvm.js'].text()).replaceAll('import.meta.url', '"bytes:/"');
  const headers = { 'content-type': 'application/wasm' };
  globalThis.fetch = async (url) => new Response(files[String(url).replace('bytes:/', '')], { headers });
  const clang = await importFrom(script);
  return async (request) => JSON.stringify(await callTool(clang, JSON.parse(request)));
}

async function startPython(files: ToolFiles): Promise<Evaluate> {
  // Pyodide takes its binaries only from `fetch`, and would wait for ever on one that this browser can't compile.
  const module = await WebAssembly.compile(await files['pyodide.asm.wasm'].arrayBuffer());
  globalThis.fetch = async (url) => new Response(files[String(url).replace('bytes:/', '')]);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const loader: { loadPyodide: typeof loadPyodide } = await importFrom(files['pyodide.mjs']);
  const python = await loader.loadPyodide({
    indexURL: 'bytes:/',
    createPyodideModule: (await importFrom(files['pyodide.asm.mjs'])).default,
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
  let longest = LONGEST_REPLY;
  const answer = async (message: Message): Promise<Reply> => {
    countAfresh();
    if ('python' in message) evaluate = await startPython(message.python);
    if ('clang' in message) [handle, longest] = [await startClang(message.clang), LONGEST_CLANG_REPLY];
    if ('harness' in message) handle = evaluate(message.harness);
    const text = 'request' in message ? String(await handle?.(message.request)) : '';
    return text.length > longest ? { error: 'Too much output' } : { text };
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
