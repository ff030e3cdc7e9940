// The maze that is read agrees with the pixels, or the reader asks.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { middleOfCell } from '../../../web/formats/picture/cuts.js';
import { guessPictureSettings, readPicture } from '../../../web/formats/picture/picture.js';
import { fromSamples } from '../../../web/formats/picture/pixels.js';
import { readPng } from '../../../web/formats/picture/png.js';
import { solve } from '../../../web/solver/pathfinder.js';
import { init } from '../../../web/solver/wasm/wasm.js';
import { runs } from '../../effort.js';
import { openMaze } from './drawn-mazes.js';
import { BLACK, paintSketch, ringStrokes, spotOf, strokesOf, WHITE } from './sketches.js';

await init();

const numRuns = Number(process.env.FUZZ_RUNS ?? runs(24));
const holds = (cases, check) =>
  fc.assert(fc.property(fc.record(cases), check), { seed: 20, numRuns, endOnFailure: true });
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const read = (picture, given = {}) => readPicture(picture, guessPictureSettings(picture, given));
const keysOf = ({ notes }) => notes.map(({ key }) => key);
const QUESTION = expect.objectContaining({ code: 'unclear-marks' });
const grey = (level) => [level, level, level];
const rowsOf = ({ width, costs, start, goals }) => ({
  rows: costs.join('').match(new RegExp(`.{${width}}`, 'g')),
  start,
  goals,
});

/** A corridor of up to four times a wall's width would be read block by block. */
const STYLE = {
  seed: between(1, 999),
  pitch: between(16, 30),
  width: between(1, 3),
  samples: fc.constantFrom(1, 2),
};
const paint = (strokes, { pitch, samples, degrees = 0, paper = WHITE }) =>
  paintSketch(pitch * (degrees ? 14 : 12) + (samples > 1 ? 1 : 0), strokes, { samples, degrees, paper });

/** The maze with one passage of its only route closed, and that passage. */
function closed(seed, pick) {
  const maze = openMaze(seed);
  const passages = solve(maze)
    .path.slice(3, -3)
    .filter(({ x, y }) => (x + y) % 2);
  const at = passages[pick % passages.length];
  maze.costs[at.y * maze.width + at.x] = 0;
  return { maze, isIt: (x, y) => x === at.x && y === at.y };
}

test.each([
  ['colour-ends.png', { status: 'found', cost: 26 }],
  ['wall-off-the-grid.png', { status: 'unreachable' }],
])('%s', (name, result) => {
  expect(solve(read(readPng(readFileSync(`tests/fixtures/maps/${name}`))).maze)).toMatchObject(result);
});

describe('a wall off the grid', () => {
  const drawn = ({ seed, pick, percent, ...style }) => {
    const { maze, isIt } = closed(seed, pick);
    const shift = Math.round(((style.pitch - style.width) * percent) / 100);
    return {
      maze,
      picture: paint(
        strokesOf(maze, style.pitch, style.width, (x, y) => (isIt(x, y) ? { shift } : {})),
        style,
      ),
    };
  };

  test('closes the nearest line', () => {
    holds({ ...STYLE, pick: between(0, 99), percent: between(-30, 30) }, (given) => {
      const { maze, picture } = drawn(given);
      expect(rowsOf(read(picture).maze)).toEqual(rowsOf(maze));
    });
  });

  test('may be part of the outer wall', () => {
    holds({ ...STYLE, room: between(1, 9), shift: between(-4, 4) }, ({ seed, room, shift, ...style }) => {
      const maze = openMaze(seed);
      const moved = (x, y) => (x === 2 * room + 1 && y === 0 ? { shift } : {});
      const reading = read(paint(strokesOf(maze, style.pitch, style.width, moved), style));
      expect(keysOf(reading)).toContain('picture-openings');
      expect(solve(reading.maze).status).toBe('found');
    });
  });

  test('stays wherever it is, even across the middle of a room', () => {
    holds(
      {
        seed: between(1, 999),
        pitch: between(14, 30),
        width: between(1, 3),
        samples: fc.constant(1),
        x: between(40, 60),
      },
      ({ seed, x, ...style }) => {
        const maze = openMaze(seed);
        const [left, top] = spotOf(maze, style.pitch, { x: 8, y: 0 });
        const from = [left + Math.round((style.pitch * x) / 100), top];
        const across = { from, to: [from[0], -top], width: style.width };
        expect(
          solve(read(paint([...strokesOf(maze, style.pitch, style.width), across], style)).maze).status,
        ).toBe('unreachable');
      },
    );
  });
});

