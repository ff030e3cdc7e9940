// Which columns of a class's spreadsheet hold the name, the sheet and the steps.
import { ClassroomError } from './errors.js';

/** Places in a row. A name may be in parts, and so may the steps. `width` ends at the last heading. */
export type Columns = { name: number[]; sheet: number; steps: number; lastStep: number; width: number };

/** For each column, its headings from the surest to the least sure. Forms ask whole questions. */
const HEADINGS = {
  sheet: [
    /^(work ?)?sheet ?(no|number|id)?$|^(练习纸|練習[紙卷]|學習單|工作表|[题題][号號])$/,
    /sheet|练习纸|練習[紙卷]|學習單|[题題卷纸紙][号號]|([题題]目|[试試]卷|作[业業]|迷[宫宮])的?[编編]?[号號]/,
    /^(maze|problem|question|variant|version|[编編][号號]|[题題]目|[试試]卷|迷[宫宮])$/,
  ],
  steps: [
    /^(steps|步[骤驟])$/,
    /\bsteps?\b|步[骤驟]|第 ?\d+ ?步|[顺順]序|取出/,
    /\b(answers?|cells|order|trace)\b|答案|作答|解答/,
  ],
  name: [/^(name|姓名)$/, /\b(sur)?name\b|姓名|名字|^[姓名]$/, /student|pupil|[学學][生号號员員]/],
};
type Role = keyof typeof HEADINGS;

/** In lower case, without a question's number or the punctuation around it. */
const plain = (heading: string) =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(/^\P{L}+|\P{L}+$/gu, '');

/** "Step 1", "Step 2" and so on. */
const areNumbered = (headings: string[]) =>
  headings.every((heading, index) => new RegExp(`(^|\\D)${index + 1}(\\D|$)`).test(heading));

/** Undefined unless the row is a header. */
export function columnsOf(row: string[]): Columns | undefined {
  const headings = row.map(plain);
  const places: Record<Role, number[]> = { sheet: [], steps: [], name: [] };
  const roles = Object.keys(HEADINGS) as Role[];
  for (const tier of [0, 1, 2]) {
    // "The steps on your sheet" is about the steps.
    for (const role of ['steps', 'sheet', 'name'] as const) {
      if (places[role].length > 0) continue;
      const isFree = (place: number) => roles.every((other) => !places[other].includes(place));
      places[role] = [...headings.keys()].filter(
        (place) => isFree(place) && HEADINGS[role][tier].test(headings[place]),
      );
    }
  }
  if (roles.some((role) => places[role].length === 0)) return undefined;
  const isSpread = areNumbered(places.steps.map((place) => row[place]));
  const doubled =
    places.sheet.length > 1 ? places.sheet : places.steps.length > 1 && !isSpread && places.steps;
  if (doubled)
    throw new ClassroomError('two-columns', {
      first: row[doubled[0]].trim(),
      second: row[doubled[1]].trim(),
    });
  return {
    name: places.name,
    sheet: places.sheet[0],
    steps: places.steps[0],
    lastStep: places.steps[places.steps.length - 1],
    width: row.findLastIndex((heading) => heading.trim() !== '') + 1,
  };
}
