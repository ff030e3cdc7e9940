// Turns a picture of a maze into cells, and says where it is in doubt.

import { indexOf } from '../../model/maze.js';
import type { Maze, Point } from '../../model/types.js';
import { readError } from '../errors.js';
import type { MazeReading } from '../read.js';
import type { ReadNote } from '../source.js';
import { countMarked, eachRegion, mainRegion } from '../text/regions.js';
import type { Unknown } from '../unknown.js';
import type { Cuts, Lattice } from './cuts.js';
import { guessThresholds, type Ink, type InkSettings, inkOf, isCrisp, wallBox } from './ink.js';
import { blockSize, edgesIn, findLattice } from './lattice.js';
import { openingsInEdge, wallUpOutside } from './openings.js';
import { findOutline, type OuterWall } from './outline.js';
import { type PixelBox, type Pixels, wholeOf } from './pixels.js';
import { placeEnds } from './place-ends.js';
import { type SortedTones, sortTones } from './tones.js';

export type { Pixels };

export type PictureSettings = InkSettings & {
  /** Pixels to a cell's side. */
  cellSize: number;
  /** Drops the margin outside the walls, where a path could go round the maze. */
  crop: boolean;
  /** Takes the cells from the grid that the maze was drawn on, if one is found, in place of `cellSize`. */
  snap?: boolean;
  /** What pale or coloured marks are, where the picture leaves that open. */
  unknown?: Unknown;
  /** The picture with its tones sorted under these settings. Without it, the threshold alone decides. */
  tones?: SortedTones;
};

/** What a picture shows under one threshold and margin. */
type Survey = {
  ink: Ink;
  outline?: OuterWall;
  box: PixelBox;
  block: number;
  /** Each block, be it one pixel, was drawn as a cell. */
  hasBlocks: boolean;
  lattice?: Lattice;
};

/** A gap between a slanted wall and the straight line round it is shallower than this share of a corridor. */
const SLIVER = 0.6;

/** The last survey of each picture: a guess and the reading that follows it need the same one. */
const surveys = new WeakMap<Pixels, { key: string; survey: Survey }>();

