// Reads a class and grades it, a student at a time, keeping each grade as it comes.
import { SandboxError } from '../../../check/page/sandbox/failure.js';
import { dropSpare, sandboxRunner, warmPython } from '../../../check/page/sandbox/runner.js';
import { checkText } from '../../../check/page/texts/index.js';
import type { ProgramLanguage, Runner } from '../../../check/program/index.js';
import type { Language } from '../../../language/catalogue.js';
import { describeError } from '../../../model/describe-error.js';
import { newId } from '../../../page/state/drafts.js';
import { gradeOf } from '../../grading/grade.js';
import { Grader, type GradingRules } from '../../grading/grader.js';
import type { HandedFile } from '../../grading/handed-files.js';
import { submissionOf } from '../../grading/submission.js';
import { chosenRoster } from './chosen-files.js';
import { type GradedClass, type GradedRow, keepClass, keepRow } from './kept-class.js';
import { gradeText } from './texts/index.js';

export const isGraded = ({ grade }: GradedRow): boolean => !!grade && !grade.isProvisional;

const spelt = ({ conventions, ...rest }: GradingRules) =>
  JSON.stringify([rest, Object.entries(conventions).sort()]);

export const isSameRules = (one: GradingRules, other: GradingRules): boolean => spelt(one) === spelt(other);

const describeMishap = (error: unknown, language: Language) =>
  error instanceof SandboxError
    ? checkText(language)(`failure.${error.reason}`)
    : describeError(error, language);

export class GradingRun {
  /** What is being done, and the share of a download that has come. */
  doing: { stage: 'reading' | 'grading'; downloaded?: number } | undefined;
  failure: unknown;
  isKept = true;
  #controller: AbortController | undefined;

  constructor(
    public graded: GradedClass | undefined,
    private readonly language: Language,
    private readonly redraw: () => void,
  ) {}

  /** A class that comes again, as with late work, keeps the grades of those whose files are the same. */
  open(files: HandedFile[] | Promise<HandedFile[]>, rules: GradingRules): void {
    this.#start('reading', async (signal) => {
      const unnamed = gradeText(this.language)('files');
      const { name, roster } = await chosenRoster(await files, rules.encoding, unnamed);
      const earlier = this.graded && isSameRules(this.graded.rules, rules) ? this.graded.rows : [];
      const grades = new Map(earlier.map(({ submission, grade }) => [JSON.stringify(submission), grade]));
      const rows: GradedRow[] = [];
      for (const handing of roster) {
        const submission = await submissionOf(handing, rules.encoding);
        signal.throwIfAborted();
        rows.push({ submission, grade: grades.get(JSON.stringify(submission)) });
      }
      await this.#begin({ id: newId(), name, rules, rows }, signal);
    });
  }

  /** By other rules than before, everyone is graded anew. */
  resume(rules: GradingRules): void {
    const { graded } = this;
    if (!graded) return;
    this.#start('grading', (signal) => {
      if (isSameRules(graded.rules, rules)) return this.#grade(graded, signal);
      const rows = graded.rows.map(({ submission }) => ({ submission }));
      return this.#begin({ ...graded, id: newId(), rules, rows }, signal);
    });
  }

  cancel(): void {
    this.#controller?.abort();
    dropSpare();
    this.doing = undefined;
    this.redraw();
  }

  async forget(): Promise<void> {
    this.cancel();
    await keepClass().catch(() => {});
    [this.graded, this.failure] = [undefined, undefined];
    this.redraw();
  }

  async #start(stage: 'reading' | 'grading', work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    [this.doing, this.failure] = [{ stage }, undefined];
    this.redraw();
    await work(signal).catch((error) => {
      if (!signal.aborted) this.failure = error;
    });
    if (!signal.aborted) this.cancel();
  }

  async #keep(writing: Promise<unknown>): Promise<void> {
    this.isKept = await writing.then(
      () => true,
      () => false,
    );
  }

  async #begin(graded: GradedClass, signal: AbortSignal): Promise<void> {
    this.graded = graded;
    await this.#keep(keepClass(graded));
    await this.#grade(graded, signal);
  }

  /** The next student's Python starts while this one's works. */
  #runnerFor(language: ProgramLanguage, signal: AbortSignal): Runner {
    const onDownload = (downloaded: number | undefined) => {
      if (!signal.aborted) this.doing = { stage: 'grading', downloaded };
      this.redraw();
    };
    const runner = sandboxRunner(language, { signal, onDownload });
    return language === 'python'
      ? (harness) => runner(harness).finally(() => signal.aborted || warmPython())
      : runner;
  }

  async #grade(graded: GradedClass, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    this.doing = { stage: 'grading' };
    this.redraw();
    const runnerFor = (language: ProgramLanguage) => this.#runnerFor(language, signal);
    const grader = new Grader(graded.rules, { runnerFor, locale: this.language, signal });
    for (const [at, row] of graded.rows.entries()) {
      if (isGraded(row)) continue;
      const grade = await gradeOf(grader, row.submission, describeMishap);
      signal.throwIfAborted();
      row.grade = grade;
      await this.#keep(this.isKept ? keepRow(graded, at) : Promise.reject());
      this.redraw();
    }
  }
}
