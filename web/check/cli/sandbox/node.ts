// Node, as a sandbox. The program gets a realm that holds nothing of Node's; the flags are for one that got out of it.
import { inheritedVariables, type Launch, MOST_MEMORY_BYTES } from './launch.js';
import serve from './serve.cjs?raw';

const HEAP_MEGABYTES = 512;

export async function nodeLaunch(): Promise<Launch> {
  const args = [
    // No files, processes, workers or addons; from Node 25, no network either.
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    // The error of a refused `import()` is Node's own. These keep its constructors and prototypes from leading further.
    '--disallow-code-generation-from-strings',
    '--frozen-intrinsics',
    '--no-warnings',
    `--max-old-space-size=${HEAP_MEGABYTES}`,
    '--eval',
    serve,
  ];
  const env = inheritedVariables();
  if (process.platform !== 'linux') return { program: process.execPath, args, env };
  // Typed arrays lie outside the heap.
  const limited = `ulimit -c 0; ulimit -d ${MOST_MEMORY_BYTES / 1024}; exec "$@"`;
  return { program: '/bin/sh', args: ['-c', limited, 'sh', process.execPath, ...args], env };
}
