// `starmaze link` and `starmaze export`.

import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { ExportFormat } from '../export/index.js';
import { PICTURE_PANELS } from '../export/picture-panels.js';
import { encodeLink } from '../formats/link/index.js';
import { LANGUAGES } from '../language/catalogue.js';
import type { AnyScene } from '../model/graph.js';
import { LONGEST_FOR_CHAT } from '../model/limits.js';
import { hasEvenTerrain } from '../model/maze.js';
import { checkChoice } from '../model/validate.js';
import { refusal } from '../solver/refusal.js';
import { type Flags, UsageError, viewOptions } from '../terminal/flags.js';
import { loadAnyScene, requireEnds } from '../terminal/input.js';
import { print, writeOutput } from '../terminal/output.js';
import { DEFAULT_PORT, HOST } from './serve.js';

const FORMATS = ['svg', 'gif', 'png', 'html', 'md', 'csv'] as const;

function linkTo(scene: AnyScene, base: string): string {
  if (!/^(https?|file):\/\//i.test(base) || !URL.canParse(base)) {
    throw new UsageError(
      `--base must be the page's full address, beginning with http:// or https://, not "${base}".`,
    );
  }
  return `${new URL(base).href.split('#')[0]}#${encodeLink(scene)}`;
}

export async function runLink(file: string, flags: Flags): Promise<number> {
  const scene = await loadAnyScene(file, flags);
  const unsupported =
    'graph' in scene
      ? refusal(scene.options, true, 'graph')
      : refusal(scene.options, hasEvenTerrain(scene.maze));
  if (unsupported) throw unsupported;
  const link = linkTo(scene, flags.base ?? `http://${HOST}:${DEFAULT_PORT}/`);
  await print(link);
  if (flags.base === undefined)
    console.error(
      'starmaze: This link opens only on a machine where starmaze is serving. To share it, give --base URL.',
    );
  if (link.length > LONGEST_FOR_CHAT) {
    console.error(
      `starmaze: This link has ${link.length} characters, and chat apps cut at about ${LONGEST_FOR_CHAT}.`,
    );
  }
  return 0;
}

function chooseFormat(output: string, flags: Flags): ExportFormat {
  const format = (flags.format ?? extname(output).slice(1).toLowerCase()) as (typeof FORMATS)[number];
  if (!FORMATS.includes(format)) {
    throw new UsageError(
      `Cannot tell how to write ${output}: end its name with, or give --format, one of ${FORMATS.join(', ')}.`,
    );
  }
  if (flags.theme !== undefined && (format === 'md' || format === 'csv'))
    throw new UsageError('--theme does not apply to a table.');
  if (!flags.animated || format === 'gif') return format;
  if (format !== 'svg') throw new UsageError('--animated applies to svg and gif.');
  return 'animated-svg';
}

/** Each of these flags would otherwise be ignored. */
function checkFits(format: ExportFormat, flags: Flags): void {
  const { step, lang = 'en' } = flags;
  const panel = PICTURE_PANELS.find((name) => flags[name]);
  if (panel && ['html', 'md', 'csv'].includes(format))
    throw new UsageError(`--${panel} applies to svg, png and gif.`);
  if (step !== undefined && !['svg', 'png', 'html'].includes(format)) {
    throw new UsageError('--step does not apply to an animation or a table, which covers the whole search.');
  }
  if (lang !== 'en' && (format === 'gif' || format === 'png')) {
    throw new UsageError(
      `The command letters a ${format} in English only. Write an svg, or export from the page.`,
    );
  }
}

function checkFitsGraph(flags: Flags): void {
  const { rulers, coordinates = 'xy', layer } = viewOptions(flags);
  const stray = rulers ? 'rulers' : coordinates !== 'xy' ? 'coordinates' : layer === 'field' && 'layer field';
  if (stray) throw new UsageError(`--${stray} applies to a maze, and this is a graph.`);
}

function showProgress(share: number): void {
  if (process.stderr.isTTY) process.stderr.write(share < 1 ? `\r${Math.floor(share * 100)}%` : '\r    \r');
}

export async function runExport(file: string, flags: Flags): Promise<number> {
  const { output } = flags;
  if (!output) throw new UsageError('Name the file to write, as in -o figure.svg.');
  const format = chooseFormat(output, flags);
  const language = checkChoice('--lang', flags.lang ?? 'en', LANGUAGES);
  const theme = checkChoice('--theme', flags.theme ?? 'light', ['light', 'dark'] as const);
  checkFits(format, flags);
  const scene = await loadAnyScene(file, flags);
  requireEnds(scene);
  if ('graph' in scene) checkFitsGraph(flags);

  const { exportScene } = await import('../export/index.js');
  const data = await exportScene(scene, format, {
    link: flags.base === undefined ? `#${encodeLink(scene)}` : linkTo(scene, flags.base),
    script: format === 'html' ? await readFile(new URL('./starmaze.js', import.meta.url), 'utf8') : undefined,
    language,
    theme,
    panels: PICTURE_PANELS.filter((name) => flags[name]),
    onProgress: showProgress,
  });
  showProgress(1);
  await writeOutput(output, data);
  return 0;
}
