import { expect, test } from 'vitest';
import { useCommand } from './cli-harness.js';

const { run, write, read } = useCommand();

const GRAPH = 'start: S\ngoal: G\nh: S 7, A 7, B 0, G 0\nS -> A 1\nS -> B 4\nA -> B 2\nB -> G 5';
const solved = async (args: string | string[], input?: string) => JSON.parse((await run(args, input)).out);

test('solve names the path, and takes the ends and revisit as flags', async () => {
  expect(await run('solve -', GRAPH)).toEqual({
    status: 0,
    out: 'Found a path: cost 8, 3 edges, 5 nodes expanded.\nIt is a shortest path.\nPath: S -> A -> B -> G\n',
    err: '',
  });
  expect(await solved('solve - --json --revisit never', GRAPH)).toMatchObject({ cost: 9, guaranteed: false });
  expect((await solved('solve - --json --start A --goal S,B', GRAPH)).path).toEqual(['A', 'B']);
  expect(await run('solve - --start G --goal S', GRAPH)).toMatchObject({
    status: 1,
    out: expect.stringContaining('No path'),
  });
});

test.each([
  ['solve - --start X', GRAPH, 'no node "X", which was given as "--start"'],
  ['solve -', 'S -> G 1', 'The graph has no start: give --start NAME'],
  ['solve -', 'start: S\ngoal: G\nS A 1\nA G 2', 'Do the edges run both ways?'],
  ['solve - --algorithm jps', GRAPH, 'on a graph'],
  ['link - --diagonal always', GRAPH, 'on a graph'],
  ['solve - --graph --wall 1', GRAPH, '--wall does not apply to a graph'],
  ['solve -', '0 4 9\n4 0 2\n9 2 0', 'If this is a graph, give --graph.'],
  ['inspect -', 'S.E', 'read as a maze'],
])('%s refuses %j', async (args, input, message) => {
  expect(await run(args, input)).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
});

test('--edges and --graph say what the text does not', async () => {
  expect((await solved('solve - --json --edges both-ways --start G --goal S', 'S A 1\nA G 2')).cost).toBe(3);
  expect((await solved('solve - --json --graph --start 0 --goal 2', '0 4 9\n4 0 2\n9 2 0')).cost).toBe(6);
});

test('a link and a scene file keep the graph and its rules', async () => {
  const link = (
    await run('link - --revisit never --tie-break last --base https://example.org/', GRAPH)
  ).out.trim();
  expect((await solved(['solve', link, '--json'])).cost).toBe(9);
  expect((await solved(['solve', link, '--json', '--algorithm', 'astar'])).cost).toBe(9);
  const file = new URL('../fixtures/scene-v1-graph.json', import.meta.url).pathname;
  expect((await solved(['solve', file, '--json'])).path).toEqual(['S', 'A', '北京']);
});

test('export draws a graph', async () => {
  write('graph.txt', GRAPH.replaceAll('A', '"<Arad>"'));
  expect((await run('export graph.txt -o graph.svg')).status).toBe(0);
  expect(read('graph.svg')).toMatch(/&(?:lt|#60);Arad/);
});

test('inspect names the faults of h, and its ranges', async () => {
  const { status, out } = await run('inspect -', GRAPH);
  expect(status).toBe(1);
  expect(out).toContain('h is admissible.\nh is not consistent.\n');
  expect(out).toContain('h(A) = 7 falls to h(B) = 0 along an edge that costs 2.');
  expect(out).toContain('h(B) = 0: admissible at 0 to 5, consistent at 5 to 5');
  expect(await solved('inspect - --json --goal B', GRAPH)).toMatchObject({
    admissible: false,
    overestimates: ['S', 'A'],
  });
  expect((await run('inspect -', 'goal: G\nh: S 1\nS -> G 1')).status).toBe(0);
});

test.each(['solve -', 'solve - --json', 'inspect -', 'inspect - --json'])(
  '%s lets no name steer the terminal',
  async (args) => {
    const { out } = await run(
      args,
      'start: S\ngoal: G\nS -> "\\u001b[2J\\u009b" 1\n"\\u001b[2J\\u009b" -> G 1',
    );
    expect(out).toContain('"\\u001b[2J\\u009b"');
    expect(out.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  },
);

test('export adds the tree, and refuses what it could not show', async () => {
  write('graph.txt', GRAPH.replaceAll('A', '北京'));
  expect((await run('export graph.txt -o tree.svg --tree')).status).toBe(0);
  expect(read('tree.svg')).toContain('>Search tree<');
  for (const [rest, named] of [
    ['a.png', '北京'],
    ['a.svg --rulers', '--rulers'],
    ['a.svg --layer field', '--layer field'],
  ])
    expect(await run(`export graph.txt -o ${rest}`)).toMatchObject({
      status: 2,
      err: expect.stringContaining(named),
    });
});
