// The address, the history entries and the drafts, without a browser.
import { runs } from '../effort.js';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { decodeLink, encodeLink, init } from '../../web/index.js';
import { blankMaze } from '../../web/page/presets.js';
import { deleteDraft, listDraftIds, loadDraft } from '../../web/page/state/drafts.js';
import { FakeTab, SIDE } from './fake-tab.js';

/** A maze's costs, a digit for each cell. All have one size, and many look alike. */
type Cells = string;
const cellsOf = (maze): Cells => maze.costs.join('');
const sceneOf = (cells: Cells) => ({
  maze: { ...blankMaze(SIDE, SIDE), costs: Uint8Array.from(cells, Number) },
  options: {},
});
const BLANK = cellsOf(blankMaze(SIDE, SIDE));
const withCost = (cells: Cells, at: number, cost: number) => cells.slice(0, at) + cost + cells.slice(at + 1);
const muddy = (cost: number) => withCost(BLANK, BLANK.length - 1, cost);
const shownIn = (tab: FakeTab) => cellsOf(tab.session.drawing.maze);

/** Every use of the storage opens a connection and closes it, so it is idle when none is open. */
let connections = 0;

function clearStorage(): void {
  const factory = new IDBFactory();
  const open = factory.open.bind(factory);
  factory.open = (...given) => {
    connections++;
    return open(...given);
  };
  vi.stubGlobal('indexedDB', factory);
}

async function settle(): Promise<void> {
  while (true) {
    await new Promise(setImmediate);
    if (connections > 0) continue;
    if (vi.getTimerCount() === 0) return;
    vi.runAllTimers();
  }
}

async function stored(): Promise<Map<string, Cells>> {
  await settle();
  const drafts = await Promise.all((await listDraftIds()).map(loadDraft));
  return new Map(drafts.map(({ id, scene }) => [id, cellsOf(scene.maze)]));
}

