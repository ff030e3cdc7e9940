// Checks each submission on the class's mazes, and counts those that it gets right.
import {
  type Conventions,
  checkProgram,
  type GraphReport,
  type ProgramLanguage,
  type Report,
  type Runner,
} from '../../check/program/index.js';
import type { TextEncoding } from '../../formats/encodings.js';
import type { Language } from '../../language/catalogue.js';
import type { Maze } from '../../model/types.js';
import { checkInteger } from '../../model/validate.js';
import { MAX_SEED } from '../../solver/generate.js';
import { type ClassMazes, classMazes, countOfMazes } from './class-mazes.js';
import { Course, type Tally } from './course.js';
import type { HandedProgram, Submission } from './submission.js';

/** What the teacher fixes once. `encoding` is that of names and files that are not UTF-8. */
export type GradingRules = {
  seed: number;
  terrain: boolean;
  conventions: Partial<Conventions>;
  encoding: TextEncoding;
};

export const USUAL_GRADING: GradingRules = { seed: 1, terrain: false, conventions: {}, encoding: 'gbk' };

/** There is a `tally` only with a pass or a fault on mazes, and only if it bears that verdict out. */
export type Examined = { file: string; report: Report | GraphReport; tally?: Tally };

export type GradingMeans = {
  runnerFor(language: ProgramLanguage): Runner;
  /** Of the comments in an adapter. */
  locale: Language;
  signal?: AbortSignal;
};

/** Twice what a check usually has, since nobody waits for one student and a slow machine must find the same call. */
const SECONDS = 20;

const hasNoSearch = ({ report }: Examined) =>
  report.verdict === 'uncallable' && report.reason === 'no-search';

const hasPrices = ({ costs }: Maze) => costs.some((cost) => cost > 1);

export class Grader {
  /** How many mazes everyone gets. */
  readonly of: number;
  readonly #rules: GradingRules;
  readonly #means: GradingMeans;
  readonly #mazes: ClassMazes;

  constructor(rules: GradingRules, means: GradingMeans) {
    this.#rules = rules;
    this.#means = means;
    this.#mazes = classMazes(checkInteger('seed', rules.seed, 0, MAX_SEED), rules.terrain);
    this.of = countOfMazes(this.#mazes);
  }

  /** Nothing if there is no program. Another search never passes in place of an A* that can't be called. */
  async examine({ programs }: Submission): Promise<Examined | undefined> {
    let best: (Examined & { claimsAStar: boolean }) | undefined;
    for (const program of programs) {
      if (best?.claimsAStar && !hasNoSearch(best) && !program.claimsAStar) break;
      const examined = await this.#examined(program);
      if (examined.report.verdict !== 'uncallable') return examined;
      if (!best || (hasNoSearch(best) && !hasNoSearch(examined)))
        best = { ...examined, claimsAStar: program.claimsAStar };
    }
    return best;
  }

  async #examined(program: HandedProgram): Promise<Examined> {
    let { report, tally } = await this.#checked(program, []);
    // Only the checker may accuse, so it is shown the failures that it had not seen.
    if (report.verdict === 'passes' && tally?.failed.length)
      ({ report, tally } = await this.#checked(program, tally.failed));
    const isBorneOut = report.verdict === 'passes' ? tally?.passed === this.of : tally?.failed.length;
    return { file: program.file, report, tally: isBorneOut ? tally : undefined };
  }

  async #checked({ source, language, files }: HandedProgram, suspects: Maze[]) {
    const { conventions, terrain } = this.#rules;
    const { runnerFor, locale, signal } = this.#means;
    const course = new Course(this.#mazes, conventions.sizes !== 'small');
    let tally: Tally | undefined;
    const report = await checkProgram({
      source,
      language,
      files,
      conventions,
      terrain,
      locale,
      signal,
      runner: runnerFor(language),
      seconds: SECONDS,
      mazesFor: (way) => [
        ...suspects.filter((maze) => hasPrices(maze) === !!way.prices),
        ...course.mazesFor(way),
      ],
      async onSettled(program) {
        tally = await course.run(program);
      },
    });
    return { report, tally };
  }
}
