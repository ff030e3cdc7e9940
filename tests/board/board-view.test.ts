import { beforeAll, describe, expect, it, vi } from 'vitest';
import { gutterOf } from '../../web/board/draw/rulers.js';
import { Camera } from '../../web/board/input/camera.js';
import { legendOf } from '../../web/board/legend.js';
import { clipSegment, contains, inset } from '../../web/board/paint/geometry.js';
import { PALETTES } from '../../web/board/paint/palette.js';
import { textWidth } from '../../web/board/paint/text.js';
import { Picture } from '../../web/board/picture.js';
import { estimateLayer } from '../../web/features/layers/estimates.js';
import { parseMaze } from '../../web/formats/read.js';
import { loadLanguage } from '../../web/language/lazy.js';
import { traitsOf } from '../../web/model/algorithms.js';
import { OPTIONS } from '../../web/model/options/schema.js';
import { VIEW_FIELDS } from '../../web/model/scene/view.js';
import { Drawing } from '../../web/session/drawing.js';
import { Runs } from '../../web/session/runs.js';
import { generateMaze } from '../../web/solver/generate.js';
import { costField, Pathfinder, traceSearch } from '../../web/solver/pathfinder.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { placed } from '../solver/placed.js';

const ALGORITHMS = OPTIONS.algorithm.values;
const VIEWPORT = { width: 600, height: 400 };
const ROOM = '.........\n.S..#....\n....#..E.\n..#......\n.........';
const MUDDY = 'S3.4....\n.55#2.3.\n.23#.44.\n..72..2E';

beforeAll(() => Promise.all([init(), loadLanguage('en'), loadLanguage('zh-Hant')]));

function searched(text, options = {}, step = Infinity) {
  const maze = typeof text === 'string' ? parseMaze(text) : text;
  const trace = traceSearch(new Pathfinder(maze), options);
  trace.seek(step);
  return { maze, trace };
}

const stageOf = (frame, viewport = VIEWPORT) => ({
  maze: frame.maze,
  viewport,
  unit: 1,
  gutter: gutterOf(frame, 1),
});

/** What is drawn, in order. */
function draw(frame, lens = new Camera().lens(stageOf(frame))) {
  const [texts, lines, boxes] = [[], [], []];
  const nothing = () => {};
  const painter = {
    ...{ mosaic: nothing, strokeBox: nothing, polygon: nothing, erase: nothing },
    fillBox: (box, _, colour) => boxes.push({ box, colour, after: lines.length }),
    line: (points, pen) => lines.push({ points, pen }),
    text: (text, at, font) => texts.push({ text, at, font }),
  };
  new Picture().draw(painter, { theme: 'light', ...frame }, lens);
  const inCell = (x, y) =>
    texts.filter(({ at }) => contains(lens.cover({ x, y }), at)).map(({ text }) => text);
  return { texts, lines, boxes, lens, inCell };
}

