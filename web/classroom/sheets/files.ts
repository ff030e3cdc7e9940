// A set of sheets as a folder of files.
import { readScene, writeScene } from '../../formats/scene-file.js';
import type { AnyScene } from '../../model/graph.js';
import { ClassroomError } from '../errors.js';
import { paperFile, type SheetSet } from './paper.js';

/** The number of the sheet that a file of this name holds, if it holds one. */
export function sheetNumberOf(path: string): number | undefined {
  const [, number] = /(?:^|[/\\])([1-9]\d{0,5})\.json$/.exec(path) ?? [];
  return number ? Number(number) : undefined;
}

/** Each file's text, by its name. */
export function filesOf(set: SheetSet): Map<string, string> {
  return new Map([
    ['sheets.html', paperFile(set, 'sheets')],
    ['key.html', paperFile(set, 'key')],
    ...set.sheets.map((sheet, index) => [`${index + 1}.json`, writeScene(sheet)] as const),
  ]);
}

/** Any scene file will do, so a teacher may set mazes or graphs of their own. */
export function readSheet(text: string): AnyScene {
  const sheet = readScene<AnyScene>(text);
  const { start, goals } = 'graph' in sheet ? sheet.graph : sheet.maze;
  if (start === undefined || goals.length === 0) throw new ClassroomError('no-ends');
  return sheet;
}
