import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readClassAnswers } from '../../web/classroom/marking/answers.js';
import { readWorkbook } from '../../web/classroom/marking/workbook.js';
import { tableOfWorkbook } from '../../web/classroom/marking/workbook-table.js';
import { workbookOf } from './workbooks.js';

const HEADER = ['姓名', '学号', '题号', '步骤', '路径'];
const ANN = ['"Ann', '007', 1, '(0,0)\n(1,0)', '(0,0)'];
const read = async (bytes) =>
  readClassAnswers(tableOfWorkbook(await readWorkbook(bytes))).answers.map(({ name, kept, sheet, steps }) => [
    name,
    kept[0].value,
    sheet,
    steps,
  ]);

test('every class in a workbook is read, with its cells as they are', async () => {
  const bytes = workbookOf(
    {
      Notes: [['Week 3']],
      One: [['Title'], [], HEADER, ANN],
      Two: [HEADER, ['Bo', 555, 2, '(0,0)', '(0,0)']],
    },
    (xml) => xml.replace('<v>555</v>', '<v>2.026000123E9</v>'),
  );
  expect(await read(bytes)).toEqual([
    ['"Ann', '007', '1', '(0,0)\n(1,0)'],
    ['Bo', '2026000123', '2', '(0,0)'],
  ]);
});

test.each([
  [/"One" and "Two"/, () => workbookOf({ One: [HEADER, ANN], Two: [HEADER.toReversed(), ANN.toReversed()] })],
  [/too large/, () => workbookOf({ One: [HEADER] }, (xml) => xml + ' '.repeat(33 * 2 ** 20))],
  [
    /too large/,
    () =>
      workbookOf({ One: [HEADER, ['x']] }, (xml) => xml.replace('"2"', '"99999"').replace('A2', 'XFD99999')),
  ],
  [/damaged/, () => workbookOf({ One: [HEADER, ANN] }).subarray(0, 300)],
  [/not an .xlsx/, () => zipSync({ 'word/document.xml': new Uint8Array(9) })],
  [/no answers/, () => workbookOf({ One: [] })],
])('a workbook that cannot be marked names the cause: %s', async (message, make) => {
  await expect(read(make())).rejects.toThrow(message);
});
