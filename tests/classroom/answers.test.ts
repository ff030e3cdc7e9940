import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeAnswers, readAnswers } from '../../web/classroom/answers.js';
import { Marker, marksCsv, summarise } from '../../web/classroom/mark.js';
import { init, parseMaze } from '../../web/lib/index.js';

await init();

const options = { tieBreak: 'reading' };
const sheets = new Map([
  [1, { maze: parseMaze('.S.\n#.#\n#E.'), options }],
  [2, { maze: parseMaze('S..\n.#.\n..E'), options, view: { coordinates: 'row-col' } }],
  [3, { maze: parseMaze('S.E'), options }],
]);
const ONE = '(1,0),(1,1),(1,2)';
const TWO = '(0,0) (0,1) (0,2) (1,0) (1,2) (2,0) (2,1) (2,2)';
const mark = (text, language = 'en') =>
  readAnswers(text).map((answer) => new Marker(sheets, language).mark(answer));
const brief = (text) => mark(text).map(({ name, verdict, step }) => [name, verdict, step].join(' ').trim());

test.each([
  ['quotes', `name,sheet,steps\n张三,1,"${ONE}"\nBo,2,"(0,0), (1,0)"`],
  [
    'a BOM, CRLF and blank rows',
    `\ufeffName,Sheet,Steps\r\n\r\n张三,1,"${ONE}"\r\n,,\r\nBo,2,"(0,0) (1,0)"\r\n`,
  ],
  ['semicolons', `sep=;\nname;sheet;steps\n张三;1,0;${ONE}\nBo;2;(0,0);(1,0)`],
  [
    'pasted cells, with lines in one',
    `steps\tname\tsheet\n"(1,0)\n(1,1)\n(1,2)"\t张三\t1\n(0,0) (1,0)\tBo\t2`,
  ],
  ['a code fence', `\`\`\`csv\nname,sheet,steps\n张三,1E+00,"${ONE}"\nBo,2,"(0,0) (1,0)"\n\`\`\``],
  ['no header', `张三\t1\t${ONE}\nBo\t2\t(0,0) (1,0)`],
  ['unquoted commas', `name,sheet,steps\n张三,1,${ONE}\nBo,2,(0, 0), (1, 0)`],
  ['unquoted commas in the middle', `name,steps,sheet,note\n张三,${ONE},1\nBo,[0,0] [1,0],2,late`],
  ['the same, padded by Excel', `steps,sheet,name,,,,,\n${ONE},1,张三\n(0,0) (1,0),2,Bo,,,`],
  ['bare pairs in the middle', 'name,steps,sheet\n张三,1,0 1,1 1,2,1\nBo,0,0 1,0,2'],
  ['spaces before quotes', `name, sheet, steps\n张三, 1, "${ONE}"\n"Bo", "2", "(0,0) (1,0)"`],
  ['a quotation left open', `name,sheet,steps\n张三,1,"${ONE}\nBo,2,"(0,0) (1,0)"`],
  [
    'a title and a form',
    `第三次作业\n序号,学号,1、你的姓名,2、题号,3、取出格子的顺序：\n1,07,张三,第１题,"（1，0）→（1，1）→（1，2）"\n2,08,Bo,No. 2,"(0,0)(1,0)"`,
  ],
  ['full-width commas', `姓名，題號，步驟\n张三，1，（1，0）（1，1）（1，2）\nBo，2，（0，0），（1，0）`],
  [
    'a column for each step',
    'name\tsheet\tStep 1\tStep 2\tStep 3\tnote\n张三\t1\t1,0\t1,1\t1,2\tok\nBo\t2\t0,0\t1,0\t\t',
  ],
  ['two files joined', `name,sheet,steps\n张三,1,"${ONE}"\n\ufeffname,sheet,steps\nBo,2,"(0,0) (1,0)"`],
  [
    'a name in two parts',
    `Student ID,First name,Last name,Sheet no.,Answer\n7,张三,,1,"${ONE}"\n8,,Bo,2,"(0,0) (1,0)"`,
  ],
])('reads %s', (_, text) => {
  expect(brief(text)).toEqual(['张三 right', 'Bo wrong 2']);
});

