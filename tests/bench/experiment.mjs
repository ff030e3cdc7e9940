import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { DIST } from '../../tools/shell.mjs';
import { withDist } from './chromium.mjs';
import { figure, printTable } from './report.mjs';

const COMPARED = ['dijkstra', 'greedy', 'bfs'];
const KINDS = ['random', 'backtracker', 'caves'];
const seconds = (value) => `${figure(value)} s`;

function inCommand(kind) {
  const flags = `--kind ${kind} --width 50 --height 50 --count 1000 --diagonal no-corners --compare ${COMPARED}`;
  const began = performance.now();
  execFileSync(process.execPath, [join(DIST, 'cli.js'), 'experiment', ...flags.split(' ')]);
  return (performance.now() - began) / 1000;
}

/** From Run to the table, and the longest that the page went without a frame meanwhile. */
async function runAndTime() {
  const began = performance.now();
  let [last, pause] = [began, 0];
  document.querySelector('dialog form').requestSubmit();
  while (!document.querySelector('.experiment-results')) {
    await new Promise(requestAnimationFrame);
    pause = Math.max(pause, performance.now() - last);
    last = performance.now();
  }
  return { total: (last - began) / 1000, pause };
}

async function onPage(page, kind) {
  await page.waitForFunction(() => document.querySelector('star-maze')?.result);
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  await page.getByRole('button', { name: /^Experiment/ }).click();
  await page.getByLabel('Mazes', { exact: true }).fill('1000');
  await page.getByLabel('Kind').selectOption(kind);
  return page.evaluate(runAndTime);
}

export async function experiment({ library, verdicts }) {
  const link = library.encodeLink({
    maze: library.parseMaze('S.E'),
    options: { diagonal: 'no-corners' },
    compare: COMPARED.map((algorithm) => ({ algorithm })),
  });
  const rows = [];
  for (const kind of KINDS) {
    const command = inCommand(kind);
    // With the clock that the site has wherever it is hosted.
    const { total, pause } = await withDist(`/site/index.html#${link}`, (page) => onPage(page, kind), {});
    rows.push([kind, seconds(command), seconds(total), `${figure(pause)} ms`]);
    verdicts.atMost(`An experiment in the command: ${kind}`, 5, command, seconds);
    verdicts.atMost(`An experiment on the page: ${kind}`, 5, total, seconds);
  }
  printTable(
    'An experiment: 1,000 mazes of 50×50 under four settings',
    ['kind', 'the command', 'the page', "the page's longest frame"],
    rows,
  );
}
