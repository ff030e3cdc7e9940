// npm run bench -- [--only speed,memory] [--queries 20] [--data FOLDER] [--maps a,b] [--chart FILE.svg]
//                  [--warthog PROGRAM] [--warthog-jps PROGRAM] [--ch-jp PROGRAM] [--nodes 1000000]
//                  [--jpsw PROGRAM] [--warcraft FOLDER]
import { cpus } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { DIST, ROOT } from '../../tools/shell.mjs';
import { frames, inChromium } from './chromium.mjs';
import { adjacentCells, everyOption } from './corners.mjs';
import { experiment } from './experiment.mjs';
import { games } from './games.mjs';
import { graphs } from './graphs.mjs';
import { landmarks } from './landmarks.mjs';
import { memory } from './memory.mjs';
import { againstNative } from './native.mjs';
import { prepared } from './prepared.mjs';
import { preparing, preparingHuge } from './preparing.mjs';
import { Verdicts } from './report.mjs';
import { gameRules } from './rules.mjs';
import { manyGoals, reading, scaling, walledIn } from './scaling.mjs';
import { fourDirections, speedSuite, warehouse } from './searches.mjs';
import { loadSuite, SPEED_SUITE } from './suite.mjs';
import { terrain } from './terrain.mjs';
import { terrainRace } from './terrain-race.mjs';
import { replanning } from './walk.mjs';

const ON_MAPS = {
  speed: speedSuite,
  native: againstNative,
  prepared,
  landmarks,
  options: everyOption,
  rules: gameRules,
  adjacent: adjacentCells,
  four: fourDirections,
  replanning,
  memory,
  chromium: inChromium,
};
const SECTIONS = {
  ...ON_MAPS,
  preparing,
  huge: preparingHuge,
  warehouse,
  scaling,
  goals: manyGoals,
  flood: walledIn,
  games,
  terrain,
  jpsw: terrainRace,
  graphs,
  reading,
  frames,
  experiment,
};

const text = (fallback) => ({ type: 'string', ...(fallback && { default: fallback }) });
const { values: flags } = parseArgs({
  options: {
    only: text(Object.keys(SECTIONS).join()),
    queries: text('20'),
    data: text(join(ROOT, '../shared/movingai')),
    maps: text(SPEED_SUITE.join()),
    nodes: text('1000000'),
    chart: text(),
    warthog: text(process.env.WARTHOG),
    'warthog-jps': text(process.env.WARTHOG_JPS),
    'ch-jp': text(process.env.CH_JP),
    jpsw: text(process.env.JPSW),
    warcraft: text(),
  },
});

// One contender's garbage is not to be collected on another's clock.
setFlagsFromString('--expose-gc');
globalThis.gc = runInNewContext('gc');

const libraryUrl = pathToFileURL(join(DIST, 'index.js')).href;
const library = await import(libraryUrl);
await library.init();
const sample = (count) => loadSuite(library, flags.data, flags.maps.split(','), count);
const suite = sample(Number(flags.queries));
const verdicts = new Verdicts();

console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}, ${flags.queries} queries a map`,
);
for (const name of flags.only.split(',')) {
  if (!(name in SECTIONS)) throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  console.error(name);
  if (name in ON_MAPS && !suite)
    verdicts.skip(name, 'the Moving AI maps are absent; give their folder with --data');
  else await SECTIONS[name]({ library, libraryUrl, suite, sample, verdicts, flags });
}
verdicts.print();
process.exitCode = verdicts.failed ? 1 : 0;
