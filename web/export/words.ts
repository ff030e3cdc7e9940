import { axisNames } from '../board/draw/rulers.js';
import type { Language } from '../language/catalogue.js';
import type { AnyScene } from '../model/graph.js';
import { algorithmName } from '../model/options/words.js';
import type { Wording } from '../session/narration.js';
import type { Run } from '../session/run.js';
import { scoreWriter, textsFor } from '../session/wording.js';
import { lineUp } from '../solver/line-up.js';
import type { Ending } from '../solver/trace/types.js';
import type { ExportRequest } from './request.js';
import { exportTexts } from './texts/index.js';

export function sceneTitle(scene: AnyScene, language: Language): string {
  const boards = lineUp(scene, 'graph' in scene ? 'graph' : 'maze');
  const algorithms = [...new Set(boards.map((options) => algorithmName(options, language)))].join(' / ');
  const texts = exportTexts(language);
  if ('graph' in scene) return texts('title.graph', { count: scene.graph.nodes.length, algorithms });
  return texts('title', { width: scene.maze.width, height: scene.maze.height, algorithms });
}

/** The names of a cell's two numbers, in the order that they are written. */
export function axesInOrder({ language, coordinates }: Wording): string[] {
  const names = axisNames({ language, view: { coordinates } });
  return coordinates === 'xy' ? names : names.reverse();
}

export const axesOf = (wording: Wording): string => `(${axesInOrder(wording).join(', ')})`;

export function outcome(request: ExportRequest, run: Run, language: Language): string {
  const result = run.result as Ending;
  const formatScore = scoreWriter(run.drawing.kind);
  const best = request.better(run);
  return textsFor(
    exportTexts,
    language,
    run.drawing.kind,
  )(best ? 'outcome.longer' : `outcome.${result.status}`, {
    cost: formatScore(result.cost),
    best: formatScore(best?.cost ?? result.cost),
    steps: result.expanded,
  });
}
