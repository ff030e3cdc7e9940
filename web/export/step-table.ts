import { clamp } from '../board/paint/geometry.js';
import { searchesPaths, traitsOf } from '../model/algorithms.js';
import { algorithmName, settingNames } from '../model/options/words.js';
import type { NodeId } from '../model/space.js';
import { terms } from '../model/texts/terms/index.js';
import type { Point } from '../model/types.js';
import { scoreWriter, textsFor } from '../session/wording.js';
import type { Trace } from '../solver/trace/types.js';
import { isWebAddress, plainLink } from './markup.js';
import type { ExportRequest } from './request.js';
import { spreadsheetFile } from './spreadsheet-file.js';
import { exportTexts } from './texts/index.js';
import { axesInOrder, axesOf, outcome, sceneTitle } from './words.js';

/** The lists of a table grow with the square of its steps, so both are limited. */
const MOST_ROWS = 2000;
const LISTED_CELLS = 40_000;
const LIST_LENGTH = { least: 20, most: 256 };

/** Writes a node's name so that the format keeps it as text. */
type Spelling = (name: string) => string;

type Row = {
  step: number;
  taken?: { name: string; place?: Point; scores: string[] };
  /** Of a round of deepening. */
  bound: string;
  open: string;
  closed: string;
  note?: string;
};
type Table = { name: string; rows: Row[]; outcome: string; deepens: boolean; closes: boolean };

const deepens = ({ options }: Trace) => traitsOf(options.algorithm).bound !== 'none';
/** A tree search has no closed list. */
const closes = (trace: Trace) => !searchesPaths(trace.options);

const scoresOf = ({ taken }: Row) => taken?.scores ?? ['', '', ''];

/** Oldest first. A node that was reopened has left the list, and may have come back to its end. */
function closedNodes(trace: Trace, recent: NodeId[]): NodeId[] {
  if (trace.options.revisit === 'never') return recent.reverse();
  return [...new Set(recent)].filter((node) => trace.node(node).state === 'closed').reverse();
}

function readRow(request: ExportRequest, trace: Trace, length: number, spell: Spelling): Row {
  const texts = textsFor(exportTexts, request.language, request.drawing.kind);
  const formatScore = scoreWriter(request.drawing.kind);
  // On one line, and with ordinary spaces, which a search of the file will find.
  const nameOf = (node: NodeId) =>
    spell(trace.space.nameOf(node, request.view.coordinates).replace(/[\s\p{Cc}]/gu, ' '));
  const open = trace.open(length).map(({ node, f }) => `${nameOf(node)} f=${formatScore(f)}`);
  const recent = closes(trace) ? trace.closed(length).map(({ node }) => node) : [];
  const closed = closedNodes(trace, recent).map(nameOf);
  if (trace.openCount > open.length) open.push(texts('more', { count: trace.openCount - open.length }));
  if (recent.length === length && trace.step > length)
    closed.unshift(texts('earlier', { count: trace.step - length }));
  const event = trace.events().at(0);
  const taken = event && {
    scores: [event.g, event.h, event.f].map(formatScore),
    name: nameOf(event.node),
    place: trace.space.placeOf(event.node),
  };
  const bound = deepens(trace) ? formatScore(trace.bound) : '';
  return { step: trace.step, taken, bound, open: open.join('; '), closed: closed.join('; ') };
}

async function readTables(request: ExportRequest, spell: Spelling): Promise<Table[]> {
  const runs = request.runs.all;
  const tables: Table[] = [];
  for (const run of runs) {
    const { steps, options } = run;
    const count = Math.min(steps, MOST_ROWS);
    const length = clamp(Math.floor(LISTED_CELLS / count), LIST_LENGTH.least, LIST_LENGTH.most);
    const rows: Row[] = [];
    for (let i = 0; i <= count; i++) {
      await request.finish((deadline) => run.seek(i < count ? i : steps, undefined, deadline));
      rows.push(readRow(request, run.trace as Trace, length, spell));
      await request.checkpoint((tables.length + i / (count + 1)) / runs.length);
    }
    if (steps > count)
      rows[count].note = exportTexts(request.language)('skipped', { from: count, to: steps - 1 });
    const name = [
      algorithmName(options, request.language),
      ...settingNames(options, request.language, request.drawing.kind),
    ];
    const trace = run.trace as Trace;
    tables.push({
      name: name.join(' · '),
      rows,
      outcome: outcome(request, run, request.language),
      deepens: deepens(trace),
      closes: closes(trace),
    });
  }
  return tables;
}

/** Marks, tags, the bars of a table, formulas, and what would make a link of an address. */
const escapeMarkdown = (name: string) => name.replace(/[\\`*_~[\]<>&|$:@]|(?<=www)\./gi, '\\$&');

export async function markdown(request: ExportRequest): Promise<string> {
  const texts = exportTexts(request.language);
  // The stars of two A*s would make the words between them italic.
  const plain = (text: string) => text.replaceAll('*', '\\*');
  const line = (cells: (string | number)[]) => `| ${cells.join(' | ')} |`;
  const taken = texts(request.drawing.kind === 'graph' ? 'column.takenNode' : 'column.taken');
  const parts = [`# ${plain(sceneTitle(request.scene, request.language))}`];
  const {
    language,
    view: { coordinates },
  } = request;
  if (coordinates !== 'xy') parts.push(texts('cellsAre', { axes: axesOf({ language, coordinates }) }));
  for (const { name, rows, outcome, deepens, closes } of await readTables(request, escapeMarkdown)) {
    const columns = (step: string | number, bound: string, middle: string[], closed: string) =>
      line([step, ...(deepens ? [bound] : []), ...middle, ...(closes ? [closed] : [])]);
    const lines = [
      columns(
        texts('column.step'),
        texts('column.bound'),
        [taken, 'g', 'h', 'f', texts('column.open')],
        texts('column.closed'),
      ),
      columns('--:', '--:', ['---', '--:', '--:', '--:', '---'], '---'),
      ...rows.flatMap((row) => [
        ...(row.note ? [columns('…', '', ['', '', '', '', row.note], '')] : []),
        columns(row.step, row.bound, [row.taken?.name ?? '', ...scoresOf(row), row.open], row.closed),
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
  const heads = (...names: ('search' | 'step' | 'bound' | 'node' | 'open' | 'closed' | 'note' | 'link')[]) =>
    names.map((name) => texts(`column.${name}`));
  const {
    language,
    view: { coordinates },
  } = request;
  const axes = coordinates === 'xy' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const onGraph = request.drawing.kind === 'graph';
  const tables = await readTables(request, String);
  const bounded = tables.some((table) => table.deepens);
  const lines: (string | number)[][] = [
    [
      ...heads('search', 'step'),
      ...(bounded ? heads('bound') : []),
      ...(onGraph ? heads('node') : axesInOrder({ language, coordinates })),
      'g',
      'h',
      'f',
      ...heads('open', 'closed', 'note', 'link'),
    ],
  ];
  for (const { name, rows, outcome } of tables) {
    for (const row of rows) {
      const { step, taken, open, closed } = row;
      const note = row === rows.at(-1) ? `${row.note ?? ''} ${outcome}`.trim() : '';
      const link = lines.length === 1 ? plainLink(request.settings.link ?? '') : '';
      lines.push([
        name,
        step,
        ...(bounded ? [row.bound] : []),
        ...(onGraph ? [taken?.name ?? ''] : axes.map((axis) => taken?.place?.[axis] ?? '')),
        ...scoresOf(row),
        open,
        closed,
        note,
        link,
      ]);
    }
  }
  return spreadsheetFile(lines);
}
