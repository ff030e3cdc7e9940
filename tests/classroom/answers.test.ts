import { expect, test } from 'vitest';
import { readClassAnswers } from '../../web/classroom/marking/answers.js';
import { Marker, marksCsv, summarise } from '../../web/classroom/marking/mark.js';
import { init, parseMaze } from '../../web/index.js';

await init();

const options = { tieBreak: 'reading' };
const sheets = new Map([
  [1, { maze: parseMaze('.S.\n#.#\n#E.'), options }],
  [2, { maze: parseMaze('S..\n.#.\n..E'), options, view: { coordinates: 'row-col' } }],
  [3, { maze: parseMaze('S.E'), options }],
]);
const ONE = '(1,0),(1,1),(1,2)';
const TWO = '(0,0) (0,1) (0,2) (1,0) (1,2) (2,0) (2,1) (2,2)';
function readAnswers(text, chosen) {
  const { answers, doubt } = readClassAnswers(text, chosen);
  if (doubt) throw doubt;
  return answers;
}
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
  ...[',', ';', '\t'].map((delimiter) => [
    `a path after the steps, parted by ${JSON.stringify(delimiter)}`,
    ['name|sheet|steps|Path|Cost', `张三|1|"${ONE}"|"${ONE}"|2`, 'Bo|2|"(0,0) (1,0)"|"(0,0) (1,0)"|4']
      .join('\n')
      .replaceAll('|', delimiter),
  ]),
  [
    'the same, with no quotes',
    'name,sheet,steps,path\n张三,1,(1,0) (1,1) (1,2),(1,0) (1,1)\nBo,2,(0,0) (1,0),(0,0)',
  ],
  ['the same, with no heading', `name\tsheet\tsteps\n张三\t1\t${ONE}\t${ONE}\nBo\t2\t(0,0) (1,0)\t(0,0)`],
  ['the same, with no header', `张三\t1\t${ONE}\t${ONE}\nBo\t2\t(0,0) (1,0)\t(0,0)`],
  [
    'other columns that speak of steps',
    `Name\tSheet (above the steps)\t1. Number of steps\t2. Steps taken\t3. Path (its steps)\n张三\t1\t3\t${ONE}\t(1,0)\nBo\t2\t2\t(0,0) (1,0)\t(0,0)`,
  ],
  [
    'an anonymous Microsoft form',
    `ID,Start time,Completion time,Email,Name,Last modified time,Name2,Sheet number,Steps\n1,3/4/26,3/4/26,anonymous,,,张三,1,"${ONE}"\n2,3/4/26,3/4/26,anonymous,,,Bo,2,"(0,0) (1,0)"`,
  ],
  [
    'a Microsoft quiz',
    `ID\tEmail\tName\tTotal points\tSheet number\tPoints - Sheet number\tFeedback - Sheet number\tCells taken\tPoints - Cells taken\tFeedback - Cells taken\n1\tz@example.edu\t张三\t0\t1\t0\t\t${ONE}\t0\t\n2\tb@example.edu\tBo\t0\t2\t0\t\t(0,0) (1,0)\t0\t`,
  ],
  [
    'a Microsoft quiz in Chinese',
    `ID\t电子邮件\t名称\t总分\t你的姓名\t点数 - 你的姓名\t题号\t点数 - 题号\t步骤\t反馈 - 步骤\n1\tanonymous\t\t0\t张三\t0\t1\t0\t${ONE}\t\n2\tanonymous\t\t0\tBo\t0\t2\t0\t(0,0) (1,0)\t`,
  ],
  [
    'a Google quiz',
    `"Timestamp","Username","Total score","Your name","Your name [Score]","Which sheet?","Which sheet? [Score]","Steps, as in (0,0) (1,0)","Steps, as in (0,0) (1,0) [Feedback]"\n"2026/03/04","z@example.edu","0 / 0","张三","-- / 0","1","-- / 0","${ONE}",""\n"2026/03/04","b@example.edu","0 / 0","Bo","-- / 0","2","-- / 0","(0,0) (1,0)",""`,
  ],
  [
    'steps down a column',
    'name\tsheet\tsteps\n张三\t1\t(1,0)\n\t\t(1,1)\n\t\t(1,2)\nBo\t2\t(0,0)\n\t\t(1,0)',
  ],
  ['the same, with no quotes around them', 'name,sheet,steps\n张三,1,(1,0)\n(1,1)\n(1,2)\nBo,2,(0,0) (1,0)'],
  ['stray quotes that pair up', `name,sheet,steps\n张三,1,"${ONE}\nBo,2,(0,0) (1,0)"`],
  ['the same, pasted', `name\tsheet\tsteps\tnote\n张三\t1\t${ONE}\t"hard\nBo\t2\t(0,0) (1,0)"\tok`],
  ['a stray quote before a name', `name,sheet,steps\n"张三,1,"${ONE}"\nBo,2,"(0,0) (1,0)"`],
  [
    'a numbered line for each step',
    `name,sheet,steps\n张三,1,"1. (1,0)\n2. (1,1)\n3. (1,2)"\nBo,2,"0,0\n1,0"`,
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

test('stray quotes swallow nobody, however many there are', () => {
  const rows = Array.from(
    { length: 1000 },
    (_, row) => `S${row},1,${['"', '', ''][row % 3]}${ONE}${row % 7 ? '' : '"'}`,
  );
  expect(brief(['name,sheet,steps', ...rows].join('\n'))).toEqual(rows.map((_, row) => `S${row} right`));
});

test.each([
  [`name,sheet,steps\nA,1,"${ONE}\nB,,${ONE}"`, ['A right', 'B unreadable']],
  [`name,sheet,steps\nA,1,"${ONE}\nB,2"`, ['A right', 'B unfinished 1']],
  [`name,sheet,steps\nA,"1,${ONE}\nB,1",${ONE}`, ['A right', 'B right']],
  ['name,sheet,steps\n7,1,"(1,0) (1,1) (1,2)\n8,1,(1,0) (1,1) (1,2)"', ['7 right', '8 right']],
  ['name,sheet,steps\nA,1,"Step 1: 1,0\nStep 2: 1,1\nStep 3: 1,2"', ['A right']],
  ['name\tsheet\tsteps\nA\t1\t"n\tNode\tParent\n1\t(1,0)\t-\n2\t(1,1)\t(1,0)\n3\tE\t(1,1)"', ['A right']],
  ['name;sheet;steps\nA;1;1,0 1,1 1,2;seen', ['A right']],
  ['name,sheet,steps\nA,1,(1,0) (1,1) (1,2),(1,0) (1,2)', ['A unreadable']],
  [`A,1,\nB,1,"${ONE}"`, ['A unfinished 1', 'B right']],
])('each student of %j gets a mark of their own', (text, marks) => {
  expect(brief(text)).toEqual(marks);
});

test('one answer of 120 KB without quotes stays whole', () => {
  const steps = Array(20_000).fill('(1,0)').join();
  expect(readAnswers(`name,sheet,steps\nAnn,1,${steps}\nBo,1,${ONE}`)).toMatchObject([
    { steps },
    { steps: ONE },
  ]);
});

test('steps that run into a path are not guessed at', () => {
  for (const header of ['steps,path', 'steps,Q4', 'path,steps']) {
    const [{ name, verdict, why }] = mark(`name,sheet,${header}\nAnn,1,${ONE},${ONE}`);
    expect([name, verdict, why], header).toEqual([
      'Ann',
      'unreadable',
      expect.stringContaining('quotation marks'),
    ]);
  }
});

test('numbered columns that each hold a whole list are not joined', () => {
  const table = `Name,Sheet,Answer 1,Answer 2\nAnn,1,"${ONE}","(1,0) (1,2)"`;
  expect(() => readAnswers(table)).toThrow(/"Answer 1" and "Answer 2"/);
  expect(readAnswers(table, { steps: ['Answer 1'] })).toMatchObject([{ steps: ONE }]);
});

test("a student's row that repeats the questions is not taken for the header", () => {
  const rows = ['Ann', 'Bo'].map((name) => `${name},Which sheet?,1,The steps?,"${ONE}"`);
  const table = ['Name,Question 1,Response 1,Question 2,Response 2', ...rows].join('\n');
  expect(readClassAnswers(table)).toMatchObject({
    headings: expect.arrayContaining(['Response 1']),
    doubt: { code: 'two-columns' },
  });
  expect(readAnswers(table, { sheet: ['C'], steps: ['E'] }).map(({ name }) => name)).toEqual(['Ann', 'Bo']);
});

test('what identifies a student is kept, after the usual columns and as text', () => {
  const table = `提交时间,学号,班级,姓名,=Email,题号,步骤,路径,备注\n3/4,007,2班,张三,@z,1,"${ONE}","${ONE}",好难`;
  expect(marksCsv(mark(table), 'en', '\n')).toBe(
    `name,sheet,verdict,first wrong step,why,学号,班级,"'=Email"\n张三,1,right,,Every step is right.,007,2班,"'@z"\n`,
  );
});

test('a form with no name is marked by what else it has, or by the row', () => {
  const names = (table) => readAnswers(table).map(({ name }) => name);
  expect(names('Timestamp,Email Address,Sheet,Steps\n3/4,z@example.edu,1,')).toEqual(['z@example.edu']);
  expect(names('Timestamp,Sheet,Steps\n3/4,1,\n3/4,2,')).toEqual(['#1', '#2']);
  expect(names('ID,Email,Name,Sheet,Steps\n7,anonymous,,1,')).toEqual(['#1']);
});

test('the teacher may choose the columns, by heading, letter or number', () => {
  const table = `Week 3\nWho\tQ1\tQ2\tQ3\tSeat\nAnn\t1\t(1,0)\t${ONE}\t12`;
  expect(readClassAnswers(table)).toMatchObject({
    headings: ['Who', 'Q1', 'Q2', 'Q3', 'Seat'],
    doubt: { code: 'no-header' },
  });
  expect(readAnswers(table, { name: ['who'], sheet: ['b'], steps: ['4'], kept: ['Q2'] })).toMatchObject([
    { name: 'Ann', sheet: '1', steps: ONE, kept: [{ heading: 'Q2', value: '(1,0)' }] },
  ]);
  expect(() => readAnswers(table, { steps: ['Q9'] })).toThrow(/no column "Q9".*A Who, B Q1/);
});

test('a sheet that several students handed in is flagged, but not a second try', () => {
  const rows = [
    '1,Ann,01,1',
    '2,Bo,02,No. 1',
    '3,Cy,03,2',
    '4,Cy,03,2',
    '5,Di,04,3',
    '6,Di,05,3',
    '7,Ed,06,9',
    '8,Flo,07,9',
  ];
  const marks = new Marker(sheets, 'en').flagShared(mark(['ID,name,学号,sheet,steps', ...rows].join('\n')));
  expect(marks.map(({ why }) => why.includes('handed in by 2 students'))).toEqual(
    [1, 1, 0, 0, 1, 1, 0, 0].map(Boolean),
  );
  expect(summarise(marks, 'en').shared).toEqual([
    'Several students handed in sheet 1: Ann, Bo.',
    'Several students handed in sheet 3: Di, Di.',
  ]);
});

test('a blank is no slip', () => {
  const { tally, slips } = summarise(mark('name,sheet,steps\na,1,\nb,1, \nc,1,"(1,0)"'), 'en');
  expect([tally, slips]).toEqual([expect.stringContaining('unfinished: 3'), [['Stopped early', 1]]]);
});

test.each([
  ['who,which,what\nBo,one,two', /name, sheet and steps.*"who,which,what"/],
  ['name,sheet,steps,steps\nBo,1,,', /"steps" and "steps"/],
  ['name,sheet,steps\n,,\n', /no answers/],
  [`name,sheet,steps\n${'a,1,\n'.repeat(5001)}`, /5000/],
])('a table that cannot be marked names the cause (%#)', (text, message) => {
  expect(() => readAnswers(text)).toThrow(message);
});
