import { beforeAll, expect, test } from 'vitest';
import { RouteTrack } from '../../web/board/draw/track.js';
import { Camera } from '../../web/board/input/camera.js';
import { Lens } from '../../web/board/paint/lens.js';
import { generateMaze } from '../../web/solver/generate.js';
import { Pathfinder, traceSearch } from '../../web/solver/pathfinder.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { dice } from '../solver/oracle.js';
import { placed } from '../solver/placed.js';

beforeAll(init);

const VIEWPORT = { width: 300, height: 300 };
const winding = (side) => generateMaze({ kind: 'backtracker', width: side, height: side, seed: 3 });

function cellsOf(corners) {
  const cells = corners.slice(0, 1);
  for (const to of corners) {
    for (let { x, y } = cells.at(-1); x !== to.x || y !== to.y; cells.push({ x, y })) {
      x += Math.sign(to.x - x);
      y += Math.sign(to.y - y);
    }
  }
  return cells;
}
const text = (cells) => cells.map(({ x, y }) => `${x},${y}`).join(' ');

test.each(['astar', 'dfs', 'jps', 'bidirectional', 'hpa', 'dstar-lite'])(
  "%s's route so far stays the maze's one way to the last cell, forwards and back",
  (algorithm) => {
    const roll = dice(5);
    const maze = winding(351);
    using finder = new Pathfinder(maze);
    const { expanded } = finder.solve({ algorithm });
    const trace = traceSearch(finder, { algorithm });
    let longest = 0;
    for (let turn = 1; turn < 25; turn++) {
      trace.seek(1 + Math.floor((expanded * (roll(8) === 0 ? roll(turn) : turn)) / 26));
      const [{ x, y }] = placed(trace.closed(1));
      const { soFar } = trace.routes();
      expect(soFar.map((line) => line.at(-1))).toContainEqual({ x, y });
      for (const line of soFar) {
        expect([maze.start, ...maze.goals]).toContainEqual(line[0]);
        const { path } = finder.solve({ start: line[0], goal: line.at(-1) });
        expect(text(cellsOf(line))).toBe(text(path));
        longest = Math.max(longest, path.length);
      }
    }
    expect(longest).toBeGreaterThan(2000);
  },
);

test('a step renews only the end of a long route', () => {
  using finder = new Pathfinder(winding(351));
  const trace = traceSearch(finder, { algorithm: 'dfs' });
  trace.seek(finder.solve({ algorithm: 'dfs' }).expanded - 2);
  const before = new Set(trace.routes().soFar[0]);
  trace.seek(trace.step + 1);
  expect(before.size).toBeGreaterThan(1000);
  expect(trace.routes().soFar[0].filter((corner) => !before.has(corner)).length).toBeLessThan(512);
});

test('a track shades, after any changes, exactly the blocks that its route crosses', () => {
  const roll = dice(9);
  const maze = winding(901);
  using finder = new Pathfinder(maze);
  const { waypoints } = finder.solve();
  const lens = new Camera().lens({ maze, viewport: VIEWPORT, unit: 1 });
  const blocks = lens.blocks(1, 1e6);
  const track = new RouteTrack();
  for (let turn = 0; turn < 5; turn++) {
    const route = waypoints.slice(0, 9000 + roll(waypoints.length - 9000));
    expect(track.follow(route, lens)).toMatchObject({ dense: true, stretches: [] });
    const pixels = new Uint32Array(blocks.columns * blocks.rows);
    track.shade(pixels, blocks, maze, '#123456');
    const crossed = new Uint8Array(pixels.length);
    for (const { x, y } of cellsOf(route).slice(1)) {
      crossed[Math.floor(y / blocks.stride) * blocks.columns + Math.floor(x / blocks.stride)] = 1;
    }
    expect(crossed.findIndex((is, at) => is !== Number(pixels[at] !== 0))).toBe(-1);
  }
});

test('close up, a track gives all that is in sight and little else', () => {
  const roll = dice(10);
  const maze = winding(901);
  using finder = new Pathfinder(maze);
  const { waypoints } = finder.solve();
  const track = new RouteTrack();
  for (let turn = 0; turn < 20; turn++) {
    const route = waypoints.slice(0, 1 + roll(waypoints.length));
    const { x, y } = route[roll(route.length)];
    const lens = new Lens(maze, { x: 0, y: 0, ...VIEWPORT }, { x: 150 - 8 * x, y: 150 - 8 * y }, 8, 1);
    const { stretches } = track.follow(route, lens);
    expect(stretches.flatMap((part) => lens.project(part))).toEqual(lens.project(route));
    expect(stretches.flat().length).toBeLessThan(2000);
  }
});
