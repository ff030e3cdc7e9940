// Turns a picture of a maze into cells, and says where it is in doubt.
import { indexOf } from '../maze.js';
import type { Maze } from '../types.js';
import { guessThreshold, type Ink, type InkSettings, inkOf, isCrisp, wallBox } from './images/ink.js';
import { blockSize, type Cuts, edgesIn, findLattice, type Lattice } from './images/lattice.js';
import { floorNear, openingsAmong, rimOf, waysIn } from './images/openings.js';
import { findOutline, type Outline } from './images/outline.js';
import { type Box, type Picture, wholeOf } from './images/pixels.js';
import type { Reading } from './index.js';
import { countMarked, eachRegion, mainRegion } from './regions.js';
import type { Note } from './source.js';

export type { Picture };

export type PictureSettings = InkSettings & {
  /** Pixels to a cell's side. */
  cellSize: number;
  /** Drops the margin outside the walls, where a path could go round the maze. */
  crop: boolean;
  /** Takes the cells from the grid that the maze was drawn on, if one is found, in place of `cellSize`. */
  snap?: boolean;
};

/** What a picture shows under one threshold and margin. */
type Survey = {
  ink: Ink;
  outline?: Outline;
  box: Box;
  block: number /** Each block, be it one pixel, was drawn as a cell. */;
  hasBlocks: boolean;
  lattice?: Lattice;
};

/** Floor that a slanted wall cuts off from the margin is a smaller share than this; a part of the maze is larger. */
const SLIVER = 0.05;

/** The last survey of each picture: a guess and the reading that follows it need the same one. */
const surveys = new WeakMap<Picture, { key: string; survey: Survey }>();

function surveyOf(picture: Picture, { threshold, invert, crop }: InkSettings & { crop: boolean }): Survey {
  const key = `${threshold} ${invert} ${crop}`;
  const last = surveys.get(picture);
  if (last?.key === key) return last.survey;
  const ink = inkOf(picture, { threshold, invert });
  const walls = wallBox(ink) ?? wholeOf(picture);
  const allEdges = edgesIn(ink, walls);
  const fillsPicture = walls.width === picture.width && walls.height === picture.height;
  const outline = findOutline(ink, blockSize(allEdges) > 1 || (fillsPicture && !!findLattice(ink, allEdges)));
  const box = crop ? (outline?.box ?? walls) : wholeOf(picture);
  const edges = edgesIn(ink, box);
  const lattice = outline?.slanted ? undefined : findLattice(ink, edges);
  const block = blockSize(edges);
  const hasBlocks = block > 1 || (ink.corridor < 4 && isCrisp(picture));
  const survey = { ink, outline, box, block, hasBlocks, lattice };
  surveys.set(picture, { key, survey });
  return survey;
}

/** A cell is a wall if any of its pixels is, so that shrinking never opens a gap in a thin wall. */
function shrink({ ink, box }: Survey, cellSize: number): Maze {
  const [width, height] = [Math.ceil(box.width / cellSize), Math.ceil(box.height / cellSize)];
  const costs = new Uint8Array(width * height).fill(1);
  for (let y = 0; y < box.height; y++) {
    const [row, first] = [Math.floor(y / cellSize) * width, (box.top + y) * ink.width + box.left];
    for (let x = 0; x < box.width; x++) if (ink.walls[first + x]) costs[row + Math.floor(x / cellSize)] = 0;
  }
  return { width, height, costs, goals: [] };
}

/** The cells, with all that lies outside a slanted outer wall walled up, and the ways in through that wall. */
function layOut(
  survey: Survey,
  { cellSize, crop, snap }: PictureSettings,
): { maze: Maze; ways?: Uint8Array } {
  const { outline, box, lattice } = survey;
  const maze =
    snap && lattice
      ? {
          width: lattice.columns.length - 1,
          height: lattice.rows.length - 1,
          costs: lattice.costs,
          goals: [],
        }
      : shrink(survey, cellSize);
  const fillsBox = outline?.box.width === box.width && outline.box.height === box.height;
  if (!fillsBox || (outline.slanted && !crop)) return { maze };
  if (!outline.slanted)
    return {
      maze,
      ways: waysIn(
        maze,
        rimOf(maze, () => true),
        0,
      ),
    };

  const { firsts, lasts } = outline.slanted;
  const isInside = (x: number, y: number) => {
    const [row, middle] = [Math.floor((y + 0.5) * cellSize), box.left + (x + 0.5) * cellSize];
    return middle >= firsts[row] && middle <= lasts[row] + 1;
  };
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) if (!isInside(x, y)) maze.costs[y * maze.width + x] = 0;
  }
  const rim = rimOf(maze, isInside);
  const ways = waysIn(maze, rim, SLIVER);
  for (const cell of rim) maze.costs[cell] = ways[cell];
  return { maze, ways };
}

/** The cells alone, without ends. */
export const pictureToMaze = (picture: Picture, settings: PictureSettings): Maze =>
  layOut(surveyOf(picture, settings), settings).maze;

/** The share of the floor that is in one piece. */
const joinedShare = (maze: Maze) => countMarked(mainRegion(maze)) / countMarked(maze.costs);

