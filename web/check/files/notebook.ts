// A Jupyter notebook as one Python file: its code cells in order, as "Run all" has them.
import { cellHeading } from '../program/ipython.js';

type Notebook = {
  cells: { cell_type?: string; source?: string | string[] }[];
  metadata?: { kernelspec?: { language?: string }; language_info?: { name?: string } };
};

/** After any other `%%` line, the cell holds a shell script, HTML or the like. */
const OTHER_LANGUAGE = /^\s*%%(?!(?:time|timeit|capture|prun|writefile|file|python3?)\b)/;

export const isNotebook = (name: string): boolean => name.toLowerCase().endsWith('.ipynb');

function parsed(text: string): Notebook | undefined {
  try {
    const notebook = JSON.parse(text);
    return Array.isArray(notebook?.cells) ? notebook : undefined;
  } catch {
    return undefined;
  }
}

/** Or why it has none. Cells are numbered as they stand, those of text too. */
export function codeOfNotebook(text: string): { code: string } | { fault: 'not-notebook' | 'other-kernel' } {
  const notebook = parsed(text);
  if (!notebook) return { fault: 'not-notebook' };
  const { kernelspec, language_info } = notebook.metadata ?? {};
  if (!/python/i.test(kernelspec?.language ?? language_info?.name ?? 'python'))
    return { fault: 'other-kernel' };
  const cells = notebook.cells.flatMap((cell, index) => {
    const code = cell?.cell_type === 'code' ? [cell.source ?? ''].flat().join('').trimEnd() : '';
    if (code === '' || OTHER_LANGUAGE.test(code)) return [];
    // IPython takes a cell that is indented as a whole.
    const [, indent] = /^\s*?( *)\S/.exec(code) ?? ['', ''];
    return `${cellHeading(index + 1)}\n${code.replace(new RegExp(`^${indent}`, 'gm'), '')}\n`;
  });
  return { code: cells.join('\n') };
}
