import Papa from 'papaparse';

/** CSV that a spreadsheet opens as it is meant, with text that stays text. */
export function spreadsheetFile(lines: unknown[][]): string {
  // Some spreadsheets part fields at a semicolon, and all would run one that starts like a formula.
  const text = Papa.unparse(lines, {
    quotes: (field) => String(field).includes(';'),
    escapeFormulae: /^\s*[=+\-@＝＋－＠]/,
  });
  // Without the byte order mark, Excel reads Chinese in the system's code page.
  return `\ufeff${text}\r\n`;
}