describe('labels', () => {
  it.each([
    ['auto', ['30', '10 + 20'], ['50', '10 + 40']],
    ['none', [], []],
    ['f', ['30'], ['50']],
    ['g-h', ['g 10', 'h 20'], ['g 10', 'h 40']],
    ['order', ['2'], []],
  ])('%s are the same on the path and off it', (labels, onPath, open) => {
    const { inCell } = draw({ ...searched('S..E\n....', { costModel: 'textbook' }), view: { labels } });
    expect([inCell(1, 0), inCell(0, 1)]).toEqual([onPath, open]);
  });

  it.each(ALGORITHMS)('give the order of %s, whichever way a step is reached', (algorithm) => {
    const maze = generateMaze({ kind: 'warehouse', width: 44, height: 30, seed: 2 });
    const walledIn = parseMaze('S....#.\n.#...#E\n.....#.');
    for (const [each, nearest] of [
      [maze, false],
      // Iterative deepening refuses `nearest`, and goes through all its rounds instead.
      [walledIn, traitsOf(algorithm).bound === 'none'],
    ]) {
      const options = { algorithm, nearest };
      const { trace: stepped } = searched(each, options, 0);
      const taken = [];
      while (!stepped.done) {
        stepped.seek(stepped.step + 1);
        taken[stepped.step] = placed(stepped.closed(1))[0];
      }
      const { trace } = searched(each, options, 0);
      const area = { x: 0, y: 0, width: each.width, height: each.height };
      for (const share of [0.5, 1, 0.2, 0.9]) {
        trace.seek(Math.ceil(stepped.step * share));
        if (share === 0.9) trace.dispose();
        const expected = new Int32Array(each.costs.length);
        for (let step = 1; step <= trace.step; step++) {
          const { x, y } = taken[step];
          if (trace.cell(x, y).state === 'closed') expected[y * each.width + x] = step;
        }
        expect(Math.max(...expected)).toBe(trace.step);
        expect(trace.takenAt(area)).toEqual(expected);
      }
    }
  });

  it('ask for the order only of the cells in sight, and not at all where it cannot be read', () => {
    const frame = {
      ...searched(generateMaze({ kind: 'warehouse', width: 400, height: 400, seed: 1 })),
      view: { labels: 'order' },
    };
    const asked = vi.spyOn(frame.trace, 'takenAt');
    draw(frame);
    expect(asked).not.toHaveBeenCalled();
    const camera = new Camera();
    const start = camera.lens(stageOf(frame)).centre(frame.maze.start);
    camera.move(stageOf(frame), start, start, 40);
    const { lens } = draw(frame, camera.lens(stageOf(frame)));
    expect(asked.mock.calls).toEqual([[lens.area]]);
  });

  function struckThrough(frame, viewport) {
    const { texts, lines, boxes } = draw(frame, new Camera().lens(stageOf(frame, viewport)));
    const beads = boxes.filter(({ colour }) => colour === PALETTES.light.path);
    return texts.filter(({ text, at, font }) => {
      const [width, height] = [textWidth(text, font.size), 0.72 * font.size];
      const box = { x: at.x - width / 2, y: at.y - height / 2, width, height };
      const bead = beads.find(
        (each) => contains(each.box, box) && contains(each.box, { x: box.x + width, y: box.y + height }),
      );
      const crosses = ({ points, pen }) =>
        points.slice(1).some((to, i) => clipSegment(points[i], to, inset(box, 0.1 - pen.width / 2)));
      return text !== 'S' && lines.slice(bead?.after ?? 0).some(crosses);
    });
  }

  it.each(ALGORITHMS)('are never struck through by a line of %s', (algorithm) => {
    const text = ['jps', 'rsr', 'theta'].includes(algorithm) ? ROOM : MUDDY;
    const options = { algorithm, diagonal: 'no-corners' };
    const best = searched(text, { diagonal: 'no-corners' }).trace.result.waypoints;
    const field = costField(new Pathfinder(parseMaze(text)), {
      diagonal: 'no-corners',
      heuristic: 'manhattan',
    });
    field.advance(999);
    const extras = [
      ...VIEW_FIELDS.labels.map((labels) => ({ view: { labels } })),
      { layer: estimateLayer(field) },
    ];
    for (const step of [3, Infinity]) {
      const frame = { ...searched(text, options, step), best };
      for (const extra of extras)
        for (const width of [200, 280, 600])
          expect(struckThrough({ ...frame, ...extra }, { width, height: 400 })).toEqual([]);
    }
  });
});

