import { html } from 'lit/html.js';
import { describeClassroomError } from '../../classroom/errors.js';
import type { Homework } from '../../classroom/sheets.js';
import { openDialog } from '../dialog.js';
import type { Page } from '../page.js';
import { adoptStyles } from '../styles/adopt.js';
import { describeFailure, PageError } from '../work/failure.js';
import { Task } from '../work/task.js';
import styles from './homework.css?raw';
import { madeSets } from './made-sets.js';
import { MarkingTab } from './marking-tab.js';
import { anySeed } from './settings.js';
import { teachText } from './texts/index.js';
import type { Workbench } from './workbench.js';
import { WorksheetsTab } from './worksheets-tab.js';

adoptStyles(styles);

const TABS = ['worksheets', 'marking'] as const;
type Tab = (typeof TABS)[number];

/** The settings as the dialog was last left. */
let lastUsed: Homework | undefined;

export async function showHomeworkDialog(page: Page, first: Tab): Promise<void> {
  page.session.pause();
  const { language } = page;
  const t = teachText(language);
  const redraw = () => dialog.redraw();
  const task = new Task(redraw, (error) =>
    (error instanceof PageError ? describeFailure : describeClassroomError)(error, language),
  );
  let tab = first;
  const fresh: Homework = {
    count: 30,
    seed: anySeed(),
    level: 'medium',
    coordinates: page.session.view.coordinates,
    options: {},
  };
  const bench: Workbench = {
    language,
    homework: lastUsed ?? madeSets()[0]?.homework ?? fresh,
    redraw,
    run: (work) => task.run('busy.loading', ({ signal }) => work(signal)),
    progress: () => task.template(language),
    change(changes) {
      bench.homework = { ...bench.homework, ...changes };
      show(tab);
    },
  };
  const tabs = { worksheets: new WorksheetsTab(bench), marking: new MarkingTab(bench, page) };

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
  lastUsed = bench.homework;
  task.cancel();
  tabs.worksheets.close();
}
