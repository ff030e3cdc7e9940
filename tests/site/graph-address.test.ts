// Graphs in the address, the history entries and the drafts, without a browser.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { decodeLink, init } from '../../web/index.js';
import { INCONSISTENT, ROMANIA } from '../../web/page/graph-presets.js';
import { amended, amendmentTo } from '../../web/page/state/amendment.js';
import { listDraftIds, loadDraft } from '../../web/page/state/drafts.js';
import { FakeTab } from './fake-tab.js';

beforeAll(init);
beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

const RULES = { tieBreak: 'last', revisit: 'never' } as const;
const withCost = (cost: number) => ({
  ...INCONSISTENT,
  edges: INCONSISTENT.edges.map((edge, at) => (at === 0 ? { ...edge, cost } : edge)),
});
const stored = async () =>
  (await Promise.all((await listDraftIds()).map(loadDraft))).map(({ scene }) => scene);

test('a graph and the rules that a maze would take for granted come back after a reload, Back and Forward', async () => {
  const tab = new FakeTab();
  tab.session.open({ graph: ROMANIA, options: RULES });
  expect(decodeLink(tab.entry.hash)).toMatchObject({ graph: ROMANIA, options: RULES });
  tab.reload();
  expect(tab.session.scene).toMatchObject({ graph: ROMANIA, options: RULES });
  tab.go(-1);
  expect([tab.session.kind, tab.session.setup.options]).toEqual(['maze', {}]);
  tab.go(1);
  expect(tab.session.scene).toMatchObject({ graph: ROMANIA, options: RULES });
  expect(await stored()).toEqual([]);
});

test('an edited graph has one draft, which follows its edits and rules across a reload', async () => {
  const tab = new FakeTab();
  tab.session.open({ graph: INCONSISTENT, options: {} });
  tab.session.setGraph(withCost(2));
  await expect.poll(stored).toMatchObject([{ graph: withCost(2) }]);
  tab.reload();
  tab.session.setGraph(withCost(3));
  tab.session.configure({ options: RULES });
  await expect.poll(stored).toMatchObject([{ graph: withCost(3), options: RULES }]);
  expect(tab.entries).toHaveLength(2);
});

test('two tabs that edit one stored graph each keep their own', async () => {
  const one = new FakeTab();
  one.address.import({ graph: INCONSISTENT, options: {} });
  await expect.poll(stored).toHaveLength(1);
  const other = new FakeTab(`#saved=${one.address.autosave.draft}`);
  await expect.poll(() => other.session.kind).toBe('graph');
  one.session.setGraph(withCost(2));
  other.session.setGraph(withCost(3));
  const costs = async () => (await stored()).map(({ graph }) => graph.edges[0].cost).sort();
  await expect.poll(costs).toEqual([2, 3]);
});

test('an amendment holds a graph from its first change on, and never changes what kind a scene is', () => {
  const [before, after] = [INCONSISTENT, withCost(2)].map((graph) => ({ graph, options: {} }));
  const stepped = amendmentTo({ ...before, step: 2 }, before.graph);
  expect(stepped).toEqual({ options: {}, step: 2 });
  expect(amended(before, stepped)).toEqual({ ...before, step: 2 });
  const edited = amendmentTo(after, before.graph, stepped);
  expect(amended(before, amendmentTo({ ...after, step: 3 }, after.graph, edited))).toEqual({
    ...after,
    step: 3,
  });
  const maze = new FakeTab().session.scene;
  expect(amended(maze, edited)).toBe(maze);
  expect(amended(before, amendmentTo(maze, maze.maze))).toBe(before);
});
