// One student's files, as the programs that may hold the search. Nothing but those files can be imported.
import { checkSourceSize, decodeSource, SourceFileError } from '../../check/files/decode.js';
import { hasMain, isHeader } from '../../check/files/includes.js';
import { languageOfName } from '../../check/files/language.js';
import { gatherModules, MOST_MODULES } from '../../check/files/modules.js';
import { isCompiled } from '../../check/program/compiled/types.js';
import type { ProgramLanguage } from '../../check/program/index.js';
import { withoutComments } from '../../check/program/outline/marks.js';
import { hasAdapter } from '../../check/program/uncallable/adapter.js';
import type { TextEncoding } from '../../formats/encodings.js';
import { describeError } from '../../model/describe-error.js';
import { GradingError } from './errors.js';
import { filesInZip, type HandedFile, isZipName } from './handed-files.js';
import type { Handing } from './roster.js';
import { type InEachLanguage, inEachLanguage } from './texts/index.js';

export type HandedProgram = {
  file: string;
  language: ProgramLanguage;
  source: string;
  files: Record<string, string>;
  /** Whether it has an adapter, or its name or code speaks of A*. */
  claimsAStar: boolean;
};

/** Plain data, the likeliest program first. `trouble` tells of a file that could not be read. */
export type Submission = { student: string; programs: HandedProgram[]; trouble?: InEachLanguage<string> };

const MOST_PROGRAMS = 4;
/** A course site zips what a student has zipped. */
const [DEEPEST_ZIP, MOST_ZIPS] = [2, 10];
const MOST_READ_MEGABYTES = 200;

const NAMES_A_STAR = /(?<![a-z])a[_ -]?star(?!t)|[a-z]AStar|\ba\*\.|A星/i;
const KEEPS_OPEN_LIST = /heap|queue|frontier|open_?(list|set)/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|t?gz)$/i;

class Reading {
  readonly errors: unknown[] = [];
  readonly #encoding: TextEncoding;
  #bytes = 0;
  #zips = 0;

  constructor(encoding: TextEncoding) {
    this.#encoding = encoding;
  }

  async #open({ path, size, open }: HandedFile): Promise<Blob> {
    const file = path.join('/');
    if (this.#bytes + size > MOST_READ_MEGABYTES * 2 ** 20)
      throw new GradingError('submission-too-large', { file, most: MOST_READ_MEGABYTES });
    this.#bytes += size;
    return open().catch(() => {
      throw new SourceFileError(file, 'unreadable');
    });
  }

  /** With the contents of each zip in a folder of its name. */
  async unzipped(files: HandedFile[], depth = 0): Promise<HandedFile[]> {
    const all: HandedFile[] = [];
    for (const file of files) {
      const name = file.path.join('/');
      try {
        if (OTHER_ARCHIVE.test(name)) throw new GradingError('other-archive', { file: name });
        if (!isZipName(name)) all.push(file);
        else if (depth >= DEEPEST_ZIP || ++this.#zips > MOST_ZIPS)
          throw new GradingError('too-many-zips', { file: name, most: MOST_ZIPS, deepest: DEEPEST_ZIP });
        else {
          const inner = await filesInZip(name, await this.#open(file), this.#encoding);
          const placed = inner.map((each) => ({ ...each, path: [...file.path, ...each.path] }));
          all.push(...(await this.unzipped(placed, depth + 1)));
        }
      } catch (error) {
        this.errors.push(error);
      }
    }
    return all;
  }

  /** A class mixes editors, so the teacher's encoding is for the files that are not UTF-8. */
  async #text(name: string, file: HandedFile): Promise<string> {
    checkSourceSize(name, file.size);
    const bytes = new Uint8Array(await (await this.#open(file)).arrayBuffer());
    try {
      return decodeSource(name, bytes);
    } catch {
      return decodeSource(name, bytes, this.#encoding);
    }
  }

  /** By their paths. */
  async sources(files: HandedFile[]): Promise<Map<string, string>> {
    const sources = new Map<string, string>();
    const wanted = files.filter(({ path }) => languageOfName(path.join('/')));
    for (const file of wanted.sort((a, b) => a.path.length - b.path.length).slice(0, MOST_MODULES + 1)) {
      const name = file.path.join('/');
      await this.#text(name, file).then(
        (text) => sources.set(name, text),
        (error) => this.errors.push(error),
      );
    }
    return sources;
  }
}

/** The signs that a file holds the search, the weightiest first. */
function signsOf(file: string, source: string, language: ProgramLanguage): boolean[] {
  const code = withoutComments(source, language);
  const isNamed = NAMES_A_STAR.test(file.slice(file.lastIndexOf('/') + 1));
  const isAdapted = hasAdapter(source, language);
  return [isAdapted, isAdapted || isNamed || NAMES_A_STAR.test(code), KEEPS_OPEN_LIST.test(code), isNamed];
}

/** In C and C++, headers and sources without `main` are parts of a program, if there is one. */
function withoutParts(sources: Map<string, string>): [file: string, source: string][] {
  const isPart = ([file, source]: [string, string]) => {
    const language = languageOfName(file);
    return isCompiled(language) && (isHeader(file) || !(hasMain(source) || hasAdapter(source, language)));
  };
  const whole = [...sources].filter((each) => !isPart(each));
  return whole.some(([file]) => isCompiled(languageOfName(file))) ? whole : [...sources];
}

function programsIn(sources: Map<string, string>): HandedProgram[] {
  const ranked = withoutParts(sources).map(([file, source]) => {
    const language = languageOfName(file) as ProgramLanguage;
    const signs = signsOf(file, source, language);
    const rank = signs.reduce((sum, sign) => 2 * sum + Number(sign), 0);
    return { rank, program: { file, language, source, claimsAStar: signs[1] } };
  });
  // `astar.py` comes before `astar_old.py` and `backup/astar.py`.
  const places = ({ program }: (typeof ranked)[number]) => program.file.length;
  ranked.sort(
    (a, b) => b.rank - a.rank || places(a) - places(b) || (a.program.file < b.program.file ? -1 : 1),
  );
  return ranked.slice(0, MOST_PROGRAMS).map(({ program }) => {
    const folders = program.file.split('/').slice(0, -1);
    // A module is beside the program, or is named from a folder above it.
    const roots = [...folders.keys(), folders.length].reverse().map((depth) => folders.slice(0, depth));
    const read = (path: string) =>
      roots.map((root) => sources.get([...root, path].join('/'))).find((text) => text !== undefined);
    const folder = folders.map((name) => `${name}/`).join('');
    const neighbours = [...sources.keys()].flatMap((path) =>
      path.startsWith(folder) ? path.slice(folder.length) : [],
    );
    return { ...program, files: gatherModules(program.source, program.language, read, neighbours) };
  });
}

export async function submissionOf({ student, files }: Handing, encoding: TextEncoding): Promise<Submission> {
  const reading = new Reading(encoding);
  const programs = programsIn(await reading.sources(await reading.unzipped(files)));
  const [error] = reading.errors;
  return {
    student,
    programs,
    trouble: error ? inEachLanguage((language) => describeError(error, language)) : undefined,
  };
}
