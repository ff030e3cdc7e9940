// The learner's programs in this browser. One never overwrites another, even from a second tab: that joins the earlier ones.
import { keep, recall } from '../storage.js';

/** What is in the editor, with its file's name if it had one, and the learner's other files by their names. */
export type LearnerProgram = { source: string; name?: string; files: Record<string, string> };

const SOURCE_KEY = 'starmaze.v1.check.source';
const FILES_KEY = 'starmaze.v1.check.files';
const EARLIER_KEY = 'starmaze.v1.check.earlier';

const MOST_EARLIER = 10;
/** In characters. The browser's few megabytes are also for the learner's other work. */
const ROOM_FOR_EARLIER = 1_000_000;

const spelt = ({ source, name, files }: LearnerProgram) => JSON.stringify({ source, name, files });
const isText = (value: unknown) => typeof value === 'string';

function parsed(key: string): unknown {
  try {
    return JSON.parse(recall('localStorage', key) ?? 'null');
  } catch {
    return null;
  }
}

function asProgram(stored: unknown): LearnerProgram | undefined {
  const { source, name, files }: Record<string, unknown> = Object(stored);
  if (!isText(source)) return undefined;
  const texts = Object.entries<string>(Object(files)).filter(([, text]) => isText(text));
  return { source, name: isText(name) ? name : undefined, files: Object.fromEntries(texts) };
}

const current = () => asProgram({ ...Object(parsed(FILES_KEY)), source: recall('localStorage', SOURCE_KEY) });
const earlier = () => [parsed(EARLIER_KEY)].flat().flatMap((each) => asProgram(each) ?? []);

/** Before the others, of which the oldest give way. */
function putAside(program: LearnerProgram): boolean {
  const texts = [...new Set([program, ...earlier()].map(spelt))].slice(0, MOST_EARLIER);
  while (texts.length > 1 && texts.join().length > ROOM_FOR_EARLIER) texts.pop();
  return keep('localStorage', EARLIER_KEY, `[${texts.join()}]`);
}

export class ProgramStore {
  /** The stored version of what this tab is editing, which alone it may overwrite. */
  #editing: string | undefined;

  /** The program that was stored last, to go on with. */
  resume(): LearnerProgram | undefined {
    const program = current();
    this.#editing = program && spelt(program);
    return program;
  }

  /** What is saved next is another program, and no new version of the last. */
  beginAnother(): void {
    this.#editing = undefined;
  }

  /** The newest first, without the one that this tab is editing. */
  others(): LearnerProgram[] {
    const all = [current() ?? [], earlier()].flat().filter(({ source }) => source.trim() !== '');
    const distinct = new Map(all.map((program) => [spelt(program), program]));
    distinct.delete(this.#editing ?? '');
    return [...distinct.values()];
  }

  /** False if the browser refuses. */
  save(program: LearnerProgram): boolean {
    const { source, ...rest } = program;
    const old = current();
    const isAnother =
      old && old.source.trim() !== '' && ![this.#editing, spelt(program)].includes(spelt(old));
    if (isAnother && !putAside(old)) return false;
    const kept =
      keep('localStorage', SOURCE_KEY, source) && keep('localStorage', FILES_KEY, JSON.stringify(rest));
    this.resume();
    return kept;
  }
}
