// Which files are whose: each file or folder at the top is one student.
import { languageOfName } from '../../check/files/language.js';
import type { TextEncoding } from '../../formats/encodings.js';
import { GradingError } from './errors.js';
import { filesInZip, type HandedFile, isZipName } from './handed-files.js';

/** The paths of `files` begin inside the student's own folder. */
export type Handing = { student: string; files: HandedFile[] };

/** `name` is as it stands in the class's folder. */
type Item = Handing & { name: string; isFolder: boolean };

const MOST_STUDENTS = 1000;

/** Moodle and Canvas may lay each student's files side by side, behind a prefix. */
const MOODLE = /^(?<student>.+_\d+)_assignsubmission_[a-z]+_?(?<rest>.*)$/s;
const CANVAS = /^(?<name>[^_]+)_(?:LATE_|late_)?(?<id>\d+)_\d+_(?<rest>.+)$/s;
/** Canvas numbers a file that is handed in again. */
const COPY_NUMBER = /-\d+(?=\.\w+$)/;

const inside = (file: HandedFile): HandedFile => ({ ...file, path: file.path.slice(1) });

function grouped<Member>(members: Member[], keyOf: (member: Member) => unknown): Member[][] {
  const groups = new Map<unknown, Member[]>();
  for (const member of members) {
    const key = keyOf(member) ?? member;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(member);
  }
  return [...groups.values()];
}

function itemsOf(files: HandedFile[]): Item[] {
  return grouped(files, ({ path }) => (path.length > 1 ? path[0] : undefined)).map((own) => {
    const [name, ...below] = own[0].path;
    const isFolder = below.length > 0;
    const student = isFolder ? name : name.replace(/\.[a-z\d]*[a-z][a-z\d]*$/i, '');
    return { name, student, isFolder, files: isFolder ? own.map(inside) : own };
  });
}

/** `lab_1_2021001_ann.py` only looks like Canvas's: there, a class has several names, and each a number of its own. */
function isFromCanvas(items: Item[]): boolean {
  const parts = items.map(({ name }) => CANVAS.exec(name)?.groups).filter((groups) => groups !== undefined);
  const ids = grouped(parts, ({ id }) => id);
  const isConsistent = ids.every((same) => same.every(({ name }) => name === same[0].name));
  return isConsistent && new Set(parts.map(({ name }) => name)).size > 1;
}

/** Joins the items that a course site has marked as one student's, and gives the files their own names back. */
function joinedByPrefix(items: Item[]): Item[] {
  const isCanvas = isFromCanvas(items);
  const marked = items.map((item) => {
    const moodle = MOODLE.exec(item.name)?.groups;
    const canvas = isCanvas && !item.isFolder ? CANVAS.exec(item.name)?.groups : undefined;
    const owner = moodle?.student ?? (canvas && `${canvas.name}_${canvas.id}`);
    const own = item.isFolder ? undefined : (moodle?.rest ?? canvas?.rest.replace(COPY_NUMBER, ''));
    return { owner, item: own ? { ...item, files: [{ ...item.files[0], path: [own] }] } : item };
  });
  return grouped(marked, ({ owner }) => owner).map(([{ owner = '', item }, ...others]) => {
    const files = [item, ...others.map((other) => other.item)].flatMap((each) => each.files);
    return others.length > 0 ? { name: owner, student: owner, isFolder: true, files } : item;
  });
}

/** `ann.pdf` is the report of `ann.py`, but `ann.js` may be another Ann's. */
function withoutReports(items: Item[]): Item[] {
  const mayHoldCode = ({ isFolder, name }: Item) => isFolder || isZipName(name) || languageOfName(name);
  return grouped(items, ({ student }) => student).flatMap((namesakes) => {
    const work = namesakes.filter(mayHoldCode);
    if (work.length > 1) return work.map((item) => ({ ...item, student: item.name }));
    return work[0] ?? namesakes[0];
  });
}

/** `source` names the folder or the zip, for a message. */
export function rosterOf(source: string, files: HandedFile[]): Handing[] {
  const items = withoutReports(joinedByPrefix(itemsOf(files)));
  if (items.length === 0) throw new GradingError('empty', { file: source });
  if (items.length > MOST_STUDENTS)
    throw new GradingError('too-many-students', { file: source, most: MOST_STUDENTS });
  const order = new Intl.Collator('en', { numeric: true });
  return items
    .map(({ student, files: own }) => ({ student, files: own }))
    .sort((a, b) => order.compare(a.student, b.student));
}

/** A zip often wraps the class in a folder, or in several. */
export async function rosterOfZip(name: string, zip: Blob, encoding: TextEncoding): Promise<Handing[]> {
  const all = await filesInZip(name, zip, encoding);
  const isWrapped = (files: HandedFile[]) =>
    files.length > 0 &&
    !MOODLE.test(files[0].path[0]) &&
    files.every(({ path }) => path.length > 1 && path[0] === files[0].path[0]);
  let files = all;
  while (isWrapped(files)) files = files.map(inside);
  // Folders that lead to a single file include its student's.
  const isAlone = files.length === 1 && files !== all;
  return rosterOf(name, isAlone ? [{ ...all[0], path: all[0].path.slice(-2) }] : files);
}
