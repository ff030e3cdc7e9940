import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  decodeLink,
  encodeLink,
  init,
  inspectHeuristic,
  Pathfinder,
  parseGraph,
  readScene,
  solve,
  writeScene,
} from '../../../web/index.js';

const fixture = (name: string) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const CASES = JSON.parse(fixture('graph-cases.json'));
const ROMANIA = parseGraph(CASES[0].text);

// Frozen: people have stored links and files like these.
const LINK =
  'v=1&tieBreak=last&revisit=never&compare=algorithm:idastar&neighbours=true&step=2&graph=i45WClbSUXIEYncgftoz_cmuNUqxOtHmOiY6BjoGQFa0gY6hnmksiAfmA7lAaATExkCeoY6JnilcHEgb6EQbAWViAQ.cd28acf4';
const FILE = fixture('scene-v1-graph.json');
const SCENE = {
  graph: parseGraph('start: S\ngoal: G, 北京\nh: S 7, A 4\nat: S 0 1.5\nS -> A 1\nA - G 4.5\nA -> 北京 0'),
  options: { revisit: 'never', tieBreak: 'last' },
  compare: [{ algorithm: 'idastar' }],
  step: 2,
  view: { neighbours: true },
};

const refused = (code: string) => expect.objectContaining({ code });

beforeAll(init);

test('a version 1 link and file open whole', () => {
  expect(decodeLink(LINK)).toEqual(SCENE);
  expect(decodeLink(`https://example.org/#${LINK.replaceAll('&', '&amp;')}?utm_source=chat).`)).toEqual(
    SCENE,
  );
  expect(readScene(FILE)).toEqual(SCENE);
  expect(readScene(writeScene(SCENE))).toEqual(SCENE);
});

test('Romania fits a chat message four times over', () => {
  expect(encodeLink({ graph: ROMANIA }).length).toBeLessThan(500);
});

test('a link that is cut or mistyped anywhere in its graph is refused', () => {
  for (let at = LINK.indexOf('graph=') + 6; at < LINK.length; at++) {
    expect(() => decodeLink(LINK.slice(0, at))).toThrow(refused('link-damaged'));
    const mistyped = LINK.slice(0, at) + (LINK[at] === 'a' ? 'b' : 'a') + LINK.slice(at + 1);
    expect(() => decodeLink(mistyped)).toThrow(refused('link-damaged'));
  }
});

test('a scene is a maze or a graph, and a sound one', () => {
  expect(() => decodeLink(`${LINK}&maze=1`)).toThrow(refused('maze-and-graph'));
  expect(() => readScene(FILE.replace('"nodes"', '"grid": [], "nodes"'))).toThrow(refused('maze-and-graph'));
  expect(() => readScene(FILE.replace('4.5', '-4.5'))).toThrow(refused('bad-edge-cost'));
  expect(() => readScene(FILE.replace('"h"', '"H"'))).toThrow(refused('unknown-option'));
  expect(() => readScene(FILE.replace('bothWays', 'bothways'))).toThrow(refused('bad-field'));
  const graph = { nodes: [{ name: 'a'.repeat(5e6), h: 0 }], edges: [], goals: [] };
  expect(() => encodeLink({ graph })).toThrow(refused('link-large-graph'));
});

describe.each(CASES)('$name', ({ text, searches }) => {
  test.each(searches)('$query', ({ query, taken, cost }) => {
    const { graph, options } = decodeLink(encodeLink({ graph: parseGraph(text), options: query }));
    const search = new Pathfinder(graph).search(options);
    search.seek(1000);
    expect(search.taken()).toEqual(taken);
    expect(solve(graph, options).cost).toBe(cost);
  });
});

test("Romania has the textbook's f values, and a consistent h", () => {
  const search = new Pathfinder(ROMANIA).search();
  const firsts = [0, 1, 2, 3, 4, 5].map((step) => {
    search.seek(step);
    return search.open(1)[0].f;
  });
  expect(firsts).toEqual([366, 393, 413, 415, 417, 418]);
  expect(inspectHeuristic(ROMANIA)).toMatchObject({ admissible: true, consistent: true });
});
