import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, truncateSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { decodeLink } from '../../web/formats/link/index.js';
import { MAX_FILE_BYTES } from '../../web/model/limits.js';
import { OPTION_NAMES } from '../../web/model/options/options.js';
import { CLI, useCommand } from './cli-harness.js';

const { run, write, read, path } = useCommand();
const json = async (args: string | string[], input?: string) => JSON.parse((await run(args, input)).out);

write('maze.txt', 'S.#\n..E\n');
write('scene.json', readFileSync('tests/fixtures/scene-v1.json'));
write('room.pgm', 'P2 3 2 255\n254 205 254\n254 254 254\n');
write('room.yaml', 'image: /home/robot/room.pgm\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n');
write('huge.txt', '');
truncateSync(path('huge.txt'), MAX_FILE_BYTES + 1);

test('--help names every option, and --version the version', async () => {
  const { out } = await run('--help');
  for (const name of OPTION_NAMES) expect(out).toContain(`--${name.replace(/[A-Z]/, '-$&').toLowerCase()} `);
  expect((await run('--version')).out).toBe(`${version}\n`);
});

describe('solve', () => {
  test('draws the path and says what it cost', async () => {
    const { status, out } = await run('solve -', 'S#E\n.2.');
    expect(out).toMatch(
      /^S#E\n\*\*\*\n\nFound a path: cost 5, 4 moves, 5 cells expanded.\nIt is a shortest path.\n/,
    );
    expect(status).toBe(0);
  });

  test('takes the query from flags, and prints the result as JSON', async () => {
    const result = await json(
      'solve maze.txt --json --diagonal always --cost-model textbook --weight 2 --tie-break first',
    );
    expect(result).toMatchObject({ status: 'found', cost: 24, guaranteed: false });
    expect(result.path).toHaveLength(3);
    const ends = await json('solve - --json --wall -1 --start 0,0 --goal 2,0 --goal 0,1', '0 -1 0\n7 5 0');
    expect(ends).toMatchObject({
      cost: 7,
      path: [
        { x: 0, y: 0 },
        { x: 0, y: 1 },
      ],
    });
  });

  test('exits with 1 when no goal is reached', async () => {
    expect(await run('solve -', 'S#E')).toMatchObject({ status: 1, out: expect.stringContaining('No path') });
    expect(await run('solve - --nearest --json', 'S.#E')).toMatchObject({
      status: 1,
      out: expect.stringContaining('"partial"'),
    });
  });

  test('says what it left out, apart from the result', async () => {
    const { out, err } = await run('solve - --json', 'Level 1\nS.E');
    expect(JSON.parse(out).cost).toBe(2);
    expect(err).toContain('Line 1 ("Level 1")');
  });

  test("uses a scene's options unless a flag overrides them", async () => {
    expect(await json('solve scene.json --json')).toMatchObject({ cost: 207, guaranteed: false });
    expect(await json('solve scene.json --json --algorithm dijkstra --mistakes=')).toMatchObject({
      cost: 207,
      guaranteed: true,
    });
  });

  test('reads a ROS map by either of its files', async () => {
    const ends = '--json --start 0,0 --goal 2,0';
    expect((await json(`solve room.yaml ${ends}`)).cost).toBe(4);
    expect((await json(`solve room.pgm ${ends} --unknown floor`)).cost).toBe(2);
    const { out, err } = await run(`solve - ${ends}`, read('room.yaml').replace('0.196', '0.25'));
    expect(JSON.parse(out).cost).toBe(4);
    expect(err).toContain('Unknown cells were read as walls');
  });
});

