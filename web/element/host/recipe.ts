import type { Maze } from '../../model/types.js';
import { type GenerateOptions, generateMaze } from '../../solver/generate.js';
import { Problem } from '../problem.js';

const RECIPE = /^([a-z]+) (\d+) ?[x×] ?(\d+)((?: \w+=\S+)*)$/;
const FLAGS = new Map([
  ['true', true],
  ['false', false],
]);

/** The maze for a recipe such as `caves 40x30 seed=7 density=0.45 terrain=true`. */
export function mazeFromRecipe(text: string): Maze {
  const words = text
    .toLowerCase()
    .replace(/\s*=\s*/g, '=')
    .split(/[\s,]+/);
  const [, kind, width, height, rest = ''] = RECIPE.exec(words.join(' ').trim()) ?? [];
  const extras = rest
    .split(' ')
    .slice(1)
    .map((word) => word.split(/=(.*)/));
  const fields = [['kind', kind], ['width', width], ['height', height], ...extras];
  const options = Object.fromEntries(
    fields.map(([name, value]) => [
      name,
      Number.isNaN(Number(value)) ? (FLAGS.get(value) ?? value) : Number(value),
    ]),
  );
  const repeats = Object.keys(options).length < fields.length;
  if (!kind || repeats) throw new Problem('problem.recipe', { value: text.slice(0, 80) });
  return generateMaze(options as GenerateOptions);
}