function surveyOf(
  whole: Pixels,
  { threshold, invert, crop, tones }: Omit<PictureSettings, 'cellSize'>,
): Survey {
  const picture = tones?.picture ?? whole;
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

/** Whether each cell is one that was drawn. */
const followsDrawing = ({ lattice, block, hasBlocks }: Survey, { snap, cellSize }: PictureSettings) =>
  snap && lattice ? true : hasBlocks && block % cellSize === 0;

/** The cells, with all that lies outside the outer wall walled up, and the openings in that wall if there is one. */
function layOut(survey: Survey, settings: PictureSettings): { maze: Maze; openings?: Point[] } {
  const { ink, outline, box, lattice } = survey;
  const { cellSize, crop, snap } = settings;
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
  const { slanted } = outline;
  if (!slanted && followsDrawing(survey, settings)) return { maze, openings: openingsInEdge(maze) };

  const isInside = (x: number, y: number) => {
    const [row, middle] = [Math.floor((y + 0.5) * cellSize), box.left + (x + 0.5) * cellSize];
    return !slanted || (middle >= slanted.firsts[row] && middle <= slanted.lasts[row] + 1);
  };
  return { maze, openings: wallUpOutside(maze, isInside, Math.ceil((ink.corridor * SLIVER) / cellSize)) };
}

/** The cells alone, without ends. */
export const pictureToMaze = (picture: Pixels, settings: PictureSettings): Maze =>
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

function doubtsAbout(maze: Maze, survey: Survey, settings: PictureSettings, isEnclosed: boolean): ReadNote[] {
  const { ink, outline, box, lattice } = survey;
  const floor = countMarked(maze.costs);
  if (floor === 0 || floor === maze.costs.length) return [{ key: 'picture-blank' }];
  const snapped = settings.snap ? lattice : undefined;
  const isExact = followsDrawing(survey, settings) && !snapped?.unclear;
  const walls = wallBox(ink) ?? box;
  const doubts: [boolean, ReadNote][] = [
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

function withEndsPlaced(
  survey: Survey,
  settings: PictureSettings,
): MazeReading & { cuts: Cuts; openings?: Point[] } {
  const { ink, box, outline, lattice } = survey;
  const { maze, openings } = layOut(survey, settings);
  const evenly = (from: number, count: number) =>
    Array.from({ length: count + 1 }, (_, index) => from + index * settings.cellSize);
  const cuts = (settings.snap && lattice) || {
    columns: evenly(box.left, maze.width),
    rows: evenly(box.top, maze.height),
  };
  const ground = { openings: openings ?? [], cuts, corridor: ink.corridor, isSlanted: !!outline?.slanted };
  return { ...placeEnds(maze, settings.tones?.dots ?? [], ground), cuts, openings };
}

/** The maze with its ends, and where its cells lie in the picture. */
export function readPicture(picture: Pixels, settings: PictureSettings): MazeReading & { cuts: Cuts } {
  const { tones, unknown } = settings;
  if (tones?.doubt && !unknown) throw readError('unclear-marks', tones.doubt);
  const survey = surveyOf(picture, settings);
  const { maze, notes, cuts, openings } = withEndsPlaced(survey, settings);
  return { maze, cuts, notes: [...doubtsAbout(maze, survey, settings, !!openings), ...notes] };
}

/** Light is wall where thin light lines, with an outer wall, stand in a dark margin. */
function isLightOnDark(picture: Pixels): boolean {
  const ink = inkOf(picture, { threshold: guessThresholds(picture, true).bold, invert: true });
  const box = ink.thickness * 2 < ink.corridor ? findOutline(ink, false)?.box : undefined;
  return box !== undefined && box.width < picture.width && box.height < picture.height;
}

/** The last sorting of each picture's tones, which a change of the cells' size leaves as it is. */
const sortings = new WeakMap<Pixels, { key: string; tones: SortedTones }>();

function tonesOf(
  picture: Pixels,
  invert: boolean,
  { threshold, unknown }: Partial<PictureSettings>,
): SortedTones {
  const key = `${invert} ${threshold} ${unknown}`;
  const last = sortings.get(picture);
  const tones = last?.key === key ? last.tones : sortTones(picture, { invert, threshold, unknown });
  sortings.set(picture, { key, tones });
  return tones;
}

/** Some corridors may be narrower than most, so the cells shrink until they show what the finest do. */
function safeCellSize(survey: Survey, settings: PictureSettings): number {
  const lookAt = (cellSize: number) => {
    const { maze, openings } = withEndsPlaced(survey, { ...settings, cellSize });
    return { share: joinedShare(maze), ways: `${openings?.length} ${areJoined(maze)}` };
  };
  const finest = Math.ceil(settings.cellSize / 4);
  const best = lookAt(finest);
  for (let size = settings.cellSize; size > finest; size = Math.floor(size * 0.8)) {
    const { share, ways } = lookAt(size);
    if (share >= best.share - 0.01 && ways === best.ways) return size;
  }
  return finest;
}

/** Guesses the settings that are not given. The picture must be opaque: see `onPaper`. */
export function guessPictureSettings(picture: Pixels, given: Partial<PictureSettings> = {}): PictureSettings {
  const invert = given.invert ?? isLightOnDark(picture);
  const tones = tonesOf(picture, invert, given);
  const inked = { invert, tones, threshold: tones.threshold, unknown: given.unknown };
  const crop = given.crop ?? surveyOf(picture, { ...inked, crop: true }).outline !== undefined;
  const survey = surveyOf(picture, { ...inked, crop });
  const { ink, block, lattice, outline } = survey;
  // Three cells to a corridor keep it open wherever the cells fall, and four if it runs aslant.
  const roomy = Math.max(1, Math.floor(ink.corridor / (outline?.slanted ? 4 : 3)));
  const snap = lattice !== undefined && (given.snap ?? given.cellSize === undefined);
  const settings = { ...inked, crop, snap, cellSize: given.cellSize ?? (block > 1 ? block : roomy) };
  if (snap || block > 1 || settings.cellSize === 1 || given.cellSize !== undefined) return settings;
  return { ...settings, cellSize: safeCellSize(survey, settings) };
}

/** Whether there is a grid to snap to under these settings. */
export const canSnap = (picture: Pixels, settings: PictureSettings): boolean =>
  surveyOf(picture, settings).lattice !== undefined;