test('link prints a link that holds the scene, and that solve reads', async () => {
  const { out } = await run('link maze.txt --base https://example.org/maze/#old --algorithm bfs --step 2');
  expect(out).toMatch(/^https:\/\/example.org\/maze\/#v=1&\S+\n$/);
  expect(decodeLink(out)).toMatchObject({
    maze: { width: 3, height: 2 },
    options: { algorithm: 'bfs' },
    step: 2,
  });
  expect((await json(['solve', out.trim(), '--json'])).cost).toBe(3);
});

test.each([
  ['a.svg', ' --step 1 --base https://example.org/', /<svg.*example\.org/s],
  ['b.svg', ' --animated', /@keyframes|<animate|<set/],
  ['a.gif', '', /^GIF89a/],
  ['a.png', ' --theme dark', /^.PNG/],
  ['a.html', '', /<star-maze.*WebAssembly|WebAssembly.*<star-maze/s],
  ['a.md', ' --lang zh-Hans', /\|.*开放列表/],
  ['a.txt', ' --format csv', /Step,x,y,g,h,f/],
])('export -o %s%s', async (name, flags, content) => {
  expect(await run(`export maze.txt -o ${name}${flags}`)).toMatchObject({ status: 0, err: '' });
  expect(read(name)).toMatch(content);
});

describe('scen', () => {
  write('a.map', 'type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n');
  const SCENARIOS = 'version 1\n0\tmaps/a.map\t4\t2\t0\t0\t1\t1\t1.41\n0\tmaps/a.map\t4\t2\t0\t0\t3\t0\t0\n';

  test('checks every length, and lists the wrong ones', async () => {
    write('a.map.scen', SCENARIOS);
    expect(await run('scen a.map.scen')).toMatchObject({
      status: 0,
      out: expect.stringContaining('2 of 2 lengths match'),
    });
    const { status, out } = await run('scen - --map a.map', SCENARIOS.replace('1.41', '1.43'));
    expect(out).toContain('Line 2: (0, 0) to (1, 1): published 1.43, found 1.414214\n1 of 2');
    expect(status).toBe(1);
  });

  test('--prepared answers from an index, and takes no flag that it cannot honour', async () => {
    const prepared = (flags: string) => run(`scen - --map a.map --prepared ${flags}`.trim(), SCENARIOS);
    expect((await prepared('')).out).toMatch(/^2 of 2 lengths match; prepared in \d+ ms and answered in/);
    const { wrong, preparing } = JSON.parse((await prepared('--diagonal never --json')).out);
    expect(wrong).toMatchObject([{ line: 2, cost: 2 }]);
    expect(preparing).toBeGreaterThan(0);
    expect((await prepared('--algorithm jps')).err).toContain(
      '--algorithm does not apply to scen --prepared',
    );
    expect(await prepared('--diagonal always')).toMatchObject({
      status: 2,
      err: expect.stringContaining('cutting corners'),
    });
  });
});

test.each([
  ['solve missing.txt', '', /missing.txt: no such file/],
  ['solve huge.txt', '', /64 MiB/],
  ['solve .', '', /directory/],
  ['solve -', 'S..\n..', /standard input: Line 2/],
  ['solve -', '0 1 2', /--wall/],
  ['solve -', '0 1 0', /--start X,Y.*--goal X,Y/],
  ['solve - --algorithm jps', 'S5E', /uneven terrain/],
  ['solve maze.txt --algorithm quick', '', /astar, dijkstra/],
  ['solve maze.txt --weight -1', '', /weight must be/],
  ['solve maze.txt --weight 1 --weight 2', '', /twice/],
  ['solve maze.txt --start 1', '', /X,Y/],
  ['solve maze.txt --goal 9,9', '', /outside/],
  ['solve maze.txt --fast', '', /no flag --fast/],
  ['solve maze.txt --step 1', '', /--step does not apply/],
  ['solve maze.txt --unknown floor', '', /--unknown does not apply/],
  ['solve room.yaml --wall 1', '', /--wall does not apply/],
  ['solve', '', /one FILE/],
  ['maze.txt', '', /no command/],
  ['--port 70000', '', /65535/],
  ['link maze.txt --base example.org', '', /full address/],
  ['link maze.txt --algorithm bfs --weight 2', '', /weight/],
  ['export maze.txt', '', /-o figure.svg/],
  ['export maze.txt -o a.doc', '', /svg, gif/],
  ['export maze.txt -o a.gif --step 1', '', /--step does not apply/],
  ['export maze.txt -o ./maze.txt --format csv', '', /overwrite/],
  ['export maze.txt -o nowhere/a.svg', '', /no such file/],
  ['scen -', '0 gone.map 0 0 1 1 2', /--map FILE/],
  ['scen -', '0 a.map 5 5 0 0 1 1 2', /5 × 5/],
])('starmaze %s exits with 2 and one line', async (args, input, message) => {
  const { status, out, err } = await run(args, input);
  expect(err).toMatch(message);
  expect(err).toMatch(/^starmaze: .*\n$/);
  expect({ status, out }).toEqual({ status: 2, out: '' });
});

test('serves the page and nothing else, and says when its port is taken', async () => {
  const server = spawn(process.execPath, [CLI], { env: { ...process.env, PORT: '0' } });
  onTestFinished(() => void server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data'))) ?? [];
  expect(await (await fetch(`${url}?from=test`)).text()).toContain('<star-maze');
  expect((await fetch(`${url}starmaze.js`)).headers.get('content-type')).toContain('text/javascript');
  expect((await fetch(`${url}..%2fcli.js`)).status).toBe(404);
  expect((await fetch(`${url}`, { method: 'POST' })).status).toBe(405);
  expect(await run(`--port ${port}`)).toMatchObject({
    status: 2,
    err: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test('serves every file of the site, and a folder’s own page', async () => {
  const server = spawn(process.execPath, [CLI], { env: { ...process.env, PORT: '0' } });
  onTestFinished(() => void server.kill());
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data'))) ?? [];
  const names = await readdir(CLI.replace(/cli\.js$/, 'site'), { recursive: true });
  expect(names).toContain('llvm-resources.tar');
  for (const name of [...names.filter((each) => each.includes('.')), 'skirmish/'])
    expect((await fetch(url + name, { method: 'HEAD' })).status, name).toBe(200);
});
