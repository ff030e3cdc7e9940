// tests/site/lessons.test.ts checks what the prose says about each of these cues.
import type { Options } from '../../model/types.js';
import { EIGHT } from './basics.js';
import type { Lesson, MazeCue } from './cue.js';

const POCKET = `
...................
...................
...........#####...
...........#.......
.S.........#.E.....
...........#.......
...........#####...
...................
...................`;

const NEAR_MISS = `
.....#.E
..#..#..
S#....#.
......#.
........`;

const PLAZA = `
...................
....#.......#......
....#.......#......
....#...#...#...#..
.S..#...#.......#E.
........#.......#..
........#...#......
....#...#...#......
....#.......#......`;

const HALLS = `
.......#.........#......
.S.....#.........#......
.......#.........#......
.......#................
.......#.........#......
.................#......
.......#.........#......
.......#.........###.###
###.##########.###......
.........#.......#......
.........#.......#......
.................#....E.
.........#.......#......`;

const CAVES: MazeCue['maze'] = { kind: 'caves', width: 64, height: 40, seed: 1 };

const TWO_GOALS = `
.............
...#.........
...#.........
.E.#.S.....E.
...#.........
...#.........
...#.........`;

const MOAT = `
.............
.......#####.
.......#...##
.S.....#.E..#
.......#....#
.......##...#
........#####`;

const COURT = `
S............
.............
.....##......
.....##......
.....##......
.........#...
.........#..E`;

const GATES = `
......#......
.S........E..
......#......
......#......
.............
.............
......#......`;

const BAY = `
.............
....#####....
........#....
........#....
..S.....#..E.
........#....
........#....
....#####....
.............`;

const MARSH = BAY.replaceAll('#', '9').replaceAll('9.', '99');

const landmarks: Options = { heuristic: 'landmarks' };
const theta: Options = { algorithm: 'theta' };
const bidirectional: Options = { ...EIGHT, algorithm: 'bidirectional' };
const dstar: Options = { ...EIGHT, algorithm: 'dstar-lite' };
const hpa: Options = { ...EIGHT, algorithm: 'hpa' };

export const BEYOND = {
  bidirectional: {
    cues: {
      start: { maze: POCKET, options: bidirectional, step: 0 },
      both: { maze: POCKET, options: bidirectional },
      one: { maze: POCKET, options: EIGHT },
      meeting: { maze: NEAR_MISS, options: bidirectional, step: 22 },
      proven: { maze: NEAR_MISS, options: bidirectional, step: 'end' },
    },
  },
  'moving-obstacles': {
    tools: true,
    cues: {
      start: { maze: PLAZA, options: dstar, step: 0 },
      backwards: { maze: PLAZA, options: dstar },
      walk: { maze: PLAZA, options: dstar, attributes: { walker: '' } },
      drift: { maze: PLAZA, options: dstar, attributes: { walker: 'drift' } },
    },
  },
  'super-nodes': {
    cues: {
      rectangles: { maze: HALLS, options: { algorithm: 'rsr' }, step: 0 },
      astar: { maze: HALLS },
      rsr: { maze: HALLS, options: { algorithm: 'rsr' } },
    },
  },
  hierarchy: {
    cues: {
      chunks: { maze: CAVES, options: hpa, step: 0 },
      hpa: { maze: CAVES, options: hpa },
      refined: { maze: CAVES, options: hpa, step: 'end' },
      astar: { maze: CAVES, options: EIGHT },
    },
  },
  landmarks: {
    cues: {
      start: { maze: BAY, step: 0, cell: { x: 7, y: 4 }, attributes: { layer: 'h' } },
      fooled: { maze: BAY },
      marked: { maze: BAY, options: landmarks, step: 0, cell: { x: 7, y: 4 }, attributes: { layer: 'h' } },
      guided: { maze: BAY, options: landmarks },
      marsh: { maze: MARSH, options: landmarks, compare: [{ heuristic: 'auto' }] },
    },
  },
  'several-goals': {
    cues: {
      start: { maze: TWO_GOALS, step: 0, cell: { x: 5, y: 3 }, attributes: { layer: 'h' } },
      left: { maze: TWO_GOALS.replace('S.....E', 'S......'), step: 'end' },
      both: { maze: TWO_GOALS },
    },
  },
  nearest: {
    rulers: true,
    cues: {
      refused: { maze: MOAT, step: 'end' },
      nearest: { maze: MOAT, options: { nearest: true } },
      end: { maze: MOAT, options: { nearest: true }, step: 'end', cell: { x: 6, y: 3 } },
    },
  },
  'any-angle': {
    cues: {
      grid: { maze: COURT, options: EIGHT, step: 'end' },
      theta: { maze: COURT, options: theta },
      straight: { maze: COURT, options: theta, step: 'end' },
    },
  },
  armies: {
    cues: {
      small: { maze: GATES, step: 'end' },
      large: { maze: GATES, options: { size: 2 }, step: 0 },
      around: { maze: GATES, options: { size: 2 } },
      field: { maze: GATES, step: 'end', attributes: { layer: 'field' } },
      tanks: { maze: GATES, options: { size: 2 }, step: 'end', attributes: { layer: 'field' } },
    },
  },
} satisfies Record<string, Lesson>;