beforeAll(async () => {
  await init();
  const { close } = IDBDatabase.prototype;
  vi.spyOn(IDBDatabase.prototype, 'close').mockImplementation(function () {
    connections--;
    close.call(this);
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});
beforeEach(clearStorage);
afterAll(() => vi.useRealTimers());

/** `origin` numbers the opening that it descends from, through drafts, entries and reloads. */
type ModelDrawing = { cells: Cells; origin: number };
type Moment = { drawing: ModelDrawing; cells: Cells };

/** What a tab should show, by the rules in docs/page.md. */
class ModelTab {
  drawing: ModelDrawing;
  entries: (Moment & { lesson?: boolean })[] = [];
  index = -1;
  past: Moment[] = [];
  future: Moment[] = [];

  constructor(drawing: ModelDrawing) {
    this.drawing = drawing;
    this.addEntry();
  }

  get now(): Moment {
    return { drawing: this.drawing, cells: this.drawing.cells };
  }

  get reading(): boolean {
    return !!this.entries[this.index].lesson;
  }

  /** The present entry's maze, as a reload finds it. */
  get reopened(): ModelDrawing {
    const { drawing, cells } = this.entries[this.index];
    return { cells, origin: drawing.origin };
  }

  addEntry(lesson = false): void {
    this.entries.splice(++this.index, Infinity, { ...this.now, lesson });
  }

  rewriteEntry(): void {
    Object.assign(this.entries[this.index], this.now);
  }

  record(): void {
    this.past.push(this.now);
    this.future = [];
  }

  open(drawing: ModelDrawing): void {
    this.record();
    this.drawing = drawing;
    this.addEntry();
  }
}

/** Two tabs over one storage, each beside its model. */
class World {
  origins = 0;
  tabs = [0, 1].map(() => ({ real: new FakeTab(), model: new ModelTab(this.fresh(BLANK)) }));
  drafts = new Map<string, ModelDrawing>();

  fresh(cells: Cells): ModelDrawing {
    return { cells, origin: ++this.origins };
  }

  /** A draft changes only by an edit of its own drawing, from what it held, and goes only when deleted. */
  async verify(edit?: { from?: Cells[]; to: ModelDrawing }): Promise<void> {
    const now = await stored();
    expect(
      [...this.drafts.keys()].filter((id) => !now.has(id)),
      'drafts that vanished',
    ).toEqual([]);
    for (const [id, cells] of now) {
      const before = this.drafts.get(id);
      if (before?.cells === cells) continue;
      expect(cells, 'a draft changed, but not to what was drawn').toBe(edit?.to.cells);
      if (before) expect(before.origin, 'a drawing turned into another').toBe(edit.to.origin);
      if (before) expect(edit.from, 'a draft lost strokes from elsewhere').toContain(before.cells);
      this.drafts.set(id, { ...edit.to });
    }
    if (edit) expect([...this.drafts.values()], 'an edit was not saved').toContainEqual(edit.to);

    for (const { real, model } of this.tabs) {
      expect([real.index, real.entries.length]).toEqual([model.index, model.entries.length]);
      expect(real.address.lesson !== undefined).toBe(model.reading);
      if (model.reading) continue;
      expect(shownIn(real)).toBe(model.drawing.cells);
      expect(cellsOf(decodeLink(real.entry.hash).maze)).toBe(model.drawing.cells);
      const notice = real.address.notices.current;
      if (notice?.undoTo) expect(model.past.at(-1).drawing).not.toBe(model.drawing);
      if (notice?.text === 'drafts.kept')
        expect(this.drafts.get(notice.draft)?.origin).toBe(model.past.at(-1).drawing.origin);
    }
  }
}

function stroke({ real, model }, cell: number): void {
  const { cells } = model.drawing;
  real.toggle(cell);
  model.record();
  model.drawing.cells = withCost(cells, cell, cells[cell] === '0' ? 1 : 0);
  model.rewriteEntry();
}

function travel(direction: 'undo' | 'redo') {
  return ({ real, model }) => {
    const [source, target] = direction === 'undo' ? [model.past, model.future] : [model.future, model.past];
    const { drawing, cells } = source.pop() ?? {};
    const left = model.now;
    real.session[direction]();
    if (!drawing) return;
    target.push(left);
    model.drawing = Object.assign(drawing, { cells });
    if (drawing !== left.drawing) return model.addEntry();
    model.rewriteEntry();
    return { from: [left.cells], to: drawing };
  };
}

/** After a reload in a lesson, the page has no drawing until it returns to one. */
function showEntry({ model }): void {
  const entry = model.entries[model.index];
  if (model.unloaded) [model.drawing, model.unloaded] = [model.reopened, model.reading];
  else if (!model.reading && entry.drawing !== model.drawing) {
    model.record();
    model.drawing = model.reopened;
  }
  model.rewriteEntry();
}

function go(distance: number) {
  return (tab) => {
    if (!tab.model.entries[tab.model.index + distance]) return;
    tab.real.go(distance);
    tab.model.index += distance;
    showEntry(tab);
  };
}

const pick = (world: World, number: number) => [...world.drafts][number % world.drafts.size] ?? [];

/** What a visitor can do while the maze shows. Each returns the edit that it made, if any. */
const AT_THE_MAZE = {
  draw(tab, number) {
    const from = [tab.model.drawing.cells];
    stroke(tab, number % 6);
    return { from, to: tab.model.drawing };
  },
  /** Faster than the history may be written, and with no time to save before the next maze. */
  scribbleAndLeave(tab, number, world) {
    const { drawing, cells } = tab.model.now;
    for (let cell = 0; cell < 12; cell++) stroke(tab, cell);
    AT_THE_MAZE.open(tab, number, world);
    return { from: [cells], to: drawing };
  },
  open({ real, model }, number, world) {
    const cells = number % 2 ? BLANK : muddy(2 + (number % 8));
    real.session.open(sceneOf(cells), number % 3 ? 'opened' : 'found');
    model.open(world.fresh(cells));
  },
  import({ real, model }, number, world) {
    real.address.import(sceneOf(muddy(1 + (number % 3))));
    model.open(world.fresh(muddy(1 + (number % 3))));
    return { to: model.drawing };
  },
  followLink({ real, model }, _, world) {
    real.follow(encodeLink(sceneOf(model.drawing.cells)));
    model.open(world.fresh(model.drawing.cells));
  },
  openDraft({ real, model }, number, world) {
    const [id, drawing] = pick(world, number);
    if (!id) return;
    real.address.openDraft(id);
    model.open({ ...drawing });
  },
  undo: travel('undo'),
  redo: travel('redo'),
};

const ANYWHERE = {
  back: go(-1),
  forward: go(1),
  reload(tab) {
    tab.real.reload();
    Object.assign(tab.model, { past: [], future: [], unloaded: true });
    showEntry(tab);
  },
  lessonOrReturn(tab) {
    const { real, model } = tab;
    if (model.reading) real.address.returnToMaze();
    else real.follow('lessons');
    model.addEntry(!model.reading);
    showEntry(tab);
  },
  copyToOtherTab(tab, _, world) {
    const other = world.tabs.find((each) => each !== tab);
    other.real = new FakeTab(tab.real.entry.hash, tab.real.entry.state);
    other.model = new ModelTab(tab.model.reopened);
    other.model.unloaded = other.model.entries[0].lesson = tab.model.reading;
  },
  async delete(_, number, world) {
    const [id] = pick(world, number);
    if (!id) return;
    await deleteDraft(id);
    world.drafts.delete(id);
    for (const { real } of world.tabs) real.address.notices.draftDeleted(id);
  },
};

const command = (name: string) =>
  fc.tuple(fc.constantFrom(0, 0, 0, 1), fc.nat(23)).map(([tab, number]) => ({
    check: (world: World) => name in ANYWHERE || !world.tabs[tab].model.reading,
    async run(world: World) {
      await world.verify(await { ...AT_THE_MAZE, ...ANYWHERE }[name](world.tabs[tab], number, world));
    },
    toString: () => `${name}(tab ${tab}, ${number})`,
  }));

test('whatever two tabs do, no drawing vanishes or turns into another', async () => {
  const names = [...Object.keys({ ...AT_THE_MAZE, ...ANYWHERE }), 'draw', 'draw', 'undo', 'undo', 'back'];
  const commands = fc.commands(names.map(command), { maxCommands: 40, size: 'max' });
  const property = fc.asyncProperty(commands, async (sequence) => {
    await settle();
    clearStorage();
    const world = new World();
    await fc.asyncModelRun(() => ({ model: world, real: world }), sequence);
  });
  await fc.assert(property, { seed: 1, numRuns: runs(200) });
});

/** A drawing with one wall, and a blank maze opened over it. */
async function leaveDrawing(beforeLeaving = async (_id: string) => {}): Promise<FakeTab> {
  const tab = new FakeTab();
  tab.toggle(0);
  const [id] = (await stored()).keys();
  await beforeLeaving(id);
  tab.session.open(sceneOf(BLANK));
  await settle();
  return tab;
}

test('"your drawing is kept" stands only while its Undo would bring the drawing back', async () => {
  const tab = await leaveDrawing();
  const { notices } = tab.address;
  expect(notices.current).toMatchObject({ text: 'drafts.kept', undoTo: tab.session.undoReturnsTo });
  tab.toggle(1);
  expect(notices.current).toBeUndefined();

  tab.session.open(sceneOf(BLANK));
  tab.toggle(2);
  await settle();
  expect(notices.current, 'a stroke came before the storage answered').toBeUndefined();

  tab.address.import(sceneOf(muddy(5)));
  await settle();
  expect(notices.current.text).toBe('imported');
  tab.session.undo();
  await settle();
  expect(notices.current).toBeUndefined();
});

test('a deleted drawing is not said to be kept, nor brought back unasked', async () => {
  const tab = await leaveDrawing(deleteDraft);
  expect(tab.address.notices.current).toBeUndefined();
  expect((await stored()).size).toBe(0);
});

test('the way back from the lessons survives a reload and further lessons', async () => {
  const tab = new FakeTab();
  tab.toggle(0);
  tab.follow('lessons');
  await settle();
  tab.reload();
  tab.follow('lesson=terrain');
  tab.reload();
  tab.address.returnToMaze();
  tab.toggle(1);
  expect([...(await stored()).values()]).toEqual([`00${BLANK.slice(2)}`]);
});

test('a bad link keeps its entry when the visitor draws on', async () => {
  const tab = new FakeTab('#v=1&maze=AAAA');
  tab.session.goTo(3);
  await settle();
  expect([tab.entries.length, tab.address.notices.current.text]).toEqual([1, 'link.example']);
  tab.toggle(0);
  expect(tab.entries.map(({ hash }) => hash)).toEqual([
    '#v=1&maze=AAAA',
    expect.stringContaining('maze=8x8'),
  ]);
});

test('pausing writes the step, and playing takes it away', async () => {
  const tab = new FakeTab();
  tab.session.goTo(3);
  await settle();
  expect(decodeLink(tab.entry.hash).step).toBe(3);
  tab.session.play();
  await settle();
  expect(decodeLink(tab.entry.hash).step).toBeUndefined();
  tab.session.pause();
  await settle();
  expect(decodeLink(tab.entry.hash).step).toBe(3);
});

/** More strokes than the history may be written for. */
function scribble(tab: FakeTab): Cells {
  for (let cell = 0; cell < 20; cell++) tab.toggle(cell);
  expect(cellsOf(decodeLink(tab.entry.hash).maze), 'the address lags').not.toBe(shownIn(tab));
  return shownIn(tab);
}

test('a reload straight after fast edits, or a change of view, step or zoom, shows the last of them', async () => {
  const tab = new FakeTab();
  const cells = scribble(tab);
  tab.reload();
  expect(shownIn(tab)).toBe(cells);

  const zoom = { scale: 2, x: 3, y: 4 };
  tab.session.configure({ options: { weight: 2 } });
  tab.session.changeView({ coordinates: 'row-col', neighbours: true });
  tab.session.goTo(3, 1);
  tab.session.zoomTo(zoom);
  tab.reload();
  const view = { coordinates: 'row-col', neighbours: true };
  const last = { options: { weight: 2 }, view, step: 3, tried: 1, zoom };
  expect(tab.session.scene).toMatchObject(last);
  await settle();
  expect(decodeLink(tab.entry.hash)).toMatchObject(last);
});

test('Back and Forward straight after fast edits come to the last of them', () => {
  const tab = new FakeTab();
  tab.session.open(sceneOf(muddy(5)));
  const cells = scribble(tab);
  tab.go(-1);
  expect(shownIn(tab)).toBe(BLANK);
  tab.go(1);
  expect(shownIn(tab)).toBe(cells);
});

test('a stored maze keeps its view, and changes of rule and view made without drawing on it again', async () => {
  const first = new FakeTab();
  first.session.changeView({ coordinates: 'row-col' });
  first.toggle(0);
  const [id] = (await stored()).keys();
  async function reopened(): Promise<FakeTab> {
    await settle();
    const tab = new FakeTab(`#saved=${id}`);
    await settle();
    return tab;
  }
  const second = await reopened();
  expect(second.session.view.coordinates).toBe('row-col');
  second.session.configure({ options: { algorithm: 'bfs' } });
  second.reload();
  second.session.changeView({ rulers: true });
  const { scene } = (await reopened()).session;
  expect([scene.options, scene.view]).toEqual([
    { algorithm: 'bfs' },
    { coordinates: 'row-col', rulers: true },
  ]);
  expect((await stored()).size).toBe(1);
});

test('a change of rule or view stores no maze that was not drawn, and brings back none that was deleted', async () => {
  const tab = new FakeTab();
  tab.session.configure({ options: { algorithm: 'bfs' } });
  expect((await stored()).size).toBe(0);
  tab.toggle(0);
  await deleteDraft([...(await stored()).keys()][0]);
  tab.session.changeView({ rulers: true });
  expect((await stored()).size).toBe(0);
});