describe('rulers', () => {
  const plain = (width, height) => ({
    width,
    height,
    costs: new Uint8Array(width * height).fill(1),
    goals: [],
  });
  function read({ texts, lens }) {
    const numbers = texts.filter(({ text }) => /^\d+$/.test(text));
    const [down, across] = [true, false].map((left) =>
      numbers.filter(({ font }) => (font.align === 'end') === left),
    );
    for (const { text, at } of across) expect(lens.centre({ x: Number(text), y: 0 }).x).toBe(at.x);
    for (const { text, at } of down) expect(lens.centre({ x: 0, y: Number(text) }).y).toBe(at.y);
    for (const { at } of numbers)
      expect([contains(VIEWPORT, at), contains(lens.box, at)]).toEqual([true, false]);
    return [across, down].map((some) => some.map(({ text }) => Number(text)));
  }

  it('number every row and column, or fewer where cells are small', () => {
    const view = { rulers: true };
    expect(read(draw({ maze: plain(4, 3), view }))).toEqual([
      [0, 1, 2, 3],
      [0, 1, 2],
    ]);
    const [across, down] = read(draw({ maze: plain(1000, 600), view }));
    expect([across.slice(0, 3), down.slice(0, 3)]).toEqual([
      [0, 50, 100],
      [0, 50, 100],
    ]);
    expect(draw({ maze: plain(4, 3) }).texts).toEqual([]);
  });

  it('stay in view, and the cell under the pointer stays put, as the lens zooms', () => {
    const frame = { maze: plain(1000, 600), view: { rulers: true } };
    const [camera, stage, pointer] = [new Camera(), stageOf(frame), { x: 400, y: 250 }];
    const cell = camera.lens(stage).cellAt(pointer);
    camera.move(stage, pointer, pointer, 80);
    const [across, down] = read(draw(frame, camera.lens(stage)));
    expect(across).toContain(cell.x);
    expect(down).toContain(cell.y);
  });

  it.each([
    ['xy', 'en', ['x', 'y']],
    ['row-col', 'en', ['col', 'row']],
    ['row-col', 'zh-Hant', ['欄', '列']],
  ])('name their axes for %s in %s', (coordinates, language, names) => {
    const { texts } = draw({ maze: plain(2, 2), view: { rulers: true, coordinates }, language });
    expect(texts.filter(({ font }) => font.bold).map(({ text }) => text)).toEqual(names);
  });
});

it('keeps a zoom within what a smaller maze allows', () => {
  const camera = new Camera();
  const stage = { maze: { width: 4000, height: 4000 }, viewport: VIEWPORT, unit: 1 };
  camera.move(stage, { x: 110, y: 10 }, { x: 110, y: 10 }, 900);
  const lens = camera.lens({ ...stage, maze: { width: 2, height: 2 } });
  expect([lens.cell, lens.area]).toEqual([128, { x: 0, y: 0, width: 2, height: 2 }]);
});

describe('the legend', () => {
  function runsOf(text, ...lineUp) {
    const runs = new Runs(new Drawing(parseMaze(text)), lineUp);
    runs.measure(Infinity);
    runs.judge(false, Infinity);
    return runs;
  }
  const major = (runs, view = {}) =>
    legendOf(runs, view, 'en')
      .flatMap(({ swatch, minor }) => (minor ? [] : swatch))
      .join(' ');

  it.each([
    [{}, {}, 'open closed wall path'],
    [{ algorithm: 'dstar-lite' }, {}, 'open-backward closed-backward wall path'],
    [{ algorithm: 'bidirectional' }, {}, 'open closed open-backward closed-backward meeting wall path'],
    [{ algorithm: 'jps' }, {}, 'open closed ray jump wall path'],
    [{}, { layer: 'h', neighbours: true }, 'estimate overestimate considered wall path'],
    [{}, { labels: 'order' }, 'open closed wall path order'],
  ])('explains %j seen as %j', (options, view, expected) => {
    expect(major(runsOf(ROOM, options), view)).toBe(expected);
  });

  it('puts what a feature adds before the maze, and leaves out a search that it replaces', () => {
    const added = [{ swatch: 'right', text: 'added', minor: false }];
    const entries = legendOf(runsOf(ROOM, {}), {}, 'en', { replaced: true, added });
    expect(entries.map(({ text }) => text)).toEqual(['added', 'wall', 'path', 'start', 'goal']);
  });

  it('follows terrain as it comes and goes, and a path that is beaten', () => {
    const runs = runsOf('S9E\n...', {}, { algorithm: 'bfs' });
    expect(major(runs)).toBe('open closed wall terrain path best');
    const undo = runs.main.drawing.apply({ costs: new Map([[1, 1]]) });
    expect(major(runs)).not.toContain('terrain');
    runs.main.drawing.apply(undo);
    expect(major(runs)).toContain('terrain');
  });
});