test('a bad answer gets its verdict, and stops nothing', () => {
  const rows = [
    'a,9,"(1,0)"',
    'b,,"(1,0)"',
    'c,1-2,"(1,0)"',
    'd,1,see photo',
    'e,1,"(1,0) (1,"',
    'f,1',
    `g,1,"${ONE}"`,
  ];
  expect(
    mark(['name,sheet,steps', ...rows].join('\n')).map(({ verdict, why }) => `${verdict}: ${why}`),
  ).toEqual([
    'unreadable: There is no sheet "9".',
    "unreadable: The sheet's number is missing.",
    'unreadable: There is no sheet "1-2".',
    expect.stringMatching(/^unreadable: There are no cells in "see photo"/),
    expect.stringMatching(/^unreadable: .*not a cell/),
    expect.stringMatching(/^unfinished: The answer has no steps/),
    'right: Every step is right.',
  ]);
});

test('says when a wrong answer is right for another question, and counts the slips', () => {
  const rows = [
    'a\t1\t(0,1) (1,1) (2,1)',
    'b\t2\t(0,0) (0,1) (0,2) (1,2) (2,2)',
    'c\t3\t(1,0) (1,1) (1,2)',
    'd\t1\t(0,1) (1,1) (2,1)',
    `e\t2\t${TWO}`,
  ];
  expect(summarise(mark(rows.join('\n')), 'en')).toMatchObject({
    tally: 'Answers: 5. Right: 1, wrong: 4, unfinished: 0, unreadable: 0.',
    slips: [
      ['Swapped rows and columns', 2],
      ['Gave the path in place of the steps', 1],
      ['Answered another sheet', 1],
    ],
  });
});

test('names stay text, on one line each', () => {
  const names = ['=1+1', '+x', '-x', '@x', '＝x', '"a,""b""\nc"', 'a;=b', '\u001b[2Jx'];
  const csv = marksCsv(
    mark(['name,sheet,steps', ...names.map((name) => `${name},=2,`)].join('\n')),
    'en',
    '\n',
  );
  const starts = csv
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(',"\'=2"')[0]);
  expect(starts).toEqual([`"'=1+1"`, `"'+x"`, `"'-x"`, `"'@x"`, `"'＝x"`, '"a,""b"" c"', '"a;=b"', '[2Jx']);
});

test('reads the encoding that is named or marked, and guesses none', () => {
  const [gbk, big5] = ['d0d5c3fb', 'a96da657'].map((hex) => Buffer.from(hex, 'hex'));
  const utf16 = Buffer.from('\ufeff姓名', 'utf16le');
  const read = [[gbk, 'gbk'], [big5, 'big5'], [utf16], [Buffer.from(utf16).swap16()]];
  expect(read.map(([bytes, encoding]) => decodeAnswers(bytes, encoding))).toEqual(Array(4).fill('姓名'));
  for (const bytes of [gbk, big5, Buffer.from('name', 'utf16le')])
    expect(() => decodeAnswers(bytes)).toThrow(/not UTF-8.*GBK or Big5/);
  expect(() => decodeAnswers(zipSync({ 'xl/workbook.xml': new Uint8Array(9) }))).toThrow(/workbook.*CSV/);
});

test.each([
  ['who,which,what\nBo,one,two', /name, sheet and steps.*"who,which,what"/],
  ['name,sheet,steps,steps\nBo,1,,', /"steps" and "steps"/],
  ['name,sheet,steps\n,,\n', /no answers/],
  [`name,sheet,steps\n${'a,1,\n'.repeat(5001)}`, /5000/],
])('a table that cannot be marked names the cause (%#)', (text, message) => {
  expect(() => readAnswers(text)).toThrow(message);
});
