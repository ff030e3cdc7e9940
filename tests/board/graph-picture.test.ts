import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { reviewEstimates } from '../../web/board/graph/estimates.js';
import { layOut, PLANE_CELL } from '../../web/board/graph/layout/layout.js';
import { nameWidth } from '../../web/board/graph/layout/sizes.js';
import { drawGraph } from '../../web/board/graph/picture.js';
import { toPixel } from '../../web/board/paint/colour.js';
import { Lens } from '../../web/board/paint/lens.js';
import { PALETTES } from '../../web/board/paint/palette.js';
import { RasterPainter } from '../../web/export/raster/raster-painter.js';
import { SvgPainter } from '../../web/export/svg/svg-painter.js';
import { rangeTexts, tellEstimates } from '../../web/features/graph-estimates/sentences.js';
import { plainSentence } from '../../web/language/stress.js';
import { GraphDrawing } from '../../web/session/graph-drawing.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { anyGraph, graphOf, INCONSISTENT } from './graph-samples.js';

const COLOURS = PALETTES.light;

beforeAll(init);

function searched(graph, step, options = {}) {
  const trace = new GraphDrawing(graph).search(options);
  trace.seek(step);
  return { graph, trace };
}

function draw(given, painter = new SvgPainter(COLOURS.floor), scale = 1) {
  const layout = layOut(given.graph);
  const bounds = { x: 0, y: 0, width: layout.bounds.width * scale, height: layout.bounds.height * scale };
  const lens = new Lens(layout.size, bounds, bounds, PLANE_CELL * scale, 1);
  return drawGraph(painter, { theme: 'light', layout, ...given }, lens);
}

const elementsOf = (frame) => draw(frame).painter.take();
const textsOf = (frame) =>
  elementsOf(frame).flatMap((element) => />([^<]+)<\/text>/.exec(element)?.[1] ?? []);
const linesOf = (frame, colour) =>
  elementsOf(frame).filter(
    (element) => element.startsWith('<path') && element.includes(`stroke="${COLOURS[colour]}"`),
  );

it.each(['light', 'dark'])('colours each node by its state, in the %s theme', (theme) => {
  const size = { width: 400, height: 300 };
  const raster = new RasterPainter(size, PALETTES[theme].floor);
  raster.clear();
  const { frame, to } = draw({ ...searched(INCONSISTENT, 1), theme }, raster);
  const pixels = frame.layout.nodes.map((node) => {
    const { x, y } = to.point({ x: node.x + 8, y: node.y + 12 });
    return raster.pixels[Math.round(y) * size.width + Math.round(x)];
  });
  expect(pixels).toEqual(['closed', 'open', 'open', 'floor'].map((name) => toPixel(PALETTES[theme][name])));
});

it.each([
  ['auto', ['7=0+7', '8=1+7', '4=4+0', 'h 0']],
  ['f', ['7', '8', '4', 'h 0']],
  ['g-h', ['g 0 h 7', 'g 1 h 7', 'g 4 h 0', 'h 0']],
  ['order', ['1']],
  ['none', []],
])('writes the numbers for labels=%s', (labels, expected) => {
  const texts = textsOf({ ...searched(INCONSISTENT, 1), view: { labels } });
  expect(texts.slice(0, 4).sort()).toEqual(['1', '2', '4', '5']);
  expect(texts.slice(4).filter((text) => !/^[SABG]$/.test(text))).toEqual(expected);
});

it('draws the route, the shortest path dashed, and an arrowhead only on an edge that runs one way', () => {
  const frame = { ...searched(INCONSISTENT, 99, { revisit: 'never' }), best: [0, 1, 2, 3] };
  expect(linesOf(frame, 'path')).toHaveLength(2);
  expect(linesOf(frame, 'best').map((line) => line.includes('dasharray'))).toEqual([true, true, true]);
  const heads = elementsOf({ graph: graphOf({ S: 0, A: 0, G: 0 }, 'S-A 1, A>G 2, G>A 3, A>A 4') });
  expect(heads.filter((element) => element.includes(`fill="${COLOURS.arrow}"`))).toHaveLength(3);
});

it('follows the one of two parallel edges that the search took', () => {
  const elements = elementsOf(searched(graphOf({ S: 0, G: 0 }, 'S>G 9, S>G 2'), 99));
  expect(elements.filter((element) => element.startsWith('<text') && element.includes(COLOURS.path))).toEqual(
    [expect.stringContaining('>2<')],
  );
});

it('writes no name, score or cost over another, at any size', () => {
  const check = (graph, scale) => {
    const boxes = [];
    const painter = Object.assign(new SvgPainter(COLOURS.floor), {
      text(text, { x, y }, { size, colour }) {
        // The start's badge is not one of them.
        if (colour !== COLOURS.onPath)
          boxes.push({ text, x, y, width: nameWidth(text, size), height: 0.9 * size });
      },
    });
    draw(searched(graph, 3), painter, scale);
    const meet = (a, b) =>
      2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
    expect(boxes.length).toBeGreaterThanOrEqual(graph.nodes.length + graph.edges.length);
    expect(boxes.filter((a, i) => boxes.slice(0, i).some((b) => meet(a, b)))).toEqual([]);
  };
  fc.assert(fc.property(anyGraph, fc.constantFrom(0.4, 0.7, 1, 2), check), { seed: 22, numRuns: 30 });
});

it('marks the nodes and edges at fault for h, and says why', () => {
  const graph = graphOf({ S: 3, A: 9, D: 1, G: 0 }, 'S-A 1, A>G 4, A>G 20, S>D 2');
  const review = reviewEstimates(new GraphDrawing(graph));
  expect(review.faults).toEqual({ tooHigh: new Map([[1, 4]]), steep: new Set([0, 1]) });
  expect(textsOf({ graph, estimates: review.faults })).toContain('h 9&#62;4');
  expect(linesOf({ graph, estimates: review.faults }, 'overestimate')).toHaveLength(2);
  expect(tellEstimates(graph, review, 'en').map(plainSentence)).toEqual([
    'This h is not admissible, and so not consistent.',
    'At A, h is 9, but the true cost to a goal is only 4.',
    'From A to S, h falls from 9 to 3, but the edge costs only 1.',
    '(And 1 more like it.)',
  ]);
  expect(review.ranges.map((range) => rangeTexts(range, 'en'))).toEqual([
    ['0–5', 'none'],
    ['0–4', '2–4'],
    ['≥ 0', '≥ 1'],
    ['0', 'none'],
  ]);
});
