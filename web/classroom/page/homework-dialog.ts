import { html } from 'lit/html.js';
import { describeError } from '../../model/describe-error.js';
import { openDialog } from '../../page/dialog.js';
import type { Page } from '../../page/page.js';
import { Task } from '../../page/work/task.js';
import { adoptStyles } from '../../ui/adopt-styles.js';
import { freshSeed, type Homework } from '../sheets/sheets.js';
import styles from './homework.css?raw';
import { isSameSet, madeSets } from './made-sets.js';
import { MarkingTab } from './marking-tab.js';
import { packedBoard } from './settings.js';
import { teachText } from './texts/index.js';
import type { HomeworkBench } from './workbench.js';
import { WorksheetsTab } from './worksheets-tab.js';

adoptStyles(document, styles);

const TABS = ['worksheets', 'marking'] as const;
type Tab = (typeof TABS)[number];

/** Each tab's settings as the dialog was last left. */
const lastUsed: Partial<Record<Tab, Homework>> = {};

export async function showHomeworkDialog(page: Page, first: Tab): Promise<void> {
  page.session.pause();
  const { language } = page;
  const t = teachText(language);
  const redraw = () => dialog.redraw();
  const task = new Task(redraw, (error) => describeError(error, language));
  const board = page.session.mazeDrawing?.maze;
  let tab = first;
  const benchOf = (name: Tab, homework: Homework): HomeworkBench => ({
    language,
    homework,
    board,
    redraw,
    run: (work) => task.run('busy.loading', ({ signal }) => work(signal)),
    progress: () => task.template(language),
    change(changes) {
      benches[name].homework = { ...benches[name].homework, ...changes };
      show(tab);
    },
  });
  // Without a set to mark, the seed is left blank: any other sheets would make every answer wrong.
  const latest: Homework = madeSets()[0]?.homework ?? {
    count: 30,
    seed: Number.NaN,
    level: 'medium',
    coordinates: page.session.view.coordinates,
    options: {},
  };
  const before = lastUsed.worksheets ?? latest;
  const benches = {
    worksheets: benchOf('worksheets', {
      ...before,
      seed: freshSeed(),
      maze: before.maze && packedBoard(board),
    }),
    marking: benchOf('marking', lastUsed.marking ?? latest),
  };
  const tabs = {
    worksheets: new WorksheetsTab(benches.worksheets, (homework) => {
      benches.marking.homework =
        madeSets().find((set) => isSameSet(set.homework, homework))?.homework ?? homework;
    }),
    marking: new MarkingTab(benches.marking, page),
  };

  function show(name: Tab): void {
    tab = name;
    if (tab === 'marking') tabs.marking.mark();
    else task.cancel();
  }

  function drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    tab = 'marking';
    tabs.marking.receive(files);
  }

  const tabButton = (name: Tab) =>
    html`<button type="button" class="button" aria-pressed=${name === tab} @click=${() => show(name)}>${t(name)}</button>`;
  const dialog = openDialog(
    { title: t('homework'), language, until: page.unchanged },
    () =>
      html`<div class="stack homework" @drop=${drop}><div class="row">${TABS.map(tabButton)}</div>${tabs[tab].template()}</div>`,
  );
  show(first);
  await dialog.closed;
  for (const name of TABS) lastUsed[name] = benches[name].homework;
  task.cancel();
  tabs.worksheets.close();
}
