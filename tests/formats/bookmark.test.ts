// The step, the neighbours tried and the zoom, in every format that holds them.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { exportScene } from '../../web/export/index.js';
import { decodeLink, encodeLink, init, parseMaze, readScene, writeScene } from '../../web/index.js';
import { Session } from '../../web/session/session.js';

const FROZEN_LINK =
  'v=1&neighbours=true&code=cpp&step=1&tried=1&zoom=2.5,0.75,1&maze=3x2.Y2RkZRRgAAA.87b09166';
const FROZEN_FILE = readFileSync(new URL('../fixtures/scene-v1-bookmark.json', import.meta.url), 'utf8');

beforeAll(init);

const sceneWith = (more = {}) => ({
  maze: parseMaze('....\n.S#.\n...E'),
  options: {},
  view: { neighbours: true },
  ...more,
});

function opened(scene): Session {
  const session = new Session();
  session.open(scene);
  session.work(Infinity);
  return session;
}

const stateOf = ({ player, runs }: Session) => [
  player.step,
  runs.main.trace.events(),
  runs.main.trace.open(),
];

test('the frozen link and scene file open whole, and are written the same', () => {
  const scene = {
    maze: parseMaze('S..\n.#E'),
    options: {},
    view: { neighbours: true, code: 'cpp' },
    step: 1,
    tried: 1,
    zoom: { scale: 2.5, x: 0.75, y: 1 },
  };
  expect([decodeLink(FROZEN_LINK), readScene(FROZEN_FILE)]).toEqual([scene, scene]);
  expect([encodeLink(scene), writeScene(scene)]).toEqual([FROZEN_LINK, FROZEN_FILE]);
});

test.each([
  [{}],
  [{ options: { algorithm: 'bidirectional', diagonal: 'always' } }],
  [{ options: { algorithm: 'jps', diagonal: 'no-corners' }, compare: [{ algorithm: 'dijkstra' }] }],
])('every moment of %j comes back from its link and its file', (setup) => {
  const session = opened(sceneWith({ ...setup, step: 0 }));
  let between = 0;
  while (!session.player.atEnd) {
    const scene = { ...session.scene, ...session.bookmark };
    for (const copy of [decodeLink(encodeLink(scene)), readScene(writeScene(scene))].map(opened)) {
      expect(stateOf(copy)).toEqual(stateOf(session));
      expect(copy.bookmark).toEqual(session.bookmark);
      copy.release();
    }
    if (scene.tried > 0) between++;
    session.stepBy('forward');
    session.work(Infinity);
  }
  expect(between).toBeGreaterThan(0);
});

test('`tried` never changes the step, and needs a step that is shown by neighbours', () => {
  const whole = stateOf(opened(sceneWith({ step: 1 })));
  expect(stateOf(opened(sceneWith({ step: 1, tried: 1 })))).not.toEqual(whole);
  expect(stateOf(opened(sceneWith({ step: 1, tried: 99 })))).toEqual(whole);
  expect(stateOf(opened(sceneWith({ step: 1, tried: 1, view: {} })))).toEqual(whole);
  expect(encodeLink(sceneWith({ tried: 1 }))).toBe(encodeLink(sceneWith()));
});

test.each([
  'zoom=2',
  'zoom=0.5,1,1',
  'zoom=2,-1,1',
  'zoom=2,1,1,1',
  'zoom=2,1.2.3,1',
  'tried=-1',
  'tried=1.5',
])('%s is refused by name', (field) => {
  const link = encodeLink(sceneWith({ step: 1 })).replace('&maze', `&${field}&maze`);
  expect(() => decodeLink(link)).toThrow(new RegExp(`^${field.split('=')[0]} must`));
});

test.each([null, 2, 'near', { scale: 2 }, { scale: '2', x: 1, y: 1 }])(
  'a file with the zoom %j is refused',
  (zoom) => {
    expect(() => readScene(JSON.stringify({ ...JSON.parse(FROZEN_FILE), zoom }))).toThrow(/^zoom must/);
  },
);

test('a still shows the moment between two neighbours, and a table or an animation the whole search', async () => {
  const made = (format, more) => exportScene(sceneWith(more), format, { panels: ['narration', 'open-list'] });
  const [between, whole] = await Promise.all([made('svg', { step: 1, tried: 1 }), made('svg', { step: 1 })]);
  expect(between).toMatch(/neighbours tried: 1<.*>0 cells<.*it is a wall/s);
  expect(whole).toMatch(/>3 cells</);
  const pictures = await Promise.all([0, 1, 3].map((tried) => made('png', { step: 1, tried })));
  expect(new Set(pictures.map(String)).size).toBe(3);
  for (const format of ['animated-svg', 'csv'])
    expect(await made(format, { step: 1, tried: 1 })).toBe(await made(format, {}));
});

test('another drawing is shown whole, and in the same code language unless it names one', () => {
  const session = opened(decodeLink(FROZEN_LINK));
  session.open(sceneWith());
  expect([session.zoom, session.view.code]).toEqual([undefined, 'cpp']);
  session.open(sceneWith({ view: { code: 'python' } }));
  expect(session.view.code).toBe('python');
});
