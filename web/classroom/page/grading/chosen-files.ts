// What the teacher drops or chooses, as a class's roster.
import type { TextEncoding } from '../../../formats/encodings.js';
import { checkHandedCount, type HandedFile, isClutter, isZipName } from '../../grading/handed-files.js';
import { type Handing, rosterOf, rosterOfZip } from '../../grading/roster.js';

const handed = (path: string[], file: File): HandedFile => ({
  path,
  size: file.size,
  open: async () => file,
});

/** A chosen folder's files have its name at the head of their paths. */
export const pickedFiles = (files: File[]): HandedFile[] =>
  files
    .map((file) => handed((file.webkitRelativePath || file.name).split('/'), file))
    .filter(({ path }) => !path.slice(path.length > 1 ? 1 : 0).some(isClutter));

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  // A browser lists a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return children.filter(({ name }) => !isClutter(name));
    children.push(...some);
  }
}

/** Call it while the drop lasts: its items are gone afterwards. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<HandedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles([...files]);
  const found: HandedFile[] = [];
  const visit = async (entry: FileSystemEntry, path: string[]) => {
    checkHandedCount(path[0], found.length + 1);
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      found.push(handed(path, file));
      return;
    }
    const children = await childrenOf(entry as FileSystemDirectoryEntry);
    // A student whose folder is empty still gets a row.
    if (children.length === 0 && path.length > 1) found.push(handed([...path, ''], new File([], '')));
    for (const child of children) await visit(child, [...path, child.name]);
  };
  for (const entry of entries) await visit(entry, [entry.name]);
  return found;
}

/** One folder or one zip is the class. Of several, each is a student. `unnamed` stands for their name. */
export async function chosenRoster(
  files: HandedFile[],
  encoding: TextEncoding,
  unnamed: string,
): Promise<{ name: string; roster: Handing[] }> {
  const name = files[0]?.path[0] ?? unnamed;
  checkHandedCount(name, files.length);
  if (files.length === 1 && files[0].path.length === 1 && isZipName(name))
    return { name, roster: await rosterOfZip(name, await files[0].open(), encoding) };
  if (!files.every(({ path }) => path.length > 1 && path[0] === name))
    return { name: unnamed, roster: rosterOf(unnamed, files) };
  const inside = files.map((file) => ({ ...file, path: file.path.slice(1) }));
  return { name, roster: rosterOf(name, inside) };
}