test('there is a way round a black dot in a room', () => {
  holds({ ...STYLE, pitch: between(20, 30) }, ({ seed, ...style }) => {
    const maze = openMaze(seed);
    const dot = { from: spotOf(maze, style.pitch, { x: 1, y: 1 }), width: style.pitch / 2 };
    expect(rowsOf(read(paint([...strokesOf(maze, style.pitch, style.width), dot], style)).maze)).toEqual(
      rowsOf(maze),
    );
  });
});

describe('pale walls', () => {
  const PALE = fc.oneof(
    between(130, 230).map(grey),
    fc.constantFrom([150, 200, 255], [255, 200, 0], [255, 150, 150], [0, 200, 0]),
  );

  test('are the walls inside a black border', () => {
    holds({ ...STYLE, colour: PALE }, ({ seed, colour, ...style }) => {
      const maze = openMaze(seed);
      const strokes = strokesOf(maze, style.pitch, style.width, (_x, _y, isOuter) =>
        isOuter ? {} : { colour },
      );
      expect(rowsOf(read(paint(strokes, style)).maze)).toEqual(rowsOf(maze));
    });
  });

  test('and inside a bolder one', () => {
    holds(
      { ...STYLE, colour: PALE, extra: between(1, 5), outward: fc.constantFrom(-0.5, 0, 0.5) },
      ({ seed, colour, extra, outward, ...style }) => {
        const maze = openMaze(seed);
        const border = (x, y) => ({
          width: style.width + extra,
          shift: (x && y ? outward : -outward) * extra,
        });
        const strokes = strokesOf(maze, style.pitch, style.width, (x, y, isOuter) =>
          isOuter ? border(x, y) : { colour },
        );
        const corner = spotOf(maze, style.pitch, { x: 20, y: 16 }).map((place) => place + outward * extra);
        const inFrame = (spot) =>
          spot.map((place, axis) => Math.max(-corner[axis], Math.min(corner[axis], place)));
        for (const stroke of strokes)
          Object.assign(stroke, { from: inFrame(stroke.from), to: inFrame(stroke.to) });
        expect(rowsOf(read(paint(strokes, style)).maze)).toEqual(rowsOf(maze));
      },
    );
  });

  test('are a question among black ones, and either answer is followed', () => {
    holds(
      { ...STYLE, colour: PALE.filter(([red, green]) => red !== green || red > 195), pick: between(0, 99) },
      ({ seed, colour, pick, ...style }) => {
        const { maze, isIt } = closed(seed, pick);
        const picture = paint(
          strokesOf(maze, style.pitch, style.width, (x, y) => (isIt(x, y) ? { colour } : {})),
          style,
        );
        expect(() => read(picture)).toThrow(QUESTION);
        expect(read(picture, { unknown: 'wall' }).maze.costs).toEqual(maze.costs);
        expect(read(picture, { unknown: 'floor' }).maze.costs).toEqual(openMaze(seed).costs);
      },
    );
  });

  test('are not the ruling of graph paper', () => {
    holds(
      {
        ...STYLE,
        width: between(2, 3),
        colour: fc.constantFrom(grey(150), grey(200), grey(225), [170, 210, 255]),
      },
      ({ seed, colour, ...style }) => {
        const maze = openMaze(seed);
        const ruling = strokesOf({ ...maze, costs: maze.costs.map(() => 0) }, style.pitch, 1, () => ({
          colour,
        }));
        expect(
          rowsOf(read(paint([...ruling, ...strokesOf(maze, style.pitch, style.width)], style)).maze),
        ).toEqual(rowsOf(maze));
      },
    );
  });

  test('are not a shadow', () => {
    const picture = paint(strokesOf(openMaze(1), 20, 2), { pitch: 20, samples: 2 });
    const greys = picture.greys.map(
      (level, at) => level * (1 - (0.35 * (at % picture.width)) / picture.width),
    );
    expect(rowsOf(read({ ...picture, greys }).maze)).toEqual(rowsOf(openMaze(1)));
  });
});

