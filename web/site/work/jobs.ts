// What the worker can do. Arguments and answers cross by structured cloning.

import type { MeasuringJob } from '../../experiment/measure.js';
import type { ExportFormat, ExportSettings } from '../../export/index.js';
import { decodeText } from '../../formats/decode-text.js';
import type { TextEncoding } from '../../formats/encodings.js';
import { decodeLink, encodeLink } from '../../formats/link/index.js';
import type { AnyScene } from '../../model/graph.js';
import type { Scene } from '../../model/types.js';
import { type PackedScene, pack, unpack } from '../../page/work/packed-scene.js';
import { type GenerateOptions, generateMaze } from '../../solver/generate.js';
import { race } from './race.js';

type Progress = (share: number) => void;
type ExportJob = { scene: PackedScene; format: ExportFormat; settings: ExportSettings };

export const JOBS = {
  generate: (recipe: GenerateOptions) => pack({ maze: generateMaze(recipe), options: {} }),
  encode: (scene: PackedScene) => encodeLink(unpack(scene)),
  decode: (link: string) => pack(decodeLink<AnyScene>(link)),
  race: (scene: Scene, onProgress: Progress) => race(scene, onProgress),
  experiment: async (job: MeasuringJob, onProgress: Progress) =>
    (await import('../../experiment/measure.js')).measureSettings(job, onProgress),
  async read({ file, encoding }: { file: File; encoding?: TextEncoding }) {
    const { parseText } = await import('../import/parse-text.js');
    return parseText(decodeText(await file.arrayBuffer(), encoding));
  },
  zip: async (files: Map<string, string>) => (await import('../../classroom/page/archive.js')).zip(files),
  unzip: async (bytes: Uint8Array) => (await import('../../classroom/page/archive.js')).unzipJson(bytes),
  workbook: async (bytes: Uint8Array) =>
    (await import('../../classroom/marking/workbook.js')).readWorkbook(bytes),
  async export({ scene, format, settings }: ExportJob, onProgress: Progress) {
    const { exportScene } = await import('../../export/index.js');
    return exportScene(unpack(scene), format, {
      ...settings,
      onProgress,
      canvas: new OffscreenCanvas(1, 1),
    });
  },
};

type SiteJobs = typeof JOBS;

declare module '../../page/work/run-job.js' {
  interface Jobs extends SiteJobs {}
}
