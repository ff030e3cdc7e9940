// Checks each submission on the class's mazes, and counts those that it gets right.
import {
  type Conventions,
  checkProgram,
  type GraphReport,
  type ProgramLanguage,
  type Report,
  type Runner,
  type SettledProgram,
} from '../../check/program/index.js';
import type { Way } from '../../check/program/ways.js';
import type { TextEncoding } from '../../formats/encodings.js';
import type { Language } from '../../language/catalogue.js';
import type { Maze } from '../../model/types.js';
import { checkInteger } from '../../model/validate.js';
import { MAX_SEED } from '../../solver/generate.js';
import { CLASS_MAZES, ClassMazes } from './class-mazes.js';
import type { HandedProgram, Submission } from './submission.js';

/** What the teacher fixes once. `encoding` is that of names and files that are not UTF-8. */
export type GradingRules = {
  seed: number;
  terrain: boolean;
  conventions: Partial<Conventions>;
  encoding: TextEncoding;
};

export const USUAL_GRADING: GradingRules = { seed: 1, terrain: false, conventions: {}, encoding: 'gbk' };

/** Of `CLASS_MAZES`. `replaced` counts the class's mazes whose places others took. */
export type Tally = { passed: number; untried: number; replaced: number };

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

/** One program's mazes: the class's, with spare ones in place of those that it is not meant for. */
class Course {
  /** The checker gets only these, as to fail on a large maze may be a limit that the code states. */
  readonly usual: Maze[];
  readonly #large: Maze[];
  readonly #makeSpare: () => Maze[];
  #spare: Maze[] | undefined;
  #replaced = 0;

  constructor(mazes: ClassMazes, way: Way, takesLarge: boolean) {
    const { usual, large, spare } = mazes.shareOf(way);
    this.#makeSpare = spare;
    this.#large = takesLarge ? large : [];
    this.usual = [...usual, ...this.#standIns(CLASS_MAZES - usual.length - this.#large.length)];
  }

  #standIns(count: number): Maze[] {
    if (count === 0) return [];
    this.#spare ??= this.#makeSpare();
    const taken = this.#spare.splice(0, count);
    this.#replaced += taken.length;
    return taken;
  }

  async run({ answer }: SettledProgram): Promise<Tally & { failed: Maze[] }> {
    const verdictsOn = async (mazes: Maze[]) =>
      (await answer(mazes)).map(({ verdict }, at) => ({ maze: mazes[at], verdict }));
    const given = [
      ...(await verdictsOn(this.usual)).filter(({ verdict }) => verdict !== 'untried'),
      ...(await verdictsOn(this.#large)).filter(({ verdict }) => ['passes', 'longer'].includes(verdict)),
    ];
    const more = await verdictsOn(this.#standIns(CLASS_MAZES - given.length));
    const tried = [...given, ...more.filter(({ verdict }) => verdict !== 'untried')];
    const failed = tried.filter(({ verdict }) => verdict !== 'passes').map(({ maze }) => maze);
    const replaced = this.#replaced - (more.length - (tried.length - given.length));
    return { passed: tried.length - failed.length, untried: CLASS_MAZES - tried.length, replaced, failed };
  }
}

export class Grader {
  readonly #rules: GradingRules;
  readonly #means: GradingMeans;
  readonly #mazes: ClassMazes;

  constructor(rules: GradingRules, means: GradingMeans) {
    this.#rules = rules;
    this.#means = means;
    this.#mazes = new ClassMazes(checkInteger('seed', rules.seed, 0, MAX_SEED));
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
    const isBorneOut = report.verdict === 'passes' ? tally?.passed === CLASS_MAZES : tally?.failed.length;
    return { file: program.file, report, tally: isBorneOut ? tally : undefined };
  }

  async #checked({ source, language, files }: HandedProgram, suspects: Maze[]) {
    const { conventions, terrain } = this.#rules;
    const { runnerFor, locale, signal } = this.#means;
    let course: Course | undefined;
    let tally: Awaited<ReturnType<Course['run']>> | undefined;
    const courseFor = (way: Way) => (course ??= new Course(this.#mazes, way, conventions.sizes !== 'small'));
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
      mazesFor: (way) => [...new Set([...suspects, ...courseFor(way).usual])],
      async onSettled(program) {
        tally = await courseFor(program.way).run(program);
      },
    });
    return { report, tally };
  }
}