describe('green and red', () => {
  const GREEN = fc.constantFrom([0, 255, 0], [0, 128, 0], [34, 177, 76], [144, 238, 144]);
  const RED = fc.constantFrom([255, 0, 0], [237, 28, 36], [160, 0, 0], [255, 99, 71]);
  const room = fc
    .record({ x: between(0, 9), y: between(0, 7) })
    .map(({ x, y }) => ({ x: 2 * x + 1, y: 2 * y + 1 }));
  const ENDS = {
    green: GREEN,
    red: RED,
    ends: fc.uniqueArray(room, { minLength: 2, maxLength: 2, selector: JSON.stringify }),
  };

  test('dots are the ends, whatever the colour of the walls', () => {
    const tones = fc.constantFrom(
      [BLACK, WHITE],
      [[0, 0, 160], WHITE],
      [grey(170), WHITE],
      [WHITE, BLACK],
      [BLACK, [255, 250, 225]],
    );
    holds(
      { ...STYLE, ...ENDS, tones, percent: between(40, 90) },
      ({ seed, green, red, ends, percent, tones: [colour, paper], ...style }) => {
        const maze = { ...openMaze(seed), start: ends[0], goals: [ends[1]] };
        const width = ((style.pitch - style.width) * percent) / 100;
        const dots = [green, red].map((colour, index) => ({
          from: spotOf(maze, style.pitch, ends[index]),
          width,
          colour,
        }));
        const picture = paint([...strokesOf(maze, style.pitch, style.width, () => ({ colour })), ...dots], {
          ...style,
          paper,
        });
        expect(rowsOf(read(picture).maze)).toEqual(rowsOf(maze));
      },
    );
  });

  test('blocks are the ends, at any size and among pale blocks too', () => {
    holds(
      { seed: STYLE.seed, ...ENDS, side: between(1, 9), inner: fc.constantFrom(BLACK, grey(190)) },
      ({ seed, green, red, ends, side, inner }) => {
        const maze = { ...openMaze(seed), start: ends[0], goals: [ends[1]] };
        const colourAt = (x, y) =>
          [green, red][ends.findIndex((end) => end.x === x && end.y === y)] ??
          (maze.costs[y * 21 + x] ? WHITE : x % 20 && y % 16 ? inner : BLACK);
        const samples = Array.from({ length: 21 * 17 * side * side }, (_, at) =>
          colourAt(Math.floor((at % (21 * side)) / side), Math.floor(at / (21 * side * side))),
        );
        expect(rowsOf(read(fromSamples(21 * side, 17 * side, samples.flat(), 3)).maze)).toEqual(rowsOf(maze));
      },
    );
  });

  const maze = openMaze(3);
  const style = { pitch: 20, samples: 2 };
  const withMarks = (...marks) => paint([...strokesOf(maze, 20, 2), ...marks], style);
  const dot = (x, y, colour, width = 10) => ({ from: spotOf(maze, 20, { x, y }), width, colour });

  test('marks outside the openings say which is which', () => {
    const { start, goals } = read(withMarks(dot(1, -1.5, [255, 0, 0]), dot(19, 17.5, [0, 160, 0]))).maze;
    expect([start, ...goals]).toEqual([...maze.goals, maze.start]);
  });

  test('walls in those colours are walls', () => {
    for (const colour of [
      [255, 0, 0],
      [0, 128, 0],
    ])
      expect(
        rowsOf(
          read(
            paint(
              strokesOf(maze, 20, 2, () => ({ colour })),
              style,
            ),
          ).maze,
        ),
      ).toEqual(rowsOf(maze));
  });

  test('a drawn solution, a second green dot, a blue one and one that may hide walls are questions', () => {
    const spots = solve(maze).path.map((cell) => spotOf(maze, 20, cell));
    const solution = withMarks(
      ...spots.slice(1).map((to, index) => ({ from: spots[index], to, width: 4, colour: [255, 0, 0] })),
    );
    expect(rowsOf(read(solution, { unknown: 'floor' }).maze)).toEqual(rowsOf(maze));
    const green = [0, 200, 0];
    for (const picture of [
      solution,
      withMarks(dot(1, 1, green), dot(5, 5, green)),
      withMarks(dot(5, 5, [0, 0, 255])),
      withMarks(dot(5, 5, green, 34)),
    ])
      expect(() => read(picture)).toThrow(QUESTION);
  });
});

