// From a class's zip to each student's programs, and to the names of their pages.
import { expect, test } from 'vitest';
import { feedbackNames } from '../../web/classroom/grading/results.js';
import { rosterOfZip } from '../../web/classroom/grading/roster.js';
import { submissionOf } from '../../web/classroom/grading/submission.js';
import { gbkZipOf, RIGHT, stating, zipOf } from './submissions.js';

const rosterIn = (zip: Buffer) => rosterOfZip('class.zip', new Blob([zip]), 'gbk');
const submissionsIn = async (zip: Buffer) =>
  Promise.all((await rosterIn(zip)).map((handing) => submissionOf(handing, 'gbk')));
const blank = (names: string[]) => Object.fromEntries(names.map((name) => [name, '']));
const filesByStudent = async (zip: Buffer) =>
  Object.fromEntries(
    (await rosterIn(zip)).map(({ student, files }) => [student, files.map(({ path }) => path.join('/'))]),
  );

test.each([
  [
    'files and folders, wrapped twice, with clutter',
    [
      'a/b/ann.py',
      'a/b/ann.pdf',
      'a/b/J. Bo/x/main.py',
      'a/b/.DS_Store',
      '__MACOSX/a/b/._ann.py',
      'a/b/cy.docx',
    ],
    { ann: ['ann.py'], 'J. Bo': ['x/main.py'], cy: ['cy.docx'] },
  ],
  ['one student', ['class/ann/astar.py'], { ann: ['astar.py'] }],
  [
    'namesakes',
    ['ann.py', 'ann.js', 'Ann.py'],
    { 'ann.py': ['ann.py'], 'ann.js': ['ann.js'], Ann: ['Ann.py'] },
  ],
  [
    'backslashes, and paths that climb out',
    ['ann\\a.py', '../../bo.py', '/cy.py', 'di/../ann/b.py'],
    { ann: ['a.py'], bo: ['bo.py'], cy: ['cy.py'], di: ['ann/b.py'] },
  ],
  [
    'Moodle, in folders',
    [
      'Ann Li_11_assignsubmission_file_/a.py',
      'Ann Li_11_assignsubmission_onlinetext_/t.html',
      'Ann Li_12_assignsubmission_file_/a.py',
    ],
    { 'Ann Li_11': ['a.py', 't.html'], 'Ann Li_12_assignsubmission_file_': ['a.py'] },
  ],
  [
    'Moodle, flat',
    ['张三_11_assignsubmission_file_a.py', '张三_11_assignsubmission_file_grid.py'],
    { 张三_11: ['a.py', 'grid.py'] },
  ],
  [
    'Canvas',
    ['liann_501_9001_a.py', 'liann_LATE_501_9002_grid-1.py', 'wubo_502_9003_a.py'],
    { liann_501: ['a.py', 'grid.py'], wubo_502_9003_a: ['a.py'] },
  ],
  [
    'names that only look like Canvas’s',
    ['lab_1_2101_ann.py', 'lab_1_2102_bo.py', 'hw_1_2103_cy.py'],
    {
      lab_1_2101_ann: ['lab_1_2101_ann.py'],
      lab_1_2102_bo: ['lab_1_2102_bo.py'],
      hw_1_2103_cy: ['hw_1_2103_cy.py'],
    },
  ],
])('a zip of %s', async (_, names, expected) => {
  expect(await filesByStudent(zipOf(blank(names)))).toEqual(expected);
});

test('names in GBK are read, with zips inside as Chaoxing has them', async () => {
  const own = gbkZipOf({ '张三/astar.py': RIGHT, '张三/report.docx': 'PK' });
  const submissions = await submissionsIn(
    gbkZipOf({ '2101-张三.zip': zipOf({ 'work.zip': own }), '2102-谢伟.py': RIGHT }),
  );
  expect(submissions.map(({ student, programs }) => [student, programs[0].file])).toEqual([
    ['2101-张三', '2101-张三.zip/work.zip/张三/astar.py'],
    ['2102-谢伟', '2102-谢伟.py'],
  ]);
});

