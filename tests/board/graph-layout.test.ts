import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { layOut } from '../../web/board/graph/layout/layout.js';
import { BOARD_LIMITS } from '../../web/board/graph/limits.js';
import { clipSegment } from '../../web/board/paint/geometry.js';
import { anyGraph, graphOf, INCONSISTENT } from './graph-samples.js';

const RUNS = { seed: 22, numRuns: 50 };
const middles = ({ nodes }) =>
  nodes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
const placed = (graph, places) => ({
  ...graph,
  nodes: graph.nodes.map((node, i) => ({ ...node, ...places[i] })),
});
const crosses = (line, box) => line.slice(1).some((point, i) => clipSegment(line[i], point, box));

function expectClear({ nodes, edges, bounds }) {
  const boxes = [...nodes, ...edges.map(({ label }) => label)];
  const shared = (a, b, axis, side) =>
    Math.min(a[axis] + a[side], b[axis] + b[side]) - Math.max(a[axis], b[axis]);
  const overlap = (a, b) => shared(a, b, 'x', 'width') > 0 && shared(a, b, 'y', 'height') > 0;
  expect(boxes.filter((a, i) => boxes.slice(0, i).some((b) => overlap(a, b)))).toEqual([]);
  const isInside = (box) =>
    shared(box, bounds, 'x', 'width') > box.width - 0.01 &&
    shared(box, bounds, 'y', 'height') > box.height - 0.01;
  expect(boxes.filter((box) => !isInside(box))).toEqual([]);
  expect(edges.filter(({ line, label }) => !crosses(line, label))).toEqual([]);
}

describe('the layout of a graph', () => {
  it('keeps all names and costs apart, in the picture, and each cost on its edge', () => {
    const stance = fc.constantFrom('wide', 'tall');
    fc.assert(
      fc.property(anyGraph, stance, (graph, way) => expectClear(layOut(graph, way))),
      RUNS,
    );
  });

  it('is the same every time, and once its positions are pinned', () => {
    const check = (graph) => {
      const layout = layOut(graph);
      expect(layOut(structuredClone(graph))).toEqual(layout);
      expect(middles(layOut(placed(graph, middles(layout))))).toEqual(middles(layout));
    };
    fc.assert(fc.property(anyGraph, check), { ...RUNS, numRuns: 20 });
  });

  it('runs from the start to the goal, across or down', () => {
    const [wide, tall] = ['wide', 'tall'].map((stance) => middles(layOut(INCONSISTENT, stance)));
    expect(wide[3].x - wide[0].x).toBeGreaterThan(Math.abs(wide[3].y - wide[0].y));
    expect(tall[3].y - tall[0].y).toBeGreaterThan(Math.abs(tall[3].x - tall[0].x));
  });

  it.each([0.001, 1, 1e5])('keeps the shape of positions in a unit of %d', (unit) => {
    const square = [0, 1, 2, 3].map((i) => ({ x: (i % 2) * unit, y: (i >> 1) * unit }));
    const [s, a, b, g] = middles(layOut(placed(INCONSISTENT, square)));
    expect([a.y, b.x, g.x, g.y, a.x - s.x]).toEqual([s.y, s.x, a.x, b.y, b.y - s.y]);
    expect(a.x - s.x).toBeGreaterThan(60);
    expect(a.x - s.x).toBeLessThan(200);
  });

  it('fits the other nodes around those that have positions', () => {
    const given = [{ x: 0, y: 0 }, {}, {}, { x: 300, y: 0 }];
    const [s, , b, g] = middles(layOut(placed(INCONSISTENT, given)));
    expect([s, g]).toEqual([given[0], given[3]]);
    expect(Math.abs(b.x - 150)).toBeLessThan(100);
  });

  it('bows an edge around a node in its way', () => {
    const row = [0, 120, 240].map((x) => ({ x, y: 0 }));
    const { nodes, edges } = layOut(placed(graphOf({ S: 0, A: 0, G: 0 }, 'S>A 1, A>G 1, S>G 3'), row));
    expect(edges.map(({ line }) => line.length === 2)).toEqual([true, true, false]);
    expect(crosses(edges[2].line, nodes[1])).toBe(false);
  });

  it('takes a graph at its limit, and refuses a larger one', () => {
    const nodes = Array.from({ length: BOARD_LIMITS.nodes }, (_, i) => ({ name: `n${i}`, h: 0 }));
    const edges = Array.from({ length: BOARD_LIMITS.edges }, (_, i) => ({
      from: `n${i % nodes.length}`,
      to: `n${(i + [1, 12, 13][Math.floor(i / nodes.length)]) % nodes.length}`,
      cost: i,
      bothWays: true,
    }));
    expectClear(layOut({ nodes, edges, goals: [] }));
    expect(() => layOut({ nodes, edges: [...edges, edges[0]], goals: [] })).toThrow(/400/);
  });
});