describe('a slanted outer wall has the openings that are drawn, and no others', () => {
  const expectAt = ({ maze, cuts }, picture, spots, pitch) => {
    const ends = [maze.start, ...maze.goals].map((end) => middleOfCell(end, cuts));
    const away = ([x, y]) =>
      Math.min(
        ...ends.map((end) => Math.hypot(end.x - picture.width / 2 - x, end.y - picture.height / 2 - y)),
      );
    for (const spot of spots) expect(away(spot)).toBeLessThan(pitch * 0.8);
  };
  const TILT = {
    ...STYLE,
    pitch: between(10, 30),
    width: between(1, 5),
    tenths: fc.oneof(between(2, 30), between(30, 1800)),
  };

  test('tilted', () => {
    holds(
      { ...TILT, pick: between(0, 99), isShut: fc.boolean() },
      ({ seed, tenths, pick, isShut, ...style }) => {
        const maze = isShut ? closed(seed, pick).maze : openMaze(seed);
        const picture = paint(strokesOf(maze, style.pitch, style.width), { ...style, degrees: tenths / 10 });
        const reading = read(picture);
        expect(keysOf(reading)).toContain('picture-openings');
        const [cos, sin] = [Math.cos, Math.sin].map((part) => part((tenths * Math.PI) / 1800));
        const spots = [maze.start, ...maze.goals].map((end) => spotOf(maze, style.pitch, end));
        expectAt(
          reading,
          picture,
          spots.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]),
          style.pitch,
        );
        expect(solve(reading.maze).status).toBe(isShut ? 'unreachable' : 'found');
      },
    );
  });

  test('tilted, with pale walls and dots', () => {
    holds(
      { ...TILT, pitch: STYLE.pitch, width: between(2, 5), pick: between(0, 99), isShut: fc.boolean() },
      ({ seed, tenths, pick, isShut, ...style }) => {
        const maze = isShut ? closed(seed, pick).maze : openMaze(seed);
        const walls = strokesOf(maze, style.pitch, style.width, (_x, _y, isOuter) =>
          isOuter ? {} : { colour: grey(190) },
        );
        const dots = [
          [maze.start, [0, 170, 0]],
          [maze.goals[0], [220, 0, 0]],
        ].map(([end, colour]) => ({ from: spotOf(maze, style.pitch, end), width: style.pitch / 2, colour }));
        const reading = read(paint([...walls, ...dots], { ...style, degrees: tenths / 10 }));
        expect(keysOf(reading)).toContain('picture-dots');
        expect(solve(reading.maze).status).toBe(isShut ? 'unreachable' : 'found');
      },
    );
  });

  test('tilted, with none', () => {
    holds(TILT, ({ seed, tenths, ...style }) => {
      const maze = openMaze(seed);
      maze.costs[1] = maze.costs[maze.costs.length - 2] = 0;
      const { start, goals } = read(
        paint(strokesOf(maze, style.pitch, style.width), { ...style, degrees: tenths / 10 }),
      ).maze;
      expect([start, goals]).toEqual([undefined, []]);
    });
  });

  test('round, in hairlines that fade into dashes', () => {
    const picture = paint(ringStrokes(23, 1, [3.19, 1.12, 2.82], [2.7, 1.4]), {
      pitch: 23,
      samples: 2,
      degrees: 360,
    });
    expect(keysOf(read(picture))).toEqual(['picture-slanted', 'picture-openings']);
  });

  test('round, with a title in a corner', () => {
    const title = { from: [-135, -132], to: [-90, -132], width: 6 };
    const picture = paint([...ringStrokes(22, 2, [1, 4, 1, 4, 1], [0]), title], {
      pitch: 22,
      samples: 2,
      degrees: 360,
    });
    expect(keysOf(read(picture))).toContain('picture-middle');
  });

  test('round', () => {
    const angle = between(0, 628).map((hundredths) => hundredths / 100);
    const inner = fc.array(angle, { minLength: 3, maxLength: 5 });
    holds(
      { ...STYLE, inner, first: angle, apart: between(1, 5), count: between(0, 2) },
      ({ inner, first, apart, count, ...style }) => {
        const gaps = [first, first + apart].slice(0, count);
        const picture = paint(ringStrokes(style.pitch, style.width, inner, gaps), { ...style, degrees: 360 });
        const reading = read(picture);
        expect(keysOf(reading).filter((key) => /open|middle/.test(key))).toEqual(
          [[], ['picture-middle'], ['picture-openings']][count],
        );
        if (count === 0) return;
        const radius = (inner.length + 1) * style.pitch;
        expectAt(
          reading,
          picture,
          gaps.map((gap) => [radius * Math.cos(gap), radius * Math.sin(gap)]),
          style.pitch,
        );
        expect(solve(reading.maze).status).toBe('found');
      },
    );
  });
});
