// tests/site/lessons.test.ts checks what the prose says about each of these cues.
import type { Options } from '../../model/types.js';
import { CLASSIC, SWAMP, TEXTBOOK, TRAP } from '../../page/presets.js';
import type { Lesson, MazeCue } from './cue.js';

export const EIGHT: Options = { diagonal: 'no-corners' };

const CORRIDORS = `
S.........
.###.####.
.#...#....
.#.#######
.#........
.#######..
...E......`;

const HURDLES = `
...............
...............
.....#.....#...
.....#.....#...
.S...#.....#.E.
.....#.....#...
.....#...#.#...
.........#.....
.........#.....`;

const FIELD = `
S..........
...........
...........
...........
...........
...........
..........E`;

const WALLED_IN = `
.........
.....###.
.S...#E#.
.....###.
.........`;

const CORNERS = `
S..#...
...#...
..#....
..#....
......E`;

const OVERESTIMATED = '#....\n...#S\nE#...';
const DETOUR = '.....\n.#.#E\nS#...';
const SECOND_OFFER = 'S....\n...#.\n#.#..\n##.E.';
const SEEN_EARLY = 'S.....\n..#.#.\n...#.E\n#.....';

const YARD: MazeCue['maze'] = { kind: 'warehouse', width: 190, height: 110 };

const first: Options = { tieBreak: 'first' };
const seenEarly: Options = { ...TEXTBOOK, ...first, heuristic: 'chebyshev' };
const hLayer = { layer: 'h' };

export const BASICS = {
  'first-paths': {
    cues: {
      start: { maze: CORRIDORS, options: { algorithm: 'dfs' }, step: 0 },
      dfs: { maze: CORRIDORS, options: { algorithm: 'dfs' } },
      deadEnd: { maze: CORRIDORS, options: { algorithm: 'dfs' }, step: 15, cell: { x: 6, y: 2 } },
      found: { maze: CORRIDORS, options: { algorithm: 'dfs' }, step: 'end' },
      bfs: { maze: CORRIDORS, options: { algorithm: 'bfs' } },
      both: { maze: CORRIDORS, options: { algorithm: 'dfs' }, compare: [{ algorithm: 'bfs' }] },
    },
  },
  terrain: {
    cues: {
      start: { maze: SWAMP, options: { algorithm: 'bfs' }, step: 0 },
      bfs: { maze: SWAMP, options: { algorithm: 'bfs' } },
      dijkstra: { maze: SWAMP, options: { algorithm: 'dijkstra' } },
      waiting: { maze: SWAMP, options: { algorithm: 'dijkstra' }, step: 16, cell: { x: 3, y: 3 } },
      done: { maze: SWAMP, options: { algorithm: 'dijkstra' }, step: 'end' },
    },
  },
  'f-g-h': {
    sidePanel: 'open-list',
    rulers: true,
    cues: {
      start: { maze: CLASSIC, step: 0, cell: { x: 0, y: 0 } },
      one: { maze: CLASSIC, step: 1, cell: { x: 1, y: 0 } },
      toward: { maze: CLASSIC, step: 5, cell: { x: 3, y: 2 } },
      away: { maze: CLASSIC, step: 5, cell: { x: 1, y: 2 } },
      astar: { maze: CLASSIC },
      dijkstra: { maze: CLASSIC, options: { algorithm: 'dijkstra' } },
      quiz: { maze: CLASSIC, step: 0, attributes: { quiz: '', panels: 'controls narration' } },
    },
  },
  heuristics: {
    cues: {
      start: { maze: HURDLES, options: EIGHT, step: 0, attributes: hLayer },
      manhattan: { maze: HURDLES, options: { heuristic: 'manhattan' }, step: 'end' },
      zero: { maze: HURDLES, options: { ...EIGHT, heuristic: 'zero' }, step: 'end' },
      chebyshev: { maze: HURDLES, options: { ...EIGHT, heuristic: 'chebyshev' }, step: 'end' },
      euclidean: { maze: HURDLES, options: { ...EIGHT, heuristic: 'euclidean' }, step: 'end' },
      octile: { maze: HURDLES, options: { ...EIGHT, heuristic: 'octile' }, step: 'end' },
      weighted: { maze: HURDLES, options: { ...EIGHT, weight: 2 } },
      greedy: { maze: HURDLES, options: { ...EIGHT, algorithm: 'greedy' } },
      earliest: { maze: FIELD, options: first },
      closest: { maze: FIELD, options: { tieBreak: 'closest' } },
    },
  },
  guarantee: {
    cues: {
      safe: { maze: OVERESTIMATED, options: { ...EIGHT, ...first }, step: 'end', attributes: hLayer },
      over: {
        maze: OVERESTIMATED,
        options: { ...EIGHT, ...first, heuristic: 'manhattan' },
        step: 0,
        attributes: hLayer,
      },
      misled: { maze: OVERESTIMATED, options: { ...EIGHT, ...first, heuristic: 'manhattan' } },
      noPath: { maze: WALLED_IN },
    },
  },
  diagonals: {
    cues: {
      four: { maze: CORNERS, options: { costModel: 'textbook' }, step: 'end' },
      strict: { maze: CORNERS, options: TEXTBOOK, step: 'end' },
      graze: { maze: CORNERS, options: { ...TEXTBOOK, diagonal: 'one-corner' }, step: 'end' },
      squeeze: { maze: CORNERS, options: { ...TEXTBOOK, diagonal: 'always' }, step: 'end' },
      slip: { maze: TRAP, options: { ...TEXTBOOK, weight: 0.1 } },
      right: { maze: TRAP, options: TEXTBOOK },
      blind: { maze: TRAP, options: { ...TEXTBOOK, algorithm: 'dijkstra' } },
    },
  },
  mistakes: {
    sidePanel: 'code',
    cues: {
      walked: { maze: DETOUR, options: first, step: 'end' },
      distance: { maze: DETOUR, options: { ...first, mistakes: ['g-is-distance'] } },
      kept: { maze: SECOND_OFFER, options: { ...EIGHT, ...first, mistakes: ['no-reparent'] } },
      updated: { maze: SECOND_OFFER, options: { ...EIGHT, ...first } },
      hasty: { maze: SEEN_EARLY, options: { ...seenEarly, mistakes: ['stop-on-sight'] } },
      patient: { maze: SEEN_EARLY, options: seenEarly },
    },
  },
  check: {
    opensCheck: true,
    cues: {
      lucky: { maze: HURDLES, options: { ...EIGHT, ...first, mistakes: ['no-reparent'] }, step: 'end' },
      one: { maze: FIELD, options: first, step: 'end' },
      other: { maze: FIELD, options: {}, step: 'end' },
      caught: { maze: SECOND_OFFER, options: { ...EIGHT, ...first, mistakes: ['no-reparent'] }, step: 'end' },
      judge: { maze: SECOND_OFFER, options: { ...EIGHT, algorithm: 'dijkstra' }, step: 'end' },
      walled: { maze: WALLED_IN },
    },
  },
  'big-maps': {
    cues: {
      midway: { maze: YARD, options: EIGHT, step: 4000 },
      astar: { maze: YARD, options: EIGHT },
      rays: { maze: TRAP, options: { ...EIGHT, algorithm: 'jps' }, attributes: { speed: '1' } },
      jps: { maze: YARD, options: { ...EIGHT, algorithm: 'jps' } },
    },
  },
} satisfies Record<string, Lesson>;
