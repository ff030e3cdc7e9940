import { formatScore } from '../board/numbers.js';
import { lineUp } from '../lib/line-up.js';
import { optionsToText } from '../lib/options.js';
import type { Options, Scene } from '../lib/types.js';
import type { Language } from '../locales/catalogue.js';
import { exportTexts } from '../locales/export/index.js';
import { terms } from '../locales/terms/index.js';
import type { Run } from './runs.js';

type Term = Parameters<ReturnType<typeof terms>>[0];

export function algorithmName({ algorithm = 'astar' }: Options, language: Language): string {
  return terms(language)(`algorithm.${algorithm}`);
}

/** The options that are not defaults, the algorithm aside. */
export function settingNames(options: Options, language: Language): string[] {
  const term = (key: string) => terms(language)(key as Term);
  return optionsToText(options).flatMap(([name, text]) => {
    if (name === 'algorithm') return [];
    if (name === 'nearest') return [term('option.nearest')];
    if (name === 'diagonal') return [term(`diagonal.${text}`)];
    if (name === 'mistakes') return (options.mistakes ?? []).map((mistake) => term(`mistakes.${mistake}`));
    const value = name === 'weight' ? text : term(`${name}.${text}`);
    return [exportTexts(language)('setting', { name: term(`option.${name}`), value })];
  });
}

export function sceneTitle(scene: Scene, language: Language): string {
  const names = new Set(lineUp(scene).map((options) => algorithmName(options, language)));
  const { width, height } = scene.maze;
  return exportTexts(language)('title', { width, height, algorithms: [...names].join(' / ') });
}

export function outcome({ result, best }: Run, language: Language): string {
  return exportTexts(language)(best ? 'outcome.longer' : `outcome.${result.status}`, {
    cost: formatScore(result.cost),
    best: formatScore(best?.cost ?? result.cost),
    steps: result.expanded,
  });
}
