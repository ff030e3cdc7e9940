import type { GenerateOptions } from '../lib/generate.js';
import type { Maze, Scene } from '../lib/types.js';
import type { Page } from './page.js';
import { blankMaze, type PresetName, presetOf, sketchedMaze } from './presets.js';
import type { RaceStrip } from './race-strip.js';
import type { Address } from './state/address.js';
import { unpack } from './work/packed-scene.js';
import { runJob, type Supervision } from './work/run-job.js';

export async function generate(recipe: GenerateOptions, supervision: Supervision): Promise<Maze> {
  return unpack(await runJob('generate', recipe, supervision)).maze;
}

/** The ways of putting another maze on the page. Any that fails leaves the present one alone. */
export class Mazes {
  readonly #page: Page;
  readonly #address: Address;
  readonly #race: RaceStrip;

  constructor(page: Page, address: Address, race: RaceStrip) {
    this.#page = page;
    this.#address = address;
    this.#race = race;
  }

  /** Keeps the settings. */
  replace(maze: Maze): void {
    this.#address.open({ ...this.#page.setup, maze });
  }

  async clear(): Promise<void> {
    const { width, height } = this.#page.setup.maze;
    await this.#page.task.run('busy.generating', async () => this.replace(blankMaze(width, height)));
  }

  async openPreset(name: PresetName): Promise<void> {
    const { source, ...settings } = presetOf(name);
    await this.#page.task.run(settings.compare ? 'busy.racing' : 'busy.generating', async (supervision) => {
      if (settings.compare) this.#page.figure.pause();
      const maze = typeof source === 'string' ? sketchedMaze(source) : await generate(source, supervision);
      const scene: Scene = { maze, ...settings };
      // Timed before the animation starts, which would otherwise compete for the processor.
      const laps = scene.compare && (await runJob('race', scene, supervision));
      this.#address.open(scene);
      if (laps) this.#race.show(laps);
    });
  }

  async import(source: string | File[] | undefined): Promise<void> {
    const page = this.#page;
    const importer = await this.#importer();
    const imported = importer && (await new importer.ImportDialog(page.language).ask(source));
    if (!imported) return;
    await page.task.run('busy.loading', async () => {
      this.#address.open('options' in imported ? imported : { ...page.setup, maze: imported.maze }, true);
      page.notify({ kind: 'note', text: () => page.t('imported'), undoable: true });
    });
  }

  async save(): Promise<void> {
    const { figure, language } = this.#page;
    const importer = await this.#importer();
    await figure.ready;
    importer?.showSaveDialog(this.#page.scene, figure.result, language);
  }

  #importer() {
    return this.#page.task.load(import('./import/index.js'));
  }
}
