// Holds every folder of core/ and web/ to one order: a file may import from its own layer and those before it.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** A file belongs to the one that its path begins with. */
const LAYERS = [
  ...['engine', 'graph', 'grid', 'maze', 'algorithms', 'search', 'inspect', 'games', 'prepared'].map(
    (name) => `core/${name}/`,
  ),
  ...[
    'language/',
    'model/',
    'solver/',
    'formats/',
    'index.',
    'session/',
    'board/',
    'ui/',
    'features/',
    'element/',
    'export/',
    'terminal/',
    'page/',
    'check/paths/',
    'check/answer/',
    'check/program/',
    'check/files/',
    'check/index.',
    'check/cli/',
    'check/page/',
    'experiment/',
    'classroom/texts/',
    'classroom/errors.',
    'classroom/sheets/',
    'classroom/marking/',
    'classroom/grading/',
    'classroom/cli/',
    'classroom/page/',
    'site/',
    'cli/',
  ].map((name) => `web/${name}`),
];

const layerOf = (/** @type {string} */ path) => LAYERS.findIndex((layer) => path.startsWith(layer));

/**
 * @param {string} file Its path from the root.
 * @param {string} text
 */
export function upwardImports(file, text) {
  if (layerOf(file) < 0) return [`${file} is in no layer: name its folder in tools/layers.mjs.`];
  const imported = file.startsWith('core/')
    ? [...text.matchAll(/^#include "(.+)"/gm)].map(([, path]) => `core/${path}`)
    : [...text.matchAll(/(?:from |import\(?\s*)'(\.[^']*)'/g)].map(([, path]) =>
        posix.join(posix.dirname(file), path),
      );
  return imported
    .filter((path) => layerOf(path) > layerOf(file))
    .map((path) => `${file} imports ${path}, but imports run one way: see docs/architecture.md.`);
}

/** @param {string} root */
export const layerFaults = (root) =>
  ['core', 'web']
    .flatMap((folder) =>
      readdirSync(`${root}/${folder}`, { recursive: true, encoding: 'utf8' }).map(
        (name) => `${folder}/${name}`,
      ),
    )
    .filter((file) => /\.(ts|[ch]pp)$/.test(file))
    .flatMap((file) => upwardImports(file, readFileSync(`${root}/${file}`, 'utf8')));
