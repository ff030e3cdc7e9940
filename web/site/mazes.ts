// The ways of putting another maze or graph on the page. Any that fails leaves the present one alone.

import type { SpaceKind } from '../model/options/schema.js';
import type { Maze, Scene } from '../model/types.js';
import type { GraphPresetName } from '../page/graph-presets.js';
import type { Page } from '../page/page.js';
import { blankMaze, type PresetName, presetOf, sketchedMaze } from '../page/presets.js';
import { loaded } from '../page/work/failure.js';
import { unpack } from '../page/work/packed-scene.js';
import { runJob, type Supervision } from '../page/work/run-job.js';
import type { GenerateOptions } from '../solver/generate.js';

const USUAL_SIZE = { width: 15, height: 9 };

export async function generate(recipe: GenerateOptions, supervision: Supervision): Promise<Maze> {
  return (unpack(await runJob('generate', recipe, supervision)) as Scene).maze;
}

/** The setup goes on to another maze, or another graph. Between the two, rules and defaults differ. */
const setupFor = (kind: SpaceKind, { session }: Page) =>
  kind === session.kind ? session.setup : { options: {} };

export function openMaze(page: Page, maze: Maze): void {
  page.session.open({ ...setupFor('maze', page), maze });
}

export async function openBlank(page: Page): Promise<void> {
  const { width, height } = page.session.mazeDrawing?.maze ?? USUAL_SIZE;
  await page.task.run('busy.generating', async () => openMaze(page, blankMaze(width, height)));
}

export async function openPreset(page: Page, name: PresetName): Promise<void> {
  const { source, ...setup } = presetOf(name);
  await page.task.run(setup.compare ? 'busy.racing' : 'busy.generating', async (supervision) => {
    if (setup.compare) page.session.pause();
    const maze = typeof source === 'string' ? sketchedMaze(source) : await generate(source, supervision);
    const scene: Scene = { maze, ...setup };
    // Timed before the animation starts, which would otherwise compete for the processor.
    const laps = scene.compare ? await runJob('race', scene, supervision) : [];
    page.session.open(scene);
    page.laps = laps;
  });
}

export async function openGraphPreset(page: Page, name: GraphPresetName): Promise<void> {
  await page.task.run('busy.loading', async ({ signal }) => {
    const { GRAPH_PRESETS } = await loaded(import('../page/graph-presets.js'));
    signal.throwIfAborted();
    page.session.open(GRAPH_PRESETS[name]);
  });
}

export async function importMaze(page: Page, source?: string | File[]): Promise<void> {
  const importer = await page.task.load(import('./import/index.js'));
  const imported =
    importer && (await new importer.ImportDialog(page.language, page.session.mazeDrawing?.maze).ask(source));
  if (!imported) return;
  const scene =
    'options' in imported
      ? imported
      : { ...setupFor('graph' in imported ? 'graph' : 'maze', page), ...imported };
  await page.task.run('busy.loading', async () => page.address.import(scene));
}
