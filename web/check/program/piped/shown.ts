// A layout as conventions, which are shown and corrected like the others.
import type { Choice, ConventionName } from '../types.js';
import { END_MARKS, FLOOR_CHARACTERS, fixedSizesFor, WALL_CHARACTERS } from './candidates.js';
import { charactersIn } from './hints.js';
import { type InputLayout, LAYOUT_VALUES, sendsEnds } from './layout.js';

/** Those parts that bear on what is sent. */
export function layoutChoices(layout: InputLayout, code: string): Choice[] {
  const marks = (usual: string[]) =>
    [1, 0, -1, ...usual, ...charactersIn(code)].map((mark) => JSON.stringify(mark));
  const offered: Partial<Record<ConventionName, readonly string[] | false>> = {
    inputCases: LAYOUT_VALUES.inputCases,
    inputSize: LAYOUT_VALUES.inputSize,
    inputFixed: ['any', ...fixedSizesFor(code)],
    inputCells: LAYOUT_VALUES.inputCells,
    wall: marks(WALL_CHARACTERS),
    floor: marks(FLOOR_CHARACTERS),
    inputEnds: LAYOUT_VALUES.inputEnds,
    inputOrder: sendsEnds(layout) && LAYOUT_VALUES.inputOrder,
    inputFrom: sendsEnds(layout) && LAYOUT_VALUES.inputFrom,
    inputMarks: layout.inputEnds === 'marked' && END_MARKS,
  };
  const words = { ...layout, wall: JSON.stringify(layout.wall), floor: JSON.stringify(layout.floor) };
  return (Object.keys(offered) as (keyof InputLayout)[]).flatMap((name) => {
    const values = offered[name];
    return values ? { name, value: words[name], values: [...new Set([...values, words[name]])] } : [];
  });
}
