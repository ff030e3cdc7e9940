// The ways of putting another maze on the page. Any that fails leaves the present one alone.

import type { Maze, Scene } from '../model/types.js';
import type { Page } from '../page/page.js';
import { blankMaze, type PresetName, presetOf, sketchedMaze } from '../page/presets.js';
import { unpack } from '../page/work/packed-scene.js';
import { runJob, type Supervision } from '../page/work/run-job.js';
import type { GenerateOptions } from '../solver/generate.js';

export async function generate(recipe: GenerateOptions, supervision: Supervision): Promise<Maze> {
  return unpack(await runJob('generate', recipe, supervision)).maze;
}

/** Keeps the setup. */
export function openMaze({ session }: Page, maze: Maze): void {
  session.open({ ...session.setup, maze });
}

export async function openBlank(page: Page): Promise<void> {
  const { width, height } = page.scene.maze;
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

export async function importMaze(page: Page, source?: string | File[]): Promise<void> {
  const importer = await page.task.load(import('./import/index.js'));
  const imported = importer && (await new importer.ImportDialog(page.language, page.scene.maze).ask(source));
  if (!imported) return;
  const scene = 'options' in imported ? imported : { ...page.session.setup, ...imported };
  await page.task.run('busy.loading', async () => page.address.import(scene));
}