test('names that are marked as UTF-8 stay so, and so does a program beside one in GBK', async () => {
  const inGbk = Buffer.concat([Buffer.from('# '), Buffer.from('d5c5c8fd', 'hex')]);
  const submissions = await submissionsIn(gbkZipOf({ 'Müller.py': '# 李四', '张三.py': inGbk }));
  expect(submissions.map(({ student, programs }) => [student, programs[0].source])).toEqual([
    ['Müller', '# 李四'],
    ['张三', '# 张三'],
  ]);
});

test('the search is chosen among a student’s files, and imports only those', async () => {
  const [ann, bo] = await submissionsIn(
    zipOf({
      'ann/src/a_plot.py': 'def draw(a_start): pass',
      'ann/src/bfs.py': 'from queue import Queue',
      'ann/src/search_old.py': RIGHT,
      'ann/src/search.py': `import grid, bo, src.a_plot\n${RIGHT}`,
      'ann/src/grid.py': 'SIZE = 1',
      'bo.py': 'import ann.src.search, grid',
    }),
  );
  expect(ann.programs.slice(0, 3).map(({ file }) => file)).toEqual([
    'src/search.py',
    'src/search_old.py',
    'src/bfs.py',
  ]);
  expect(Object.keys(ann.programs[0].files).sort()).toEqual(['grid.py', 'src/a_plot.py']);
  expect(bo.programs[0].files).toEqual({});
});

test('a program in C++ is the source with main, and takes its header and the source behind that', async () => {
  const [{ programs }] = await submissionsIn(
    zipOf({
      'ann/lab/astar.h': 'void astar();',
      'ann/lab/queue.cpp': '#include "astar.h"\nvoid astar() {}',
      'ann/lab/run.cpp': '#include "astar.h"\nint main() { astar(); }',
      'bo.cpp': '#include "astar.h"',
    }),
  );
  expect(programs.map(({ file, files }) => [file, Object.keys(files)])).toEqual([
    ['lab/run.cpp', ['astar.h', 'queue.cpp']],
  ]);
});

test.each([
  ['is not a zip', () => Buffer.from('name,sheet')],
  ['holds no submissions', () => zipOf({ '__MACOSX/._a.py': '' })],
  ['unpacks to more than 1000 MB', () => stating(zipOf({ 'ann.pdf': 'x' }), 2 ** 30)],
  ['more than 20000 files', () => zipOf(blank(Array.from({ length: 20_001 }, (_, at) => `ann/${at}`)))],
  ['more than 1000 submissions', () => zipOf(blank(Array.from({ length: 1001 }, (_, at) => `${at}.py`)))],
])('a class that %s is refused', async (message, zip) => {
  await expect(rosterIn(zip())).rejects.toThrow(message);
});

test('a zip that is too large is refused unread', async () => {
  await expect(rosterOfZip('class.zip', { size: 501 * 2 ** 20 }, 'gbk')).rejects.toThrow(
    'larger than 500 MB',
  );
});

test.each([
  ['could not be read', 'ann.zip', () => stating(zipOf({ 'a.py': '#'.repeat(5_000_000) }), 10)],
  ['is larger than 1 MB', 'ann.py', () => '#'.repeat(2_000_000)],
  ['is not a zip', 'ann.zip', () => 'text'],
  ['another kind than zip', 'ann.rar', () => 'Rar!'],
  ['2 deep', 'ann.zip', () => zipOf({ 'b.zip': zipOf({ 'c.zip': zipOf({ 'a.py': RIGHT }) }) })],
])('a file of which it is said that it “%s” troubles only its student', async (message, name, data) => {
  const [ann, bo] = await submissionsIn(zipOf({ [name]: data(), 'bo.py': RIGHT }));
  expect(ann).toMatchObject({ programs: [], trouble: { en: expect.stringContaining(message) } });
  expect(bo).toMatchObject({ programs: [{ source: RIGHT }], trouble: undefined });
});

test('pages get names that are safe and distinct on every system', () => {
  const names = feedbackNames([
    'Ann',
    'ann',
    'ann (2)',
    'a/b',
    'a:b',
    'CON',
    '',
    '..',
    '张'.repeat(100),
    'é',
    'e\u0301',
  ]);
  expect(names.map((name) => name.replace(/\.html$/, ''))).toEqual([
    ...['Ann', 'ann (3)', 'ann (2)', 'a_b', 'a_b (2)', '_CON', '_', '_.'],
    ...['张'.repeat(66), 'é', 'e\u0301 (2)'],
  ]);
});
