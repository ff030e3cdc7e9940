// What a board shows of a unit's size and of a flow field.
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { PALETTES } from '../../web/board/paint/palette.js';
import { exportScene } from '../../web/export/index.js';
import { loadAllFeatures } from '../../web/features/features.js';
import {
  decodeLink,
  encodeLink,
  generateMaze,
  init,
  Pathfinder,
  parseMaze,
  readScene,
  writeScene,
} from '../../web/index.js';
import { DIRECTIONS } from '../../web/model/options/schema.js';
import { costField } from '../../web/solver/pathfinder.js';
import { at, figureOf } from '../session/helpers.js';

beforeAll(() => Promise.all([init(), loadAllFeatures()]));

const YARD = 'S..#...\n....E..\n...#...\n.......\n.......';
const COLOURS = PALETTES.light;

test('the arrows are the moves of the library’s field', () => {
  const rules = fc.record({
    diagonal: fc.constantFrom('never', 'no-corners', 'always'),
    size: fc.constantFrom(1, 2),
  });
  const property = (seed, options) => {
    const maze = generateMaze({ kind: 'random', width: 9, height: 7, density: 0.15, seed });
    const [finder, query] = [new Pathfinder(maze), { ...options, goal: at(4, 3) }];
    const [shown, field] = [costField(finder, query), finder.field(query)];
    shown.advance(1000);
    for (const [cell, direction] of shown.directions({ x: 0, y: 0, width: 9, height: 7 }, 1).entries()) {
      const from = at(cell % 9, Math.floor(cell / 9));
      const to = field.next(from);
      const name = to && ['N', '', 'S'][to.y - from.y + 1] + ['W', '', 'E'][to.x - from.x + 1];
      expect(DIRECTIONS[direction] ?? null).toBe(name);
    }
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 1000 }), rules, property), { seed: 1, numRuns: 40 });
});

test('an exported arrow points along its move, and each board has the field of its own rules', async () => {
  const scene = { maze: parseMaze('S...\n.##.\n...E'), options: {}, view: { layer: 'field' } };
  const shafts = async (more) => {
    const svg = await exportScene({ ...scene, step: 0, ...more }, 'svg');
    const lines = svg.matchAll(new RegExp(`d="M([\\d. ]+)" fill="none" stroke="${COLOURS.faintInk}"`, 'g'));
    return [...lines].map(([, line]) => {
      const [x, y, toX, toY] = line.split(' ').map(Number);
      return '↖↑↗← →↙↓↘'[3 * Math.sign(toY - y) + Math.sign(toX - x) + 4];
    });
  };
  expect((await shafts({})).join('')).toBe('→→↓↓↓→→→');
  expect((await shafts({ compare: [{ diagonal: 'always' }] })).join('')).toBe('→→↓↓↓→→→→↘↓↘↓→→→');
});

test('an export draws the unit at its size, and the floor that is too tight for it', async () => {
  const svg = await exportScene({ maze: parseMaze(YARD), options: { size: 2 }, step: 0 }, 'svg');
  const squares = (colour) => [...svg.matchAll(new RegExp(`width="([\\d.]+)"[^>]*stroke="${colour}"`, 'g'))];
  for (const end of ['start', 'goal'])
    expect(squares(COLOURS[end]).map(([, width]) => Math.ceil(width / 60))).toEqual([2]);
  const runs = [...svg.matchAll(new RegExp(`d="([^"]+)" fill="${COLOURS.tight}" shape`, 'g'))];
  const widths = runs.map(([, row]) =>
    [...row.matchAll(/M([\d.]+) [\d.]+H([\d.]+)/g)].map(([, from, to]) => (to - from) / 60),
  );
  expect(widths).toEqual([[1, 1], [2, 1], [1, 1], [1], [7]]);
  expect(svg).toContain('unit does not fit');
});

test('both follow an edit and its undoing', () => {
  const { session, features, draw, run } = figureOf(YARD, { options: { size: 2 } }, { layer: 'field' });
  const shown = () => ({
    fits: session.runs.main.unit.costs[3 * 7] > 0,
    layer: features.all.at(-1).frame(0).layer,
  });
  const before = shown();
  draw([at(1, 4)]);
  const edited = shown();
  run(() => session.undo());
  expect([before, edited, shown()].map(({ fits }) => fits)).toEqual([true, false, true]);
  expect(edited.layer).not.toBe(before.layer);
});

test('links and scene files hold them', () => {
  const scene = {
    maze: parseMaze(YARD),
    options: { size: 2 },
    compare: [{ algorithm: 'theta' }],
    view: { layer: 'field' },
  };
  expect(decodeLink(encodeLink(scene))).toEqual(scene);
  expect(readScene(writeScene(scene))).toEqual(scene);
});

test('a leg at any angle is one line, however many numbers lie in its way', async () => {
  const maze = parseMaze('S.......\n........\n.......E');
  const svg = await exportScene({ maze, options: { algorithm: 'theta' } }, 'svg');
  const lines = [...svg.matchAll(new RegExp(`d="M([\\d. ]+)" fill="none" stroke="${COLOURS.path}"`, 'g'))];
  const [x, , toX] = lines[0][1].split(' ').map(Number);
  expect(toX - x).toBeGreaterThan(6.5 * 60);
});
