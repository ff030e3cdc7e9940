// Marks a class's answers, each by its own sheet's rules.

import Papa from 'papaparse';
import { describeSlip, describeSteps, plainMessage } from '../../check/answer/describe.js';
import { judgeAnySteps } from '../../check/answer/judge.js';
import { judgeSteps } from '../../check/answer/steps.js';
import type { AnswerPlace, JudgedSteps, StepsVerdict } from '../../check/answer/types.js';
import { excerpt, listSome } from '../../formats/source.js';
import type { Language } from '../../language/catalogue.js';
import { describeError } from '../../model/describe-error.js';
import { MazeError } from '../../model/errors.js';
import type { AnyScene } from '../../model/graph.js';
import type { Point } from '../../model/types.js';
import { solve } from '../../solver/pathfinder.js';
import { ClassroomError } from '../errors.js';
import { spell, stepsOf } from '../sheets/sheets.js';
import { classText, classTextFor } from '../texts/index.js';
import type { HandedIn } from './answers.js';
import { isIdentity } from './columns.js';

export const VERDICTS = ['right', 'wrong', 'unfinished', 'unreadable'] as const;

export type Marked = HandedIn & {
  verdict: StepsVerdict | 'unreadable';
  /** The first wrong or missing one, from 1, as in the sheet's table. */
  step?: number;
  why: string;
  /** What to count it under, among the commonest slips. */
  slip?: string;
  /** Its sheet, if other students handed that in too. */
  shared?: number;
  /** Of an answer that could be read. */
  reading?: { scene: AnyScene; judged: JudgedSteps<AnswerPlace> };
};

/** "3", "No. 3", "第3份" and "3.0" all name sheet 3. NaN if there is no one number. */
function sheetNumber(written: string): number {
  const [, number] = /^[^\d-]*(\d+)(?:[.,]0+)?\D*$/.exec(written.normalize('NFKC')) ?? [];
  return Number(number ?? written);
}

export class Marker {
  /** Each sheet's number, by its answer. */
  #numbers: Map<string, number> | undefined;

  constructor(
    private readonly sheets: ReadonlyMap<number, AnyScene>,
    private readonly language: Language,
  ) {}

  /** A bad answer gets a verdict too. */
  mark(answer: HandedIn): Marked {
    try {
      return this.#judge(answer);
    } catch (error) {
      if (!(error instanceof MazeError || error instanceof ClassroomError)) throw error;
      // The checker's advice would be to write moves, which a sheet does not ask for.
      const isProse = error.code === 'no-answer' || error.code === 'bad-answer-move';
      const cause = isProse ? new ClassroomError('no-cells', { text: answer.steps.slice(0, 40) }) : error;
      return { ...answer, verdict: 'unreadable', why: describeError(cause, this.language) };
    }
  }

  /** One student's second try is no reason for a flag. */
  flagShared(marks: readonly Marked[]): Marked[] {
    const students = new Map<number, Set<string | number>>();
    marks.forEach(({ name, kept = [], sheet }, row) => {
      const ids = kept.filter(({ heading }) => isIdentity(heading)).map(({ value }) => value);
      const student = [name, ...ids].join('\t').toLowerCase().trim() || row;
      students.set(sheetNumber(sheet), (students.get(sheetNumber(sheet)) ?? new Set()).add(student));
    });
    return marks.map((mark) => {
      const sheet = sheetNumber(mark.sheet);
      const count = students.get(sheet)?.size ?? 0;
      if (count < 2 || !this.sheets.has(sheet)) return mark;
      return {
        ...mark,
        shared: sheet,
        why: `${mark.why} ${classText(this.language)('shared', { sheet, count })}`,
      };
    });
  }

