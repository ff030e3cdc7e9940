// The files that a learner opens: which is the program, and which are its modules.
import { checkSourceSize, decodeSource, SourceFileError } from '../../files/decode.js';
import { languageOfName, languageOfSource } from '../../files/language.js';
import { gatherModules, MOST_MODULES } from '../../files/modules.js';
import type { LearnerProgram } from './store.js';

type Sources = LearnerProgram['files'];

export const isProgramFile = ({ name }: File): boolean => languageOfName(name) !== undefined;

export const languageOfProgram = ({ name = '', source }: LearnerProgram) =>
  languageOfName(name) ?? languageOfSource(source);

const only = (sources: Sources, wanted: (name: string) => boolean): Sources =>
  Object.fromEntries(Object.entries(sources).filter(([name]) => wanted(name)));

export const withoutFile = (program: LearnerProgram, name: string): LearnerProgram => ({
  ...program,
  files: only(program.files, (each) => each !== name),
});

/** With other code in the editor, which keeps the file's name unless it is in another language. */
export function withSource({ name, files }: LearnerProgram, source: string): LearnerProgram {
  return { source, files, name: languageOfName(name ?? '') === languageOfSource(source) ? name : undefined };
}

/** Throws a `SourceFileError` about the first that can't be taken. */
export async function readSources(files: File[]): Promise<Sources> {
  if (files.length > MOST_MODULES + 1)
    throw new SourceFileError(files[MOST_MODULES + 1].name, 'too-many', MOST_MODULES);
  const sources: Sources = {};
  for (const file of files) {
    if (!isProgramFile(file)) throw new SourceFileError(file.name, 'not-program');
    checkSourceSize(file.name, file.size);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new SourceFileError(file.name, 'unreadable');
    });
    // As the editor has them.
    sources[file.name] = decodeSource(file.name, new Uint8Array(bytes)).replace(/\r\n?/g, '\n');
  }
  return sources;
}

const fileName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** As `Request.files`. A browser gives no folders, so a file that is not imported by its bare name stands for `pkg/name` too. */
export function modulesOf(program: LearnerProgram): Sources {
  const { source, files } = program;
  const language = languageOfProgram(program);
  if (language === 'other') return {};
  const direct = gatherModules(source, language, (path) => files[path], Object.keys(files));
  const loose = only(files, (name) => !(name in direct));
  return gatherModules(source, language, (path) => files[path] ?? loose[fileName(path)], Object.keys(files));
}

/** C and C++ may spell a name in other capitals. */
function namesImportedBy(program: LearnerProgram): string[] {
  const imported = Object.keys(modulesOf(program)).map((path) => fileName(path).toLowerCase());
  return Object.keys(program.files).filter((name) => imported.includes(name.toLowerCase()));
}

/** With one of its other files in the editor. Code that has no name is left to the earlier programs. */
export function focusedOn({ name, source, files }: LearnerProgram, chosen: string): LearnerProgram {
  const others = name === undefined ? files : { ...files, [name]: source };
  return withoutFile({ name: chosen, source: files[chosen], files: others }, chosen);
}

/** Files that the program has or imports join it. Otherwise the one that imports the most, or the longest, is the new program. */
export function withOpened(program: LearnerProgram, opened: Sources): LearnerProgram {
  const names = Object.keys(opened);
  const source = opened[program.name ?? ''] ?? program.source;
  const joined = {
    ...program,
    source,
    files: only({ ...program.files, ...opened }, (name) => name !== program.name),
  };
  const belonging = [program.name, ...Object.keys(program.files), ...namesImportedBy(joined)];
  if (names.every((name) => belonging.includes(name))) return joined;
  const pool = { ...joined, files: { ...joined.files, ...opened } };
  const [{ main, imports }] = names
    .map((name) => focusedOn(pool, name))
    .map((each) => ({ main: each, imports: namesImportedBy(each) }))
    .sort((a, b) => b.imports.length - a.imports.length || b.main.source.length - a.main.source.length);
  return { ...main, files: only(main.files, (name) => name in opened || imports.includes(name)) };
}
