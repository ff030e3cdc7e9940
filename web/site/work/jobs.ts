// What the worker can do. Arguments and answers cross by structured cloning.

import type { ExportFormat, ExportSettings } from '../../export/index.js';
import { decodeText } from '../../lib/decode-text.js';
import type { TextEncoding } from '../../lib/encodings.js';
import { type GenerateOptions, generateMaze } from '../../lib/generate.js';
import { decodeLink, encodeLink } from '../../lib/link/index.js';
import { type PackedScene, pack, unpack } from './packed-scene.js';
import { race } from './race.js';

type Progress = (share: number) => void;
type ExportJob = { scene: PackedScene; format: ExportFormat; settings: ExportSettings };

export const JOBS = {
  generate: (recipe: GenerateOptions) => pack({ maze: generateMaze(recipe), options: {} }),
  encode: (scene: PackedScene) => encodeLink(unpack(scene)),
  decode: (link: string) => pack(decodeLink(link)),
  race: (scene: PackedScene, onProgress: Progress) => race(scene, onProgress),
  async read({ file, encoding }: { file: File; encoding?: TextEncoding }) {
    const { parseText } = await import('../import/parse-text.js');
    return parseText(decodeText(await file.arrayBuffer(), encoding));
  },
  zip: async (files: Map<string, string>) => (await import('../classroom/archive.js')).zip(files),
  unzip: async (bytes: Uint8Array) => (await import('../classroom/archive.js')).unzipJson(bytes),
  workbook: async (bytes: Uint8Array) => (await import('../../classroom/workbook.js')).readWorkbook(bytes),
  async export({ scene, format, settings }: ExportJob, onProgress: Progress) {
    const { exportScene } = await import('../../export/index.js');
    return exportScene(unpack(scene), format, { ...settings, onProgress, canvas: new OffscreenCanvas(1, 1) });
  },
};

export type Jobs = typeof JOBS;