  #judge(answer: HandedIn): Marked {
    const { language } = this;
    const scene = this.sheets.get(sheetNumber(answer.sheet));
    if (answer.isTangled) throw new ClassroomError(scene && 'graph' in scene ? 'tangled-names' : 'tangled');
    if (answer.sheet === '') throw new ClassroomError('blank-sheet');
    if (!scene) throw new ClassroomError('no-sheet', { sheet: answer.sheet.slice(0, 40) });
    const coordinates = scene.view?.coordinates ?? 'xy';
    const judged = judgeAnySteps('graph' in scene ? scene.graph : scene.maze, answer.steps, {
      ...scene.options,
      coordinates,
    });
    const t = classTextFor(judged.kind, language);
    const { verdict, index } = judged;
    // A blank is no slip: nothing was tried.
    const slip = judged.cells.length > 0 ? judged.slip : undefined;
    const description = describeSteps(judged, language);
    const cause = verdict === 'wrong' ? this.#deeperCause(scene, judged) : undefined;
    if (cause) description.details.push(t(`cause.${cause.kind}`, { sheet: cause.sheet ?? '' }));
    return {
      ...answer,
      verdict,
      step: index === null ? undefined : index + 1,
      why: plainMessage(description),
      slip: cause ? t(`slip.${cause.kind}`) : slip && describeSlip(slip, language, judged.kind),
      reading: { scene, judged },
    };
  }

  /** A wrong answer may be the right one to another question. */
  #deeperCause(scene: AnyScene, { cells, assumed }: JudgedSteps<AnswerPlace>) {
    const written = assumed.includes('start-added') ? cells.slice(1) : cells;
    if ('maze' in scene) {
      const swapped = (written as Point[]).map(({ x, y }) => ({ x: y, y: x }));
      if (judgeSteps(scene.maze, swapped, scene.options).verdict === 'right')
        return { kind: 'swapped' } as const;
    }
    const { path } = 'graph' in scene ? solve(scene.graph, scene.options) : solve(scene.maze, scene.options);
    if (spell(cells) === spell(path)) return { kind: 'path' } as const;
    this.#numbers ??= new Map([...this.sheets].map(([number, sheet]) => [spell(stepsOf(sheet)), number]));
    const sheet = this.#numbers.get(spell(written));
    return sheet ? ({ kind: 'other-sheet', sheet } as const) : undefined;
  }
}

export type Summary = {
  tally: string;
  slips: [slip: string, count: number][];
  shared: string[];
  warning?: string;
};

const MOST_NAMED = 8;

function sharedSheets(marks: readonly Marked[], language: Language): string[] {
  const names = new Map<number, string[]>();
  marks.forEach(({ shared, name }, row) => {
    if (shared === undefined) return;
    if (!names.has(shared)) names.set(shared, []);
    names.get(shared)?.push(excerpt(name) || `#${row + 1}`);
  });
  return [...names]
    .sort(([one], [other]) => one - other)
    .map(([sheet, all]) => classText(language)('sharedBy', { sheet, names: listSome(all, MOST_NAMED) }));
}

export function summarise(marks: readonly Marked[], language: Language): Summary {
  const t = classText(language);
  const countOf = (matches: (mark: Marked) => unknown) => marks.filter(matches).length;
  const verdicts = VERDICTS.map((verdict) => [verdict, countOf((mark) => mark.verdict === verdict)]);
  const kinds = [...new Set(marks.flatMap(({ slip }) => slip ?? []))];
  const slips = kinds.map((kind): [string, number] => [kind, countOf(({ slip }) => slip === kind)]);
  const astray = countOf(({ verdict, step = 0 }) => verdict === 'wrong' && step <= 2);
  return {
    tally: t('tally', { count: marks.length, ...Object.fromEntries(verdicts) }),
    slips: slips.sort(([, one], [, other]) => other - one),
    shared: sharedSheets(marks, language),
    warning: astray > Math.max(2, marks.length / 2) ? t('otherSet') : undefined,
  };
}

/** One line to an answer. A field that a spreadsheet would run gets an apostrophe in front. */
export function marksCsv(marks: readonly Marked[], language: Language, newline: string): string {
  const t = classText(language);
  const header = [
    ...(['name', 'sheet', 'verdict', 'step', 'why'] as const).map((name) => t(`marks.${name}`)),
    ...(marks[0]?.kept ?? []).map(({ heading }) => heading),
  ];
  const rows = marks.map(({ name, sheet, verdict, step = '', why, kept = [] }) => [
    ...[name, sheet, t(`verdict.${verdict}`), String(step), why],
    ...kept.map(({ value }) => value),
  ]);
  const table = [header, ...rows].map((row) => row.map((field) => field.replace(/\p{Cc}+/gu, ' ').trim()));
  const quotes = (field: string) => field.includes(';');
  return Papa.unparse(table, { newline, quotes, escapeFormulae: /^[=+\-@＝＋－＠]/ }) + newline;
}

/** Without the byte order mark, Excel reads Chinese in the system's code page. */
export const marksFile = (marks: readonly Marked[], language: Language): string =>
  `\ufeff${marksCsv(marks, language, '\r\n')}`;
