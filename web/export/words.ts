import { axisNames } from '../board/draw/rulers.js';
import type { Language } from '../language/catalogue.js';
import { formatScore } from '../model/numbers.js';
import { algorithmName } from '../model/options/words.js';
import type { Result, Scene } from '../model/types.js';
import type { Drawing } from '../session/drawing.js';
import type { Wording } from '../session/narration.js';
import type { Run } from '../session/run.js';
import { lineUp } from '../solver/line-up.js';
import type { ExportRequest } from './request.js';
import { exportTexts } from './texts/index.js';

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

export function outcome(request: ExportRequest, run: Run<Drawing>, language: Language): string {
  const result = run.result as Result;
  const best = request.better(run);
  return exportTexts(language)(best ? 'outcome.longer' : `outcome.${result.status}`, {
    cost: formatScore(result.cost),
    best: formatScore(best?.cost ?? result.cost),
    steps: result.expanded,
  });
}
