// Lines of bare fields, as in CSV: edges, or a matrix.
import { type GraphDraft, numberIn } from './draft.js';
import { addMatrix } from './matrix.js';
import { wordAmong } from './words.js';

export type FieldLine = { at: number; fields: string[] };

const NO_EDGE = /^(?:-|—|–|x|none|null|nan)$/i;

const cellIn = (field: string) => (NO_EDGE.test(field) ? Infinity : numberIn(field));
const isCell = (field: string) => field === '' || cellIn(field) !== undefined;

/** The nodes, if the first line names the columns and each row begins with one of those names. */
function namesOnBothSides([head, ...rows]: FieldLine[]): string[] | undefined {
  const names = head.fields.slice(-rows.length);
  const fits = rows.length > 1 && names.length === rows.length && head.fields.length <= rows.length + 1;
  if (!fits || !rows.every(({ fields }, at) => fields[0] === names[at])) return undefined;
  // Three edges between numbered nodes can fall into this shape too.
  return rows.length > 2 || head.fields.length === 2 || !isCell(names[0]) || head.fields[0] === ''
    ? names
    : undefined;
}

/** Returns whether the lines are a matrix. */
function readMatrix(draft: GraphDraft, lines: FieldLine[]): boolean {
  const add = (rows: FieldLine[], skipped: number, names?: string[]) => {
    const costsIn = ({ at, fields }: FieldLine) => {
      const cells = fields.slice(skipped);
      if (!cells.every(isCell)) throw draft.fault('bad-graph-line', at);
      return { at, costs: cells.map(cellIn) };
    };
    addMatrix(draft, rows.map(costsIn), names);
    return true;
  };
  const isSquare = (rows: FieldLine[], skipped: number) =>
    rows.length > 1 &&
    rows.every(
      ({ fields }) => fields.length === rows.length + skipped && fields.slice(skipped).every(isCell),
    ) &&
    // With up to three fields a line could be an edge, and only an empty diagonal tells.
    (rows.length + skipped > 3 ||
      rows.every(({ fields }, at) => [0, Infinity].includes(cellIn(fields[at + skipped]) ?? 0)));

  const [head, ...rest] = lines;
  const names = namesOnBothSides(lines);
  if (names && rest.some(({ fields }) => fields.slice(1).every(isCell))) return add(rest, 1, names);
  if (isSquare(lines, 0)) return add(lines, 0);
  if (isSquare(rest, 0) && head.fields.length === rest.length) return add(rest, 0, head.fields);
  if (isSquare(rest, 0) && head.fields.join() === String(rest.length)) return add(rest, 0);
  const firsts = lines.map(({ fields }) => fields[0]);
  return isSquare(lines, 1) && !firsts.every(isCell) && add(lines, 1, firsts);
}

/** Columns that can be passed over, since they cannot change the graph. */
const REMARK = /^(?:|id|name|label|notes?|remarks?|comments?|[备備][注註])$/i;

const headingsIn = (fields: string[]) =>
  fields.map((field) => wordAmong(field.replace(/\s*\(.*|\s/g, ''), 'from', 'to', 'cost'));

/** The places of the two ends and of the cost, if there is one, where this line is a header. */
export function columnsIn({ fields }: FieldLine): number[] | undefined {
  const words = headingsIn(fields);
  const columns = (['from', 'to', 'cost'] as const).map((word) => words.indexOf(word));
  const isKnown = (field: string, at: number) =>
    columns.includes(at) || (REMARK.test(field) && (columns[2] >= 0 || field === ''));
  return columns[0] >= 0 && columns[1] >= 0 && fields.every(isKnown) ? columns : undefined;
}

export function readFields(draft: GraphDraft, lines: FieldLine[]): void {
  // A spreadsheet may end every line with a separator.
  if (lines.every(({ fields }) => fields.at(-1) === '')) for (const { fields } of lines) fields.pop();
  if (lines.length === 0) return;
  const [{ fields: head }, second] = lines;
  const columns = columnsIn(lines[0]);
  if (!columns && readMatrix(draft, lines)) return;
  // Contest problems begin with the counts of nodes and edges. Before edges with no cost, that could be an edge.
  const isCounts = head.length === 2 && /^\d+$/.test(head[0]) && head[1] === String(lines.length - 1);
  const isHalfHeader =
    !columns && head.every((field) => field.length > 1) && !headingsIn(head).includes(undefined);
  if (isHalfHeader || (isCounts && second?.fields.length === 2))
    throw draft.fault('bad-graph-line', lines[0].at);
  const [from, to, cost] = columns ?? [0, 1, 2];
  for (const { at, fields } of lines.slice(columns || isCounts ? 1 : 0)) {
    const value = fields[cost] ? numberIn(fields[cost]) : undefined;
    const hasMore = fields.slice(columns ? head.length : 3).some(Boolean);
    if (hasMore || !fields[from] || !fields[to] || (fields[cost] && value === undefined))
      throw draft.fault('bad-graph-line', at);
    draft.edge(at, fields[from], fields[to], value);
  }
}
