// Of a table with a header, keeps the column that is asked for. The header labels the others.
import { answerError } from '../errors.js';
import { subjectOf } from '../read/headings.js';
import { NODE_HEADING, PARTINGS, splitFields } from '../read/table.js';
import type { Wanted } from '../read/written.js';
import type { Lexicon, NameToken } from './tokens.js';

const [HEAD_LINES, LONGEST_HEADER] = [20, 1000];
const COUNTER = /^(?:steps?|#|no\.?|iter\w*\.?|round|limit|depth|bound|步[骤驟]?|序[号號]|[轮輪]次|深度)$/i;
const SCORE = /^[fgh](?:\W.*)?$|cost|dist|代[价價]|成本|^[fgh] ?值/i;
const CLOSED = /closed?\b|visited|explored|[关關][闭閉]|^已/i;
const RULER = /^[\s|:+=,;-]*$/;

type Parting = (typeof PARTINGS)[number];
type NameTable = { header: string[]; rows: string[][]; parting: Parting; top: number };

/** The lower, the surer it is that the column is the answer. */
function rankOf(heading: string, wanted: Wanted): number {
  const subject = subjectOf(heading);
  if (subject === 'aside' || (SCORE.test(heading) && !NODE_HEADING.test(heading) && !subject))
    return Infinity;
  if (COUNTER.test(heading)) return 4;
  if (CLOSED.test(heading)) return 2;
  if (subject) return subject === wanted ? 0 : 3;
  return NODE_HEADING.test(heading) ? 1 : 5;
}

function tableAt(lines: string[], top: number, holdsName: (field: string) => boolean): NameTable | undefined {
  const line = lines[top];
  const parting = line.length <= LONGEST_HEADER && PARTINGS.find(({ isIn }) => isIn.test(line.trim()));
  if (!parting) return undefined;
  const header = splitFields(line, parting);
  const isKnown = (heading: string) => subjectOf(heading) || NODE_HEADING.test(heading);
  if (!header.some(isKnown) || header.some((heading) => !SCORE.test(heading) && holdsName(heading)))
    return undefined;
  const below = lines.slice(top + 1);
  // A total or the path may follow the rows.
  const isProse = (row: string) =>
    !parting.isCertain && /^\P{N}{3,30}?[:=]/u.test(row) && !/[([]/.test(row.split(/[:=]/)[0]);
  const end = below.findIndex(
    (row) => !RULER.test(row) && (isProse(row) || (parting.isCertain && !parting.isIn.test(row))),
  );
  const rows = below
    .slice(0, end < 0 ? undefined : end)
    .map((row) => (RULER.test(row) ? [] : splitFields(row, parting)));
  // Commas and spaces also part the words of a plain heading, and the names below it.
  const hasOthers = header.some((heading) => COUNTER.test(heading) || rankOf(heading, 'steps') === Infinity);
  const isTable =
    parting.isCertain ||
    (hasOthers && !line.includes(':') && rows.filter((row) => row.length > 0).length > 1);
  return isTable ? { header, rows, parting, top } : undefined;
}

function columnOf(
  { header, rows, parting, top }: NameTable,
  wanted: Wanted,
  holdsName: (field: string) => boolean,
): number {
  const named = [...header.keys()].filter((column) => rows.some((row) => holdsName(row[column] ?? '')));
  const ranks = named.map((column) => rankOf(header[column], wanted));
  const [column, rival] = named.filter((_, at) => ranks[at] === Math.min(...ranks) && ranks[at] < Infinity);
  const isListLater = header.slice(column + 1).some((heading) => subjectOf(heading));
  const isAstray = (row: string[], place: number) => {
    if (row.length === 0) return false;
    // Step 0 has taken nothing yet, and an open list may run on in a row of its own.
    const mayBeBlank =
      rows.slice(0, Math.min(place, 3)).every((above) => above.length === 0) ||
      row.slice(0, column).join('') === '';
    if (/^\W?$/.test(row[column] ?? '') && !holdsName(row[column] ?? ''))
      return !mayBeBlank && row.some(holdsName);
    if (parting.isCertain || row.length === header.length) return false;
    const isListBefore = named.some((other) => other < column && !COUNTER.test(header[other]));
    return isListBefore || (row.length > header.length && !isListLater) || !holdsName(row[column]);
  };
  if (column === undefined || rival !== undefined) throw answerError('name-columns', { line: top + 1 });
  const astray = rows.findIndex(isAstray);
  if (astray >= 0) throw answerError('name-columns', { line: top + astray + 2 });
  return column;
}

/** The tokens of each line, without a table's other columns. */
export function tokensByLine(text: string, wanted: Wanted, lexicon: Lexicon): NameToken[][] {
  const lines = text.split('\n');
  const holdsName = (field: string) =>
    lexicon.tokensOf(field, 1).some(({ kind, mayBeName }) => kind === 'name' || mayBeName);
  for (let top = 0; top < Math.min(lines.length - 1, HEAD_LINES); top++) {
    const table = tableAt(lines, top, holdsName);
    if (!table?.rows.some((row) => row.some(holdsName))) continue;
    const column = columnOf(table, wanted, holdsName);
    const kind = subjectOf(table.header[column]) === 'path' ? 'path' : 'steps';
    return lines.map((line, at) => {
      if (at === top) return [{ kind, text: line, line: at + 1 }];
      // Words above the header are a title, unless they head a list of their own.
      if (at < top && !lines.slice(at, top).some(holdsName)) return [];
      const row = table.rows[at - top - 1];
      return lexicon.tokensOf(row ? (row[column] ?? '') : line, at + 1);
    });
  }
  return lines.map((line, at) => lexicon.tokensOf(line, at + 1, line.trim() === text.trim()));
}
