import { readdirSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { formatMaze, generateMaze, init, parseMaze } from '../../web/index.js';
import { useCommand } from '../cli/cli-harness.js';
import { readGraphPage, traceGraph } from './graph-student.js';
import { pagesOf, readPage, trace } from './student.js';
import { workbookOf } from './workbooks.js';

await init();

const { run, read, write, path } = useCommand();

/** Each gives the cell that a student might take at a step in place of the right one, if there is such a cell. */
const SLIPS = {
  'tie rule': ({ open, score }) => open.slice(1).find((cell) => cell.score === score),
  'and the lowest is': ({ open, score }) => open.find((cell) => cell.score > score),
  'taken before': (_, steps) => steps[1],
  'not in the open list': ({ open }, steps) => (open.some(({ h }) => h === 0) ? undefined : steps.at(-1)),
  'is a wall': (_, __, { isFree, width, height }) =>
    Array.from({ length: width * height }, (_, cell) => ({
      x: cell % width,
      y: Math.floor(cell / width),
    })).find(({ x, y }) => !isFree(x, y)),
};

test.each([
  ['plain', ' --seed 1'],
  ['slanted', ' --seed 7 --coordinates row-col --diagonal no-corners'],
])('30 %s sheets are solved from the printed page, and each planted slip is found', async (folder, flags) => {
  expect((await run(`worksheet -o ${folder} --count 30${flags}`)).status).toBe(0);
  expect(readdirSync(path(folder))).toHaveLength(32);
  const rows = [];
  for (const [index, page] of pagesOf(read(`${folder}/sheets.html`)).entries()) {
    const sheet = readPage(page);
    expect(sheet.drawnStart).toEqual(sheet.start);
    const steps = trace(sheet);
    const hand = (cells, verdict, step, why) =>
      rows.push({
        name: `学生 ${rows.length}`,
        sheet: `${index + 1}`,
        steps: cells.map(sheet.write).join(', '),
        verdict,
        step,
        why,
      });
    hand(steps, 'right', '', 'Every step');
    hand(steps.slice(0, -1), 'unfinished', `${steps.length}`, 'not over');
    hand([...steps, steps[0]], 'wrong', `${steps.length + 1}`, 'ended at the goal');
    for (const [why, slip] of Object.entries(SLIPS)) {
      const at = steps.findIndex((step, place) => place > 1 + (index % 5) && slip(step, steps, sheet));
      if (at > 0) hand(steps.with(at, slip(steps[at], steps, sheet)), 'wrong', `${at + 1}`, why);
    }
  }
  expect(rows.length).toBeGreaterThan(30 * 7);
  write('answers.csv', Papa.unparse(rows, { columns: ['name', 'sheet', 'steps'] }));

  const { status, out, err } = await run(`mark ${folder} answers.csv`);
  expect(Papa.parse(out.trim()).data).toEqual([
    ['name', 'sheet', 'verdict', 'first wrong step', 'why'],
    ...rows.map(({ name, sheet, verdict, step, why }) => [
      name,
      sheet,
      verdict,
      step,
      expect.stringContaining(why),
    ]),
  ]);
  expect([status, err]).toEqual([
    0,
    expect.stringMatching(/Right: 30,.*\n.*commonest.*\n( +\d+ .*\n)* +30 {2}Took a cell twice/),
  ]);
});

test('each set gets a fresh seed, which the teacher is told and the class is not', async () => {
  const seeds = [];
  for (const folder of ['week1', 'week2']) {
    const [, seed] = /--seed (\d+)/.exec((await run(`worksheet -o ${folder} --count 3`)).out);
    expect(read(`${folder}/key.html`)).toContain(`--seed ${seed} `);
    expect(read(`${folder}/sheets.html`) + read(`${folder}/1.json`)).not.toContain(seed);
    seeds.push(seed);
  }
  expect(read('week2/sheets.html')).not.toBe(read('week1/sheets.html'));
  await run(`worksheet -o again --count 3 --seed ${seeds[0]}`);
  expect(read('again/sheets.html')).toBe(read('week1/sheets.html'));
});

test('marks a file from Chinese Excel into one for it, and keeps its inputs', async () => {
  await run('worksheet -o small --count 1 --seed 1 --lang zh-Hans');
  expect(read('small/sheets.html')).toContain('姓名');
  write(
    'gbk.csv',
    Buffer.concat([
      Buffer.from('name,sheet,steps\r\n'),
      Buffer.from('d5c5c8fd', 'hex'),
      Buffer.from(',1,\r\n'),
    ]),
  );
  const refusals = await Promise.all(
    [
      'mark small gbk.csv',
      'mark small gbk.csv --encoding gbk -o gbk.csv',
      'worksheet -o small --count 1 --seed 2',
      'mark . gbk.csv',
      'worksheet -o none --count 1001',
    ].map((command) => run(command)),
  );
  expect(refusals).toEqual(
    [/--encoding.*gbk, big5/, /overwrite/, /another set/, /no sheets/, /1 to 1000/].map((err) => ({
      status: 2,
      out: '',
      err: expect.stringMatching(err),
    })),
  );
  await run('mark small gbk.csv --encoding gbk --lang zh-Hans -o marks.csv');
  expect(read('marks.csv')).toMatch(/^\ufeff姓名,题号,结果,.*\r\n张三,1,未完成,1,/);
});

test('marks a workbook, says which columns it took, and takes others by flag', async () => {
  await run('worksheet -o forms --count 1 --seed 1');
  const sheet = readPage(pagesOf(read('forms/sheets.html'))[0]);
  const steps = trace(sheet).map(sheet.write).join(' ');
  const header = ['Name', '学号', 'Sheet', 'Steps', 'Second try'];
  write(
    'form.xlsx',
    workbookOf({ Form1: [header, ['Ann', 20260001, 1, steps, ''], ['Bo', '007', 1, '', steps]] }),
  );
  const usual = await run('mark forms form.xlsx');
  expect(usual.out).toMatch(/why,学号\nAnn,1,right,.*by 2 students.,20260001\nBo,1,unfinished,.*,007\n$/);
  expect(usual.err).toMatch(
    /Name: A Name. Sheet: C Sheet. Steps: D Steps. Also kept: B 学号.*sheet 1: Ann, Bo/s,
  );
  const other = await run('mark forms form.xlsx --steps-column E --name-column 学号 --keep-column name');
  expect(other.out).toMatch(/why,Name\n20260001,1,unfinished,.*\n007,1,right,.*,Bo\n$/);
  expect(await run('mark forms -', 'Who,Q1,Q2\nAnn,1,"(0,0)"')).toMatchObject({
    status: 2,
    err: expect.stringContaining('--steps-column: A Who, B Q1, C Q2'),
  });
});

test("generate prints the library's maze, and warns of one with no path", async () => {
  const [caves, walled] = await Promise.all([
    run('generate --kind caves --width 12 --height 9 --seed 3 --density 0.4'),
    run('generate --kind random --width 7 --height 5 --density .9 --format csv'),
  ]);
  const maze = generateMaze({ kind: 'caves', width: 12, height: 9, seed: 3, density: 0.4 });
  expect(caves).toEqual({ status: 0, out: formatMaze(maze), err: '' });
  expect(walled).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^S,/),
    err: expect.stringContaining('no path'),
  });
});

