import { beforeAll, expect, test } from 'vitest';
import { useCommand } from '../cli/cli-harness.js';

const { run, write } = useCommand();
beforeAll(() => write('maze.txt', 'S..#\n#...\n...E\n'));

test('a path gets status 0 if it is shortest, and else a picture of its fault', async () => {
  write('path.txt', '\ufeff路径：（0，0）→（0，1）→（1，1）→（1，2）→（1，3）→（2，3）\r\n');
  expect(await run('check maze.txt --path path.txt')).toEqual({
    status: 0,
    out: 'This is a shortest path: it costs 5.\nCells were read as (row, column).\n',
    err: '',
  });
  const { status, out } = await run('check maze.txt --path -', 'D D R R R');
  expect(status).toBe(1);
  expect(out).toContain('Move 1, from (0, 0) to (0, 1), goes into a wall.');
  expect(out).toContain('\nS..#\n!...\n***E\n');
});

test('--json gives the verdict under the search flags and the coordinates', async () => {
  const json = async (flags, answer) => JSON.parse((await run(`check maze.txt --json ${flags}`, answer)).out);
  expect(await json('--path - --diagonal no-corners', 'DR DR R')).toMatchObject({
    verdict: 'illegal',
    cost: null,
    at: 1,
    fault: 'corner',
    legalUnder: ['one-corner', 'always'],
  });
  expect(await json('--steps - --coordinates xy', '(0,0) (0,1) (1,1) (1,2) (1,3) (2,3)')).toMatchObject({
    verdict: 'wrong',
    at: 1,
    slip: 'wall',
    allowed: [{ x: 1, y: 0 }],
    open: [{ x: 1, y: 0, g: 1, h: 4, f: 5 }],
  });
});

test('steps may break ties freely, unless --tie-break is given', async () => {
  const steps = '(0,0) (1,0) (1,1) (2,1) (3,1) (3,2)';
  expect((await run('check maze.txt --steps -', steps)).status).toBe(0);
  const { status, out } = await run('check maze.txt --steps - --tie-break reading', steps);
  expect(status).toBe(1);
  expect(out).toContain(
    'The open list before step 3:\n    cell  g  h  f\n  (2, 0)  2  3  5\n  (1, 1)  2  3  5\n',
  );
});

test('--lang sets the language of the verdict, its picture and a refusal', async () => {
  const told = (flags, answer) => run(`check maze.txt ${flags}`, answer);
  expect((await told('--path - --lang zh-Hans', 'D D R R R')).out).toMatch(/撞上了墙.*一条最短路径：/s);
  expect((await told('--steps - --lang zh-Hant --coordinates xy', '(0,0) (2,0)')).out).toContain(
    '第 2 步之前的開放列表：\n    格子  g  h  f\n  (1, 0)  1  4  5',
  );
  expect(await told('--path - --lang zh-Hans', '(0,0) (10) (2,0)')).toMatchObject({
    status: 2,
    err: expect.stringContaining('“(10)”不是格子'),
  });
});

test('it asks for the order where that decides, and names the rule under which a path is shortest', async () => {
  write('square.txt', 'S#.\n...\n..E\n');
  expect(await run('check square.txt --path -', '(0,0) (1,0) (2,0) (2,1) (2,2)')).toMatchObject({
    status: 2,
    err: expect.stringContaining('--coordinates'),
  });
  const { out } = await run('check square.txt --path - --diagonal always --json', 'D D R R');
  expect(JSON.parse(out)).toMatchObject({ verdict: 'longer', shortestUnder: ['never'] });
});

test.each([
  ['check maze.txt --path - --steps -', 'one answer'],
  ['check maze.txt --path - --call search', 'does not apply to checking an answer'],
  ['check - --path -', 'both come from standard input'],
  ['check maze.txt --path absent.txt', 'absent.txt: no such file'],
  ['check maze.txt --path -', 'no cells or moves'],
])('%s is bad input', async (args, words) => {
  expect(await run(args, 'hello')).toEqual({ status: 2, out: '', err: expect.stringContaining(words) });
});

test('a graph takes an answer by names', async () => {
  write('graph.txt', 'start: 起\ngoal: G\n起 -> B 1\n起 -> A 1\nA -> G 1\nB -> G 2\n');
  expect(await run('check graph.txt --steps -', '起 B A G')).toMatchObject({
    status: 0,
    out: 'Every step is right.\n',
  });
  const tied = await run('check graph.txt --steps - --tie-break name', '起 B A G');
  expect(tied).toMatchObject({
    status: 1,
    out: expect.stringMatching(/Step 2 takes A.*node +g +h +f\n +A +1/s),
  });
  const longer = await run('check graph.txt --path - --lang zh-Hans', '起→B→G');
  expect(longer).toMatchObject({ status: 1, out: expect.stringContaining('一条最短路径：起 → A → G') });
  expect(await run('check graph.txt --path -', '起 Q G')).toMatchObject({
    status: 2,
    err: expect.stringContaining('no node "Q"'),
  });
});
