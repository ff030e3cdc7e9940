import Papa from 'papaparse';
import { clamp } from '../board/paint/geometry.js';
import { formatScore } from '../model/numbers.js';
import { algorithmName, settingNames } from '../model/options/words.js';
import type { NodeId } from '../model/space.js';
import { terms } from '../model/texts/terms/index.js';
import type { Point, Scores } from '../model/types.js';
import type { Trace } from '../solver/trace/types.js';
import { isWebAddress, plainLink } from './markup.js';
import type { ExportRequest } from './request.js';
import { exportTexts } from './texts/index.js';
import { axesInOrder, axesOf, outcome, sceneTitle } from './words.js';

/** The lists of a table grow with the square of its steps, so both are limited. */
const MOST_ROWS = 2000;
const LISTED_CELLS = 40_000;
const LIST_LENGTH = { least: 20, most: 256 };

type Row = {
  step: number;
  taken?: Scores & { name: string; place?: Point };
  open: string;
  closed: string;
  note?: string;
};
type Table = { name: string; rows: Row[]; outcome: string };

const scoresOf = ({ taken }: Row) => (taken ? [taken.g, taken.h, taken.f].map(formatScore) : ['', '', '']);

function readRow(request: ExportRequest, trace: Trace, length: number): Row {
  const texts = exportTexts(request.language);
  // With an ordinary space, which a search of the file will find.
  const nameOf = (node: NodeId) => trace.space.nameOf(node, request.view.coordinates).replace('\u00a0', ' ');
  const open = trace.open(length).map(({ node, f }) => `${nameOf(node)} f=${formatScore(f)}`);
  const closed = trace
    .closed(length)
    .map(({ node }) => nameOf(node))
    .reverse();
  if (trace.openCount > open.length) open.push(texts('more', { count: trace.openCount - open.length }));
  if (closed.length === length && trace.step > length)
    closed.unshift(texts('earlier', { count: trace.step - length }));
  const event = trace.events().at(0);
  const taken = event && { ...event, name: nameOf(event.node), place: trace.space.placeOf(event.node) };
  return { step: trace.step, taken, open: open.join('; '), closed: closed.join('; ') };
}

async function readTables(request: ExportRequest): Promise<Table[]> {
  const runs = request.runs.all;
  const tables: Table[] = [];
  for (const run of runs) {
    const { steps, options } = run;
    const count = Math.min(steps, MOST_ROWS);
    const length = clamp(Math.floor(LISTED_CELLS / count), LIST_LENGTH.least, LIST_LENGTH.most);
    const rows: Row[] = [];
    for (let i = 0; i <= count; i++) {
      await request.finish((deadline) => run.seek(i < count ? i : steps, undefined, deadline));
      rows.push(readRow(request, run.trace as Trace, length));
      await request.checkpoint((tables.length + i / (count + 1)) / runs.length);
    }
    if (steps > count)
      rows[count].note = exportTexts(request.language)('skipped', { from: count, to: steps - 1 });
    const name = [algorithmName(options, request.language), ...settingNames(options, request.language)];
    tables.push({ name: name.join(' · '), rows, outcome: outcome(request, run, request.language) });
  }
  return tables;
}

export async function markdown(request: ExportRequest): Promise<string> {
  const texts = exportTexts(request.language);
  // The stars of two A*s would make the words between them italic.
  const plain = (text: string) => text.replaceAll('*', '\\*');
  const line = (cells: (string | number)[]) => `| ${cells.join(' | ')} |`;
  const lists = [texts('column.open'), texts('column.closed')];
  const parts = [`# ${plain(sceneTitle(request.scene, request.language))}`];
  const {
    language,
    view: { coordinates },
  } = request;
  if (coordinates !== 'xy') parts.push(texts('cellsAre', { axes: axesOf({ language, coordinates }) }));
  for (const { name, rows, outcome } of await readTables(request)) {
    const lines = [
      line([texts('column.step'), texts('column.taken'), 'g', 'h', 'f', ...lists]),
      line(['--:', '---', '--:', '--:', '--:', '---', '---']),
      ...rows.flatMap((row) => [
        ...(row.note ? [line(['…', '', '', '', '', row.note, ''])] : []),
        line([row.step, row.taken?.name ?? '', ...scoresOf(row), row.open, row.closed]),
      ]),
    ];
    parts.push(
      `## ${plain(name)}`,
      lines.join('\n'),
      outcome.replace(/^./, (first) => first.toUpperCase()),
    );
  }
  const link = plainLink(request.settings.link ?? '');
  if (isWebAddress(link)) parts.push(`[${texts('live')}](<${link}>)`);
  else if (link)
    parts.push(terms(request.language)('setting', { name: texts('linkText'), value: `\`${link}\`` }));
  return `${parts.join('\n\n')}\n`;
}

export async function csv(request: ExportRequest): Promise<string> {
  const texts = exportTexts(request.language);
  const heads = (...names: ('search' | 'step' | 'open' | 'closed' | 'note' | 'link')[]) =>
    names.map((name) => texts(`column.${name}`));
  const {
    language,
    view: { coordinates },
  } = request;
  const axes = coordinates === 'xy' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const lines: (string | number)[][] = [
    [
      ...heads('search', 'step'),
      ...axesInOrder({ language, coordinates }),
      'g',
      'h',
      'f',
      ...heads('open', 'closed', 'note', 'link'),
    ],
  ];
  for (const { name, rows, outcome } of await readTables(request)) {
    for (const row of rows) {
      const { step, taken, open, closed } = row;
      const note = row === rows.at(-1) ? `${row.note ?? ''} ${outcome}`.trim() : '';
      const link = lines.length === 1 ? plainLink(request.settings.link ?? '') : '';
      lines.push([
        name,
        step,
        ...axes.map((axis) => taken?.place?.[axis] ?? ''),
        ...scoresOf(row),
        open,
        closed,
        note,
        link,
      ]);
    }
  }
  // Some spreadsheets part fields at a semicolon, and all would run one that starts like a formula.
  const text = Papa.unparse(lines, { quotes: (field) => String(field).includes(';'), escapeFormulae: true });
  // Without the byte order mark, Excel reads Chinese in the system's code page.
  return `\ufeff${text}\r\n`;
}