function areJoined(maze: Maze): boolean {
  const ends = [maze.start ?? [], maze.goals].flat().map((end) => indexOf(maze, end));
  let joined = ends.length === 0;
  eachRegion(maze.costs, maze.width, 'sides', (cells) => {
    joined ||= ends.every((end) => cells.includes(end));
  });
  return joined;
}

function placeEnds(maze: Maze, ways: Uint8Array, isSlanted: boolean): Reading {
  const [start, ...others] = openingsAmong(maze, ways);
  if (!start) return { maze, notes: [] };
  const last = others.at(-1);
  if (last) {
    const count = others.length + 1;
    const note: Note =
      count > 2 ? { key: 'picture-many-openings', values: { count } } : { key: 'picture-openings' };
    return { maze: { ...maze, start, goals: [last] }, notes: [note] };
  }
  const middle = isSlanted ? floorNear(maze, { x: maze.width / 2, y: maze.height / 2 }) : undefined;
  const key = middle ? 'picture-middle' : 'picture-one-opening';
  return { maze: { ...maze, start, goals: middle ? [middle] : [] }, notes: [{ key }] };
}

function doubtsAbout(maze: Maze, survey: Survey, settings: PictureSettings, isEnclosed: boolean): Note[] {
  const { ink, outline, box, block, lattice } = survey;
  const floor = countMarked(maze.costs);
  if (floor === 0 || floor === maze.costs.length) return [{ key: 'picture-blank' }];
  const snapped = settings.snap ? lattice : undefined;
  const isExact = snapped ? snapped.unclear === 0 : block % settings.cellSize === 0 && survey.hasBlocks;
  const walls = wallBox(ink) ?? box;
  const doubts: [boolean, Note][] = [
    [isEnclosed && !!outline?.slanted, { key: 'picture-slanted' }],
    [!isEnclosed && (!!outline || !(isExact || snapped)), { key: 'picture-unenclosed' }],
    [walls.width > box.width || walls.height > box.height, { key: 'picture-left-out' }],
    [!!snapped?.unclear, { key: 'picture-unclear', values: { count: snapped?.unclear ?? 0 } }],
    [isEnclosed && !outline?.slanted && !isExact && !snapped && !lattice, { key: 'picture-off-grid' }],
    [
      !areJoined(maze) || (isEnclosed && joinedShare(maze) < (isExact ? 0.5 : 0.9)),
      { key: 'picture-closed' },
    ],
  ];
  return doubts.flatMap(([holds, note]) => (holds ? note : []));
}

/** The maze with its ends in the openings of its outer wall, and where its cells lie in the picture. */
export function readPicture(picture: Picture, settings: PictureSettings): Reading & { cuts: Cuts } {
  const survey = surveyOf(picture, settings);
  const { box, outline, lattice } = survey;
  const { maze: cells, ways } = layOut(survey, settings);
  const { maze, notes } = ways ? placeEnds(cells, ways, !!outline?.slanted) : { maze: cells, notes: [] };
  const evenly = (from: number, count: number) =>
    Array.from({ length: count + 1 }, (_, index) => from + index * settings.cellSize);
  const cuts = (settings.snap && lattice) || {
    columns: evenly(box.left, maze.width),
    rows: evenly(box.top, maze.height),
  };
  return { maze, cuts, notes: [...doubtsAbout(maze, survey, settings, !!ways), ...notes] };
}

/** Light is wall where thin light lines, with an outer wall, stand in a dark margin. */
function isLightOnDark(picture: Picture): boolean {
  const ink = inkOf(picture, { threshold: guessThreshold(picture, true), invert: true });
  const box = ink.thickness * 2 < ink.corridor ? findOutline(ink, false)?.box : undefined;
  return box !== undefined && box.width < picture.width && box.height < picture.height;
}

/** Guesses the settings that are not given. The picture must be opaque: see `onPaper`. */
export function guessPictureSettings(
  picture: Picture,
  given: Partial<PictureSettings> = {},
): PictureSettings {
  const invert = given.invert ?? isLightOnDark(picture);
  const threshold = given.threshold ?? guessThreshold(picture, invert);
  const crop = given.crop ?? surveyOf(picture, { threshold, invert, crop: true }).outline !== undefined;
  const survey = surveyOf(picture, { threshold, invert, crop });
  const { ink, block, lattice, outline } = survey;
  // Three cells to a corridor keep it open wherever the cells fall, and four if it runs aslant.
  const roomy = Math.max(1, Math.floor(ink.corridor / (outline?.slanted ? 4 : 3)));
  const snap = lattice !== undefined && (given.snap ?? given.cellSize === undefined);
  const settings = { threshold, invert, crop, snap, cellSize: given.cellSize ?? (block > 1 ? block : roomy) };
  if (snap || block > 1 || settings.cellSize === 1 || given.cellSize !== undefined) return settings;

  // Some corridors may be narrower than most.
  const joinedAt = (cellSize: number) => joinedShare(layOut(survey, { ...settings, cellSize }).maze);
  const finest = Math.ceil(settings.cellSize / 4);
  const best = joinedAt(finest);
  while (settings.cellSize > finest && joinedAt(settings.cellSize) < best - 0.01) {
    settings.cellSize = Math.floor(settings.cellSize * 0.8);
  }
  return settings;
}

/** Whether there is a grid to snap to under these settings. */
export const canSnap = (picture: Picture, settings: PictureSettings): boolean =>
  surveyOf(picture, settings).lattice !== undefined;
