import { beforeEach, expect, test, vi } from 'vitest';
import { ProgramStore } from '../../web/check/page/workbench/store.js';
import RELEASED from '../fixtures/check-code-v1.json';

const MINE = { source: RELEASED['starmaze.v1.check.source'], files: {} };
const program = (source: string) => ({ source, files: {} });
let items: Record<string, string>;
let room: number;

beforeEach(() => {
  [items, room] = [{ ...RELEASED }, Infinity];
  const setItem = (key, value) => {
    if (JSON.stringify({ ...items, [key]: value }).length > room) throw new Error('Quota');
    items[key] = value;
  };
  vi.stubGlobal('window', { localStorage: { getItem: (key) => items[key] ?? null, setItem } });
});

function tab() {
  const store = new ProgramStore();
  store.resume();
  return store;
}

test('code that the first release stored opens, and an edit is a new version of it', () => {
  const store = new ProgramStore();
  expect(store.resume()).toEqual(MINE);
  const edited = { source: 'edited', name: 'a.py', files: { 'b.py': 'B' } };
  store.save(edited);
  expect([tab().resume(), store.others()]).toEqual([edited, []]);
});

test('another program puts the stored one aside', () => {
  const store = tab();
  store.beginAnother();
  expect(store.others()).toEqual([MINE]);
  store.save(program('an example, edited'));
  store.save(program('an example, edited again'));
  expect(tab().others()).toEqual([MINE]);
});

test('a tab does not overwrite what another has written since', () => {
  const [first, second] = [tab(), tab()];
  first.save(program('an hour of work'));
  second.save(program('a stray key'));
  expect(tab().others()).toEqual([program('an hour of work')]);
});

test('the ten newest are kept', () => {
  const store = tab();
  for (let count = 0; count <= 12; count++) {
    store.beginAnother();
    store.save(program(`${count}`));
  }
  expect(store.others().map(({ source }) => Number(source))).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
});

test('with no room to put it aside, the stored one stays', () => {
  const store = tab();
  room = JSON.stringify(items).length;
  store.beginAnother();
  expect([store.save(program('x')), items]).toEqual([false, RELEASED]);
});

test.each(['{', '7', '[null, {"source": 3}]', '{"name": 1, "files": {"a.py": 2}}'])(
  'the code opens beside the damaged entries %s',
  (damaged) => {
    items['starmaze.v1.check.files'] = items['starmaze.v1.check.earlier'] = damaged;
    expect([tab().resume(), tab().others()]).toEqual([MINE, []]);
  },
);
