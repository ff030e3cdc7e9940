import fc from 'fast-check';
import { expect, it } from 'vitest';
import { middleOf } from '../../web/board/graph/layout/boxes.js';
import { layOut } from '../../web/board/graph/layout/layout.js';
import { BOARD_LIMITS } from '../../web/board/graph/limits.js';
import { Framing } from '../../web/features/graph-board/framing.js';
import { GraphEditor } from '../../web/features/graph-board/graph-editor.js';
import { parseGraph } from '../../web/formats/graph/read.js';
import { formatGraph } from '../../web/formats/graph/write.js';
import {
  removeNode,
  renameNode,
  setEdgeCost,
  setEstimate,
  toggleGoal,
  turnEdge,
} from '../../web/session/graph-edits.js';
import { anyGraph, graphOf, INCONSISTENT } from './graph-samples.js';

const node = (index) => ({ list: 'nodes', index });
const placesOf = (graph) => layOut(graph).nodes.map(middleOf);

function edit(graph) {
  const graphs = [graph];
  const editor = new GraphEditor({
    graph: () => graphs.at(-1),
    layout: () => layOut(editor.draft ?? graphs.at(-1)),
    setGraph: (next) => graphs.push(next),
  });
  return { editor, graphs };
}

it.each([
  ['', 'notANumber'],
  ['2,5', 'notANumber'],
  ['0x10', 'notANumber'],
  ['-1', 'negative'],
  ['1e13', 'tooLarge'],
  ['inf', 'tooLarge'],
])('refuses %j as a cost or an h', (text, refusal) => {
  expect([setEdgeCost(INCONSISTENT, 0, text), setEstimate(INCONSISTENT, 0, text)]).toEqual([
    refusal,
    refusal,
  ]);
});

it('takes a number as people type it', () => {
  const costs = [' 2.5 ', '２．５', '2。5', '.5', '-0'].map(
    (text) => setEdgeCost(INCONSISTENT, 0, text).edges[0].cost,
  );
  expect(costs).toEqual([2.5, 2.5, 2.5, 0.5, 0]);
});

it('renames a node everywhere, but not to nothing or to a name in use', () => {
  const renamed = renameNode(renameNode(INCONSISTENT, 0, ' __proto__ '), 3, '北京, "站"');
  expect(renamed).toMatchObject({ start: '__proto__', goals: ['北京, "站"'] });
  expect(parseGraph(formatGraph(renamed))).toEqual(renamed);
  expect([' ', 'B'].map((name) => renameNode(INCONSISTENT, 1, name))).toEqual(['noName', 'nameTaken']);
});

it('keeps the start and the last goal', () => {
  const refusals = [removeNode(INCONSISTENT, 0), removeNode(INCONSISTENT, 3), toggleGoal(INCONSISTENT, 3)];
  expect(refusals).toEqual(['isStart', 'lastGoal', 'lastGoal']);
  expect(removeNode(toggleGoal(INCONSISTENT, 2), 3)).toMatchObject({ goals: ['B'], edges: { length: 3 } });
});

it('turns an edge round', () => {
  expect(turnEdge(INCONSISTENT, 0, 'backward').edges[0]).toEqual({
    from: 'A',
    to: 'S',
    cost: 1,
    bothWays: false,
  });
});

it('moves no other node, wherever one is dropped or added', () => {
  const check = (graph, moved, onto, adds) => {
    const { editor, graphs } = edit(graph);
    const before = placesOf(graph);
    const index = adds ? before.length : moved % before.length;
    const at = { x: before[onto % before.length].x + 3, y: before[onto % before.length].y };
    if (adds) editor.tool = 'node';
    if (adds) editor.tap(undefined, at);
    else editor.drag(index, at);
    editor.finish(false);
    expect(placesOf(graphs.at(-1)).toSpliced(index, 1)).toEqual(before.toSpliced(index, 1));
  };
  fc.assert(fc.property(anyGraph, fc.nat(), fc.nat(), fc.boolean(), check), { seed: 22, numRuns: 20 });
});

it('makes no edit of a cancelled drag, of an unchanged value, or of an edge that is there', () => {
  const { editor, graphs } = edit(INCONSISTENT);
  editor.drag(1, { x: 500, y: 0 });
  editor.finish(true);
  editor.apply((graph) => setEstimate(graph, 0, '7.0'));
  editor.tool = 'edge';
  for (const index of [1, 2]) editor.tap(node(index), { x: 0, y: 0 });
  expect([graphs.length, editor.picked]).toEqual([1, { list: 'edges', index: 2 }]);
});

it("adds an edge both ways where most run so, and nothing past the board's limit", () => {
  const { editor, graphs } = edit(graphOf({ S: 0, A: 0, G: 0 }, 'S-A 1, A-G 1'));
  editor.tool = 'edge';
  for (const index of [0, 2]) editor.tap(node(index), { x: 0, y: 0 });
  expect(graphs[1].edges[2]).toEqual({ from: 'S', to: 'G', cost: 1, bothWays: true });
  const nodes = Array.from({ length: BOARD_LIMITS.nodes }, (_, i) => ({
    name: `n${i}`,
    h: 0,
    x: 90 * i,
    y: 0,
  }));
  const full = edit({ nodes, edges: [], goals: [] });
  full.editor.tool = 'node';
  expect([full.editor.tap(undefined, { x: 0, y: 99 }), full.graphs.length]).toEqual(['full', 1]);
});

it('holds the plane through an edit, until something would be out of sight', () => {
  const framing = new Framing();
  const { editor, graphs } = edit(INCONSISTENT);
  const frame = () => framing.frame(graphs.at(-1), { width: 800 }, (plane) => plane).plane;
  const first = frame();
  editor.remove(node(1));
  expect(frame()).toBe(first);
  editor.drag(2, { x: 900, y: 0 });
  editor.finish(false);
  expect(frame().x).toBe(first.x);
  expect(frame().x + frame().width).toBeGreaterThan(900);
});

it('stands a long graph upright only where that makes it larger', () => {
  const chain = graphOf({ A: 0, B: 0, C: 0, D: 0, E: 0, F: 0 }, 'A>B 1, B>C 1, C>D 1, D>E 1, E>F 1');
  const isUpright = (width, board) => {
    const { bounds } = new Framing().frame(chain, { width, board }).layout;
    return bounds.height > bounds.width;
  };
  const rooms = [[360], [1200, { width: 400, height: 420 }], [800, { width: 400, height: 230 }], [1200]];
  expect(rooms.map((room) => isUpright(...room))).toEqual([true, true, false, false]);
});
