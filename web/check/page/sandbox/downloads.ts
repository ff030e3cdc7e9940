// The page fetches for the sandbox, which can reach no host.
import { fetchOwnFile } from '../../../page/own-files.js';
import CLANG_FILES from './clang-files.json' with { type: 'json' };
import { SandboxError } from './failure.js';
import type { ToolFiles } from './messages.js';
import PYTHON_FILES from './pyodide-files.json' with { type: 'json' };

/** The sizes are for the progress bar. A host that compresses gives no true length. */
const TOOLS = {
  python: { names: PYTHON_FILES, bytesRoughly: 13_500_000 },
  clang: { names: CLANG_FILES, bytesRoughly: 104_400_000 },
};

const kept = new Map<string, Blob>();

export const hasPython = (): boolean => PYTHON_FILES.every((name) => kept.has(name));

/** One of the site's own files, kept for the rest of the visit. */
export async function fetchPart(name: string, signal: AbortSignal, count?: (bytes: number) => void) {
  const known = kept.get(name);
  if (known) return known;
  try {
    const response = await fetchOwnFile(name, signal);
    // Some hosts answer any missing file with their front page.
    const absent = response.status === 404 || response.headers.get('content-type')?.startsWith('text/html');
    if (absent && PYTHON_FILES.includes(name)) throw new SandboxError('python-absent');
    if (absent && CLANG_FILES.includes(name)) throw new SandboxError('clang-absent');
    if (absent || !response.ok) throw new SandboxError('download');
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        count?.(chunk.length);
        onward.enqueue(chunk);
      },
    });
    const file = await new Response(response.body?.pipeThrough(counter)).blob();
    kept.set(name, file);
    return file;
  } catch (error) {
    throw error instanceof SandboxError ? error : new SandboxError('download', error);
  }
}

export async function downloadTool(
  tool: keyof typeof TOOLS,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<ToolFiles> {
  const { names, bytesRoughly } = TOOLS[tool];
  let received = names.reduce((sum, name) => sum + (kept.get(name)?.size ?? 0), 0);
  const count = (bytes: number) => {
    received += bytes;
    onProgress(Math.min(1, received / bytesRoughly));
  };
  if (!names.every((name) => kept.has(name))) count(0);
  const files = names.map(async (name) => [name, await fetchPart(name, signal, count)]);
  return Object.fromEntries(await Promise.all(files));
}
