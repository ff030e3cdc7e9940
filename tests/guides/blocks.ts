// The code blocks of the guides, which their test runs and their pictures show.
import { readFileSync } from 'node:fs';

export const GUIDES = new URL('../../docs/guides/', import.meta.url);

export type Block = { kind: string; file?: string; status: number; text: string };

export const readGuide = (name: string) => readFileSync(new URL(name, GUIDES), 'utf8');

export function blocksOf(guide: string): Block[] {
  return [...guide.matchAll(/^( *)```(\w*)([^\n]*)\n(.*?)^\1```$/gms)].map(
    ([, indent, kind, notes, text]) => ({
      kind,
      file: /title="([^"]+)"/.exec(notes)?.[1],
      status: Number(/status=(\d+)/.exec(notes)?.[1] ?? 0),
      text: text.replace(new RegExp(`^${indent}`, 'gm'), ''),
    }),
  );
}

/** What a block leaves in its file. A diff changes the text that was there. */
export function fileAfter({ kind, text }: Block, before = ''): string {
  if (kind !== 'diff') return text;
  const [old, fresh] = [/^\+.*\n/gm, /^-.*\n/gm].map((other) => text.replace(other, '').replace(/^./gm, ''));
  if (!before.includes(old)) throw new Error(`The file does not have:\n${old}`);
  return before.replace(old, () => fresh);
}

/** The program of the student's guide, before and after its correction. */
export function studentPrograms(guide = 'student.md') {
  const blocks = blocksOf(readGuide(guide));
  const [program, correction] = ['python', 'diff'].map((wanted) =>
    blocks.find(({ kind }) => kind === wanted),
  );
  return { faulty: program.text, mended: fileAfter(correction, program.text) };
}

/** What the class of the teacher's guide hands in. */
export function handedIn(): Record<string, string> {
  const { faulty, mended } = studentPrograms();
  return {
    '2401.py': mended,
    '2402.py': faulty,
    '2403.py': mended.replace('cost + h,', 'cost,'),
    '2404.py': mended.replace('0 <= r < len(grid) and ', ''),
  };
}