test('sheets on graphs are solved from the printed page, and marked by their own tie rule', async () => {
  expect((await run('worksheet -o graphs --kind graph --count 3 --seed 1 --algorithm bfs')).status).toBe(0);
  const [first, second] = pagesOf(read('graphs/sheets.html')).map((page) =>
    traceGraph(readGraphPage(page)).steps.map(({ name }) => name),
  );
  const swapped = second.with(1, second[2]).with(2, second[1]);
  write('graphs.csv', `name,sheet,steps\nAnn,1,${first}\nBo,2,${swapped.join('-')}\nCy,3,${first.join('')}`);
  const { out } = await run('mark graphs graphs.csv');
  expect(out).toMatch(/Ann,1,right,.*\nBo,2,wrong,2,.*\nCy,3,(wrong|unreadable),/);
  expect((await run('worksheet -o no --kind graph --count 1 --coordinates row-col')).err).toMatch(
    /does not apply/,
  );
});

test('generate --terrain prints prices that read back', async () => {
  const { out, err } = await run('generate --kind rooms --width 21 --height 13 --terrain');
  expect(err).toBe('');
  expect(parseMaze(out)).toEqual(generateMaze({ kind: 'rooms', width: 21, height: 13, terrain: true }));
});

test.each([
  ['several', '--count 2 --seed 3 --terrain --algorithm astar,bfs,dijkstra', 6],
  ['own', 'mine.txt --goal 4,2 --algorithm dijkstra,astar --diagonal always --coordinates row-col', 2],
])("the %s set is marked, and its key's flags make it again", async (folder, flags, count) => {
  write('mine.txt', 'S.3..\n.#5#.\n..2..');
  expect(await run(`worksheet -o ${folder} ${flags}`)).toMatchObject({ status: 0, err: '' });
  const rows = pagesOf(read(`${folder}/sheets.html`)).map((page, index) => {
    const sheet = readPage(page);
    return `Ann,${index + 1},"${trace(sheet).map(sheet.write)}"`;
  });
  write('answers.csv', ['name,sheet,steps', ...rows].join('\n'));
  expect((await run(`mark ${folder} answers.csv`)).out.match(/,right,/g)).toHaveLength(count);
  const [, command] = /<code>starmaze (.*?)</.exec(read(`${folder}/key.html`));
  await run(`${command.replace('FILE', 'mine.txt --goal 4,2')} -o ${folder}2`);
  expect(read(`${folder}2/key.html`)).toBe(read(`${folder}/key.html`));
});

test.each([
  ['--count 1 --terrain --algorithm dijkstra --diagonal never', 0, 'never changes a parent'],
  ['--count 1 --algorithm astar,dikstra', 2, 'dikstra'],
  ['--count 1 --start 0,0', 2, '--start does not apply'],
  ['line.txt --seed 3', 2, '--seed does not apply'],
  ['line.txt line.txt', 2, 'takes'],
])('worksheet %s says what is amiss', async (flags, status, message) => {
  write('line.txt', 'S..E');
  expect(await run(`worksheet -o amiss ${flags}`)).toMatchObject({
    status,
    err: expect.stringContaining(message),
  });
});
