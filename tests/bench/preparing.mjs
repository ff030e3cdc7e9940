// What it takes to prepare the kinds of map that are hardest.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { HARD_MAZES } from './hard-mazes.mjs';
import { figure, printTable } from './report.mjs';

/** Wasm memory never shrinks, so each maze gets a fresh module, in a worker. */
export async function probe(moduleUrl, maze, diagonal = 'no-corners', queries = 200) {
  const workerData = { moduleUrl, maze, diagonal, queries };
  return (
    await once(new Worker(new URL('prepared-probe.mjs', import.meta.url), { workerData }), 'message')
  )[0];
}

const FIGURES = {
  seconds: 'seconds',
  longestSliceMs: 'longest slice, ms',
  peak: 'bytes a cell at the peak',
  kept: 'kept',
  queryMs: 'a query, ms',
};
const figuresOf = (probed) => Object.keys(FIGURES).map((field) => figure(probed[field]));
const HUGE = [
  'backtracker',

  'random 5%',
  'random 20%',
  'pillars 4 apart',
  'noise of 1 to 9',
  'hedges 16 apart',
];

export async function preparing({ library, libraryUrl, verdicts }) {
  const moduleUrl = new URL('prepared.js', libraryUrl).href;
  const rows = [];
  for (const [name, make] of Object.entries(HARD_MAZES)) {
    for (const diagonal of ['no-corners', 'never']) {
      rows.push({ name, diagonal, ...(await probe(moduleUrl, make(library, 512), diagonal)) });
    }
  }
  printTable(
    'Preparing 512×512 mazes',
    ['', 'diagonal', ...Object.values(FIGURES)],
    rows.map((row) => [row.name, row.diagonal, ...figuresOf(row)]),
  );
  const worst = (field) => Math.max(...rows.map((row) => row[field]));
  verdicts.atMost('Seconds to prepare a 512×512 maze (worst)', 20, worst('seconds'), figure);
  verdicts.atMost('Bytes a cell to prepare a 512×512 maze (worst)', 128, worst('peak'), figure);
}

/** The largest maps, of the kinds that take longest. */
export async function preparingHuge({ library, libraryUrl, verdicts }) {
  const moduleUrl = new URL('prepared.js', libraryUrl).href;
  const rows = [];
  for (const name of HUGE) {
    console.error(`  ${name}`);
    rows.push({ name, ...(await probe(moduleUrl, HARD_MAZES[name](library, 4096), 'no-corners', 20)) });
  }
  printTable(
    'Preparing 4096×4096 mazes',
    ['', ...Object.values(FIGURES)],
    rows.map((row) => [row.name, ...figuresOf(row)]),
  );
  const slowest = Math.max(...rows.map((row) => row.seconds));
  verdicts.atMost('Seconds to prepare a 4096×4096 maze (worst)', 180, slowest, figure);
}
