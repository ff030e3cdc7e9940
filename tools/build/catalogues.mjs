// Mixed in with code, and with their keys given three times, the messages gzip badly.
// The one-file script carries them as one deflated table instead.

import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../shell.mjs';
import { deflateToBase64 } from './deflate.mjs';

/** Each language's file, and what it exports. */
const EXPORTS = { en: 'en', 'zh-Hans': 'zhHans', 'zh-Hant': 'zhHant' };
const CATALOGUE = new RegExp(`locales/[^/]+/(${Object.keys(EXPORTS).join('|')})\\.ts$`);

const UNPACKER = `
  import { inflateSync, strFromU8 } from 'fflate';
  import { fromBase64 } from './web/lib/base64.js';
  const table = JSON.parse(strFromU8(inflateSync(fromBase64(PACKED_CATALOGUES))));
  export default (name, language) =>
    Object.fromEntries(table[name].keys.map((key, row) => [key, table[name][language][row]]));`;

/** @param {string} name A folder of web/locales. */
async function columnsOf(name) {
  const contents = Object.keys(EXPORTS)
    .map((file) => `export * from './${file}.js';`)
    .join('');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(ROOT, 'web/locales', name) },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const languages = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const keys = Object.keys(languages.en);
  const columns = Object.values(EXPORTS).map((language) => [
    language,
    keys.map((key) => languages[language][key]),
  ]);
  return { keys, ...Object.fromEntries(columns) };
}

/** Code bundled with `plugin` reads PACKED_CATALOGUES, whose value `pack` gives afterwards. */
export function packCatalogues() {
  /** @type {Set<string>} */
  const used = new Set();
  /** @type {import('esbuild').Plugin} */
  const plugin = {
    name: 'catalogues',
    setup(bundler) {
      bundler.onResolve({ filter: /^unpacker$/ }, ({ path }) => ({ path, namespace: path }));
      bundler.onLoad({ filter: /./, namespace: 'unpacker' }, () => ({
        contents: UNPACKER,
        resolveDir: ROOT,
      }));
      bundler.onLoad({ filter: CATALOGUE }, ({ path }) => {
        const name = basename(dirname(path));
        const language = EXPORTS[/** @type {keyof typeof EXPORTS} */ (basename(path, '.ts'))];
        used.add(name);
        return {
          contents: `import unpack from 'unpacker'; export const ${language} = unpack('${name}', '${language}');`,
        };
      });
    },
  };
  async function pack() {
    const table = await Promise.all([...used].sort().map(async (name) => [name, await columnsOf(name)]));
    return deflateToBase64(JSON.stringify(Object.fromEntries(table)));
  }
  return { plugin, pack };
}
