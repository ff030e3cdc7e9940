import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';
import { build } from 'rolldown';
import OLDEST from '../../web/solver/wasm/browsers.json' with { type: 'json' };
import { DIST, Failure, ROOT } from '../shell.mjs';
import { litWithoutPolicy } from './lit-without-policy.mjs';

export const CSS_TARGET = Object.entries(OLDEST).map(([name, version]) => name.toLowerCase() + version);

/** @type {Set<string>} */
export const bundledFiles = new Set();

/** @type {import('rolldown').Plugin} Loads `./file?raw` as text, as Vitest does. */
const rawText = {
  name: 'raw-text',
  load: {
    filter: { id: /\?raw$/ },
    async handler(id) {
      const text = await readFile(id.replace(/\?raw$/, ''), 'utf8');
      const small =
        id.endsWith('.css?raw') &&
        (await transform(text, { loader: 'css', minify: true, target: CSS_TARGET })).code;
      return { code: small || text, moduleType: 'text' };
    },
  },
};

/**
 * Rolldown keeps what an entry needs at once in a few chunks. esbuild cuts it into twenty, which gzip badly.
 * @param {Record<string, string>} input Each entry, by its name in the output.
 * @param {import('rolldown').OutputOptions & { platform?: 'node', target?: string[], isSite?: boolean, write?: boolean, inputPlugins?: import('rolldown').Plugin[] }} options
 */
export async function bundle(
  input,
  { platform, isSite, write = true, inputPlugins = [], target = ['es2022'], ...options } = {},
) {
  const { output } = await build({
    cwd: ROOT,
    input,
    platform,
    write,
    // The page's own templates hold frames, and it asks for no Trusted Types.
    plugins: [rawText, ...(isSite ? [] : [litWithoutPolicy]), ...inputPlugins],
    // A classic script has no such thing.
    transform: { target, define: options.format === 'iife' ? { 'import.meta': '{}' } : {} },
    checks: { pluginTimings: false },
    output: { dir: DIST, minify: true, comments: false, ...options },
  }).catch((error) => Promise.reject(new Failure(error.message)));
  for (const file of output) if (file.type === 'chunk') for (const id of file.moduleIds) bundledFiles.add(id);
  return output;
}
