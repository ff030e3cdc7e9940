// How the steps on a graph look in a spreadsheet, where commas may have cut them into several fields.
import { foldNames, Lexicon } from '../../check/answer/names/tokens.js';
import { MazeError } from '../../model/errors.js';
import type { AnyScene } from '../../model/graph.js';
import { isIdentity, isPathHeading } from './columns.js';
import type { RowShape } from './rows.js';

/** Fewer could be a student's initials, or a class. */
const LEAST_IN_LIST = 3;
const LONGEST_SAMPLE = 400;

/** Undefined where the sheets are all mazes. */
export function nodeNamesOf(sheets: ReadonlyMap<number, AnyScene>): string[] | undefined {
  const nodes = [...sheets.values()].flatMap((sheet) => ('graph' in sheet ? sheet.graph.nodes : []));
  return nodes.length > 0 ? [...new Set(nodes.map(({ name }) => name))] : undefined;
}

export class NameFields {
  readonly #lexicon: Lexicon;

  constructor(names: readonly string[]) {
    this.#lexicon = new Lexicon(names, '', false);
  }

  readonly holdsList = (field = ''): boolean => this.#count(field) >= LEAST_IN_LIST;

  /** The row with its steps in one field, or undefined if it is not clear where they end. */
  align(fields: string[], { headings, delimiter, steps }: RowShape): string[] | undefined {
    const last = steps[steps.length - 1];
    const joined = (end: number) => [
      ...fields.slice(0, last),
      fields.slice(last, end).join(', '),
      ...fields.slice(end),
    ];
    const filled = fields.findLastIndex((field) => field.trim() !== '') + 1;
    if (last === headings.length - 1) return joined(Math.max(filled, last + 1));
    if (delimiter === '\t' || this.holdsList(fields[last])) return fields;
    const surplus = fields.length - headings.length;
    const goesOn = steps.length === 1 && this.#count(fields[last]) > 0 && this.#count(fields[last + 1]) === 1;
    if (surplus <= 0 && !goesOn) return fields;
    const end = last + 1 + surplus;
    // A row that leaves out its last fields has fewer to spare than its list has commas.
    const isClear =
      surplus > 0 &&
      this.#count(fields[end - 1]) > 0 &&
      !headings.slice(last + 1).some(isPathHeading) &&
      (this.#count(fields[end]) !== 1 || isIdentity(headings[last + 1]));
    return isClear ? joined(end) : undefined;
  }

  #count(field = ''): number {
    try {
      const tokens = this.#lexicon.tokensOf(foldNames(field.slice(0, LONGEST_SAMPLE)), 1);
      return tokens.filter(({ kind }) => kind === 'name').length;
    } catch (error) {
      if (error instanceof MazeError) return 0;
      throw error;
    }
  }
}
