// A report as the command prints it.

import { formatGraph } from '../../formats/graph/write.js';
import { formatMaze } from '../../formats/write/index.js';
import { rowsOf, spellCosts } from '../../formats/write/rows.js';
import type { Language } from '../../language/catalogue.js';
import { isInside } from '../../model/cells.js';
import { indexOf } from '../../model/maze.js';
import { kebabCase } from '../../model/options/schema.js';
import type { Point } from '../../model/types.js';
import {
  type Choice,
  describeConvention,
  describeReport,
  type Fault,
  type GraphFault,
  type GraphReport,
  informedIn,
  type Report,
} from '../program/index.js';
import { describeExchange } from '../program/piped/describe.js';

const LEGEND = {
  en: ['Its path', 'A shortest path', 'Prices'],
  'zh-Hans': ['它的路径', '最短路径', '地形代价'],
  'zh-Hant': ['它的路徑', '最短路徑', '地形代價'],
};
const BEFORE_ADAPTER = {
  en: 'To say yourself how it is called, add this to the end of the file, finish it, and check again:',
  'zh-Hans': '如果想自己指定调用方式，请把下面的代码加到文件末尾，补全后重新检查：',
  'zh-Hant': '如果想自己指定呼叫方式，請把下面的程式碼加到檔案末尾，補完後重新檢查：',
};

function drawings({ maze, path, shortest }: Fault, language: Language): string[] {
  const draw = (cells: Point[]) => {
    const marked = [
      ...cells.map((cell) => [cell, '*'] as const),
      [maze.goals[0], 'E'],
      [maze.start as Point, 'S'],
    ] as const;
    const marks = new Map(
      marked.filter(([cell]) => isInside(maze, cell)).map(([cell, mark]) => [indexOf(maze, cell), mark]),
    );
    return rowsOf(maze, spellCosts('#', '.'), '', marks).map((row) => `  ${row}`);
  };
  const pictures = [path, shortest].flatMap((cells, at) =>
    cells.length > 1 ? [`${LEGEND[language][at]}:`, ...draw(cells)] : [],
  );
  // A path hides the prices under it.
  const prices = maze.costs.some((cost) => cost > 1) ? [`${LEGEND[language][2]}:`, ...draw([])] : [];
  return pictures.length > 0 ? [...prices, ...pictures] : draw([]);
}

const graphLines = ({ graph }: GraphFault) =>
  formatGraph(graph)
    .trimEnd()
    .split('\n')
    .map((line) => `  ${line}`);

/** Each as a flag that can be pasted into a shell, beside its meaning. */
function answers({ name, values }: Choice, language: Language): string[] {
  const quoted = (value: string) => (/^[\w.-]+$/.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`);
  return values.map((value) => {
    const flag = `--${kebabCase(name)} ${quoted(value)}`;
    return `  ${flag.padEnd(28)} ${describeConvention(name, value, language).value}`;
  });
}

function linesOf(report: Report | GraphReport, language: Language): string[] {
  const { headline, details, cause, looks } = describeReport(report, language);
  const lines = [headline, ...details];
  if ('question' in report && report.question) lines.push(...answers(report.question, language));
  if ('lesson' in report)
    lines.push(
      '',
      ...('graph' in report ? graphLines(report) : drawings(report, language)),
      '',
      cause as string,
    );
  if (looks) lines.push('', ...looks);
  for (const { label, text } of describeExchange(report, language))
    lines.push('', label, ...text.split('\n').map((line) => `  ${line}`));
  if (!('choices' in report)) return lines;
  const conventions = report.choices.map(({ name, value }) => {
    const words = describeConvention(name, value, language);
    return `  ${`--${kebabCase(name)}`.padEnd(15)}${words.name}: ${words.value}`;
  });
  return [...lines, '', ...conventions];
}

export function reportInWords(report: Report | GraphReport, language: Language): string {
  const lines = linesOf(report, language);
  if ('adapter' in report && report.adapter)
    lines.push('', BEFORE_ADAPTER[language], '', ...report.adapter.trim().split('\n'));
  // They may quote the program, whose control characters must not reach the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}

export function reportAsJson(report: Report | GraphReport, language: Language): object {
  const { headline, details, cause = [], looks = [] } = describeReport(report, language);
  const said = { informed: informedIn(report), message: [headline, details, cause, looks].flat().join(' ') };
  if (report.verdict === 'uncallable') {
    const layout = 'choices' in report && report.choices.map(({ name, value }) => [name, value]);
    return {
      ...report,
      choices: undefined,
      ...(layout && { conventions: Object.fromEntries(layout) }),
      ...said,
    };
  }
  const { choices, ...facts } = report;
  if (facts.verdict === 'unclear') return { ...facts, ...said };
  if ('space' in facts)
    return { ...facts, ...('graph' in facts && { graph: formatGraph(facts.graph) }), ...said };
  const { maze, path, shortest, reads, looks: seen, ...rest } = facts;
  const looked = seen && { ...seen.counts, estimated: !seen.cells.program };
  if (facts.verdict === 'passes') return { ...rest, looked, ...said };
  return { ...rest, maze: formatMaze(maze, 'text'), path, shortest, looked, ...said };
}
