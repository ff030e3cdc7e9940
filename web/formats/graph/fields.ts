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
  if (names && rest[0].fields.slice(1).every(isCell)) return add(rest, 1, names);
  if (isSquare(lines, 0)) return add(lines, 0);
  if (isSquare(rest, 0) && head.fields.length === rest.length) return add(rest, 0, head.fields);
  if (isSquare(rest, 0) && head.fields.join() === String(rest.length)) return add(rest, 0);
  const firsts = lines.map(({ fields }) => fields[0]);
  return isSquare(lines, 1) && !firsts.every(isCell) && add(lines, 1, firsts);
}

/** The places of the two ends and the cost, if this line is a header. */
function columnsIn({ fields }: FieldLine): number[] | undefined {
  const words = fields.map((field) => wordAmong(field.replace(/\s*\(.*|\s/g, ''), 'from', 'to', 'cost'));
  const columns = (['from', 'to', 'cost'] as const)
    .slice(0, fields.length)
    .map((word) => words.indexOf(word));
  return fields.length > 1 && fields.length === columns.length && !columns.includes(-1) ? columns : undefined;
}

export function readFields(draft: GraphDraft, lines: FieldLine[]): void {
  if (lines.length === 0 || readMatrix(draft, lines)) return;
  const [{ fields: head }, second] = lines;
  const columns = columnsIn(lines[0]);
  // Contest problems begin with the counts of nodes and edges. Before edges with no cost, that could be an edge.
  const isCounts = head.length === 2 && /^\d+$/.test(head[0]) && head[1] === String(lines.length - 1);
  if (isCounts && second?.fields.length === 2) throw draft.fault('bad-graph-line', lines[0].at);
  const [from, to, cost = 2] = columns ?? [0, 1];
  for (const { at, fields } of lines.slice(columns || isCounts ? 1 : 0)) {
    while (fields.at(-1) === '') fields.pop();
    const value = fields.length === 3 ? numberIn(fields[cost]) : undefined;
    if (value === undefined && (fields.length !== 2 || cost !== 2)) throw draft.fault('bad-graph-line', at);
    draft.edge(at, fields[from], fields[to], value);
  }
}
