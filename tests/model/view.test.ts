import { beforeAll, expect, test } from 'vitest';
import { decodeLink, encodeLink, init, parseMaze, readScene, writeScene } from '../../web/index.js';
import { VIEW_FIELDS } from '../../web/model/scene/view.js';

beforeAll(init);

const sceneWith = (view?) => ({
  maze: parseMaze('S.E'),
  options: { weight: 2 },
  step: 1,
  ...(view && { view }),
});

test('every value of the view travels in links and scene files, and a default leaves no trace', () => {
  for (const [name, [usual, ...others]] of Object.entries(VIEW_FIELDS)) {
    expect(encodeLink(sceneWith({ [name]: usual }))).toBe(encodeLink(sceneWith()));
    expect(writeScene(sceneWith({ [name]: usual }))).toBe(writeScene(sceneWith()));
    for (const scene of others.map((value) => sceneWith({ [name]: value }))) {
      expect([decodeLink(encodeLink(scene)), readScene(writeScene(scene))]).toEqual([scene, scene]);
    }
  }
});

test('a link may be typed by hand, and a bad view is refused by name', () => {
  const link = encodeLink(sceneWith());
  expect(decodeLink(`${link}&rulers&walker=true&quiz=0&coordinates=row-col`).view).toEqual({
    rulers: true,
    walker: 'walk',
    coordinates: 'row-col',
  });
  expect(() => decodeLink(`${link}&labels=all`)).toThrow(/labels cannot be "all"/);
  expect(() => encodeLink(sceneWith({ ruler: true }))).toThrow(/ruler/);
  expect(() => writeScene(sceneWith({ rulers: 'yes' }))).toThrow(/rulers cannot be "yes"/);
});
