// Any input gives a sound result or a MazeError. FUZZ_RUNS and FUZZ_SEED make a longer or another run.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { readPgm } from '../../web/formats/picture/pgm.js';
import { guessPictureSettings, pictureToMaze } from '../../web/formats/picture/picture.js';
import { parseMaze } from '../../web/formats/read.js';
import { readRosYaml } from '../../web/formats/ros/ros.js';
import { parseScenarios } from '../../web/formats/scenarios.js';
import { readScene } from '../../web/formats/scene-file.js';
import { MazeError } from '../../web/model/errors.js';
import { checkMaze } from '../../web/model/maze.js';
import { init } from '../../web/solver/wasm/wasm.js';
import { runs } from '../effort.js';
import { SAMPLES_WITH_ENDS, SAMPLES_WITHOUT_ENDS } from './read-samples.js';

const RUN = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? runs(3000)),
};

beforeAll(init);

const FRAGMENTS = [
  ...'[]{}()"\'#%.,;:|-+=` \t\r\n\n\n0011259SEx■墙\ufffd\ud800',
  '//',
  '/*',
  '*/',
  '...',
  '\\n',
  '"""',
  '99999999999',
  'null',
  '&a',
  '*a',
];
const fragment = fc.constantFrom(...FRAGMENTS);

/** Sound inputs with a few stretches cut or replaced, and plain noise. */
function damaged(samples: string[]) {
  const edit = fc.tuple(fc.nat(), fc.oneof(fc.nat(2), fc.nat(60)), fc.oneof(fc.constant(''), fragment));
  const apply = (text: string, [place, cut, insert]: [number, number, string]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + insert + text.slice(at + cut);
  };
  const edited = fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }));
  return fc.oneof(
    { weight: 4, arbitrary: edited.map(([text, edits]) => edits.reduce(apply, text)) },
    { weight: 2, arbitrary: fc.string({ unit: fragment, maxLength: 40, size: 'max' }) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  );
}

function survives<T>(samples: string[], read: (text: string) => T, check: (result: T) => void): void {
  let accepted = 0;
  const property = fc.property(damaged(samples), (text) => {
    let result: T;
    try {
      result = read(text);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      if ('line' in error.details)
        expect(error.details.line).toBeLessThanOrEqual(text.split(/[\r\n\u2028\u2029]/).length);
      return;
    }
    accepted++;
    check(result);
  });
  fc.assert(property, RUN);
  expect(accepted).toBeGreaterThan(RUN.numRuns / 50);
}

const MAZES = [...Object.values(SAMPLES_WITH_ENDS), ...Object.values(SAMPLES_WITHOUT_ENDS)];

test('parseMaze', () => survives(MAZES, parseMaze, checkMaze));

test('parseMaze with a wall', () => survives(MAZES, (text) => parseMaze(text, { wall: 1 }), checkMaze));

test('readScene', () => {
  survives([readFileSync('tests/fixtures/scene-v1.json', 'utf8')], readScene, (scene) =>
    checkMaze(scene.maze),
  );
});

test('parseScenarios', () => {
  survives(['version 1\n0\ta.map\t9\t9\t1\t2\t3\t4\t2.83\n'], parseScenarios, ([first]) => {
    expect(first.length).toBeGreaterThanOrEqual(0);
  });
});

test('readRosYaml', () => {
  survives(
    ['image: a.pgm\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.2\n'],
    readRosYaml,
    (yaml) => {
      expect(yaml.free).toBeLessThanOrEqual(yaml.occupied);
    },
  );
});

test('readPgm, and the picture that it gives', () => {
  const samples = ['P2\n# c\n3 2\n255\n0 9 255\n205 0 254\n', 'P5 3 2 255\n\x00\xff\x00\xcd\xfe\x00'];
  survives(
    samples,
    (text) => readPgm(Buffer.from(text, 'latin1')),
    (picture) => checkMaze(pictureToMaze(picture, guessPictureSettings(picture))),
  );
});
