import { axisNames } from '../board/rulers.js';
import { lineUp } from '../lib/line-up.js';
import { algorithmName } from '../lib/option-words.js';
import type { Result, Scene } from '../lib/types.js';
import type { Language } from '../locales/catalogue.js';
import { exportTexts } from '../locales/export/index.js';
import type { Wording } from '../session/narration.js';
import { formatScore } from '../session/numbers.js';
import type { Run } from '../session/run.js';
import type { ExportRequest } from './request.js';

export function sceneTitle(scene: Scene, language: Language): string {
  const names = new Set(lineUp(scene).map((options) => algorithmName(options, language)));
  const { width, height } = scene.maze;
  return exportTexts(language)('title', { width, height, algorithms: [...names].join(' / ') });
}

/** The names of a cell's two numbers, in the order that they are written. */
export function axesInOrder({ language, coordinates }: Wording): string[] {
  const names = axisNames({ language, view: { coordinates } });
  return coordinates === 'xy' ? names : names.reverse();
}

export const axesOf = (wording: Wording): string => `(${axesInOrder(wording).join(', ')})`;

export function outcome(request: ExportRequest, run: Run, language: Language): string {
  const result = run.result as Result;
  const best = request.better(run);
  return exportTexts(language)(best ? 'outcome.longer' : `outcome.${result.status}`, {
    cost: formatScore(result.cost),
    best: formatScore(best?.cost ?? result.cost),
    steps: result.expanded,
  });
}
