// The one module that knows how values cross to the wasm and back. Its names and layouts are the core's
// own, from `#core-tables`, so tsc finds whatever the two sides disagree on.
import type { Edges, Finder, Misreading, RouteLists, StructureLists } from '#core';
import { ENUMS, LAYOUTS, OPTION_VALUES } from '#core-tables';
import { type CommonErrorCode, MazeError } from '../../model/errors.js';
import { cellOf } from '../../model/grid-space.js';
import { checkSize } from '../../model/limits.js';
import type { OptionName, SpaceKind } from '../../model/options/schema.js';
import type { NodeId } from '../../model/space.js';
import type { Heuristic, Maze, Options, Point, Result } from '../../model/types.js';
import { checkPoint } from '../../model/validate.js';
import {
  type Area,
  LOOK,
  type SeenNode,
  type StepEvent,
  type Structure,
  type TracedRoutes,
} from '../trace/types.js';
import { withPath } from './result.js';
import { core } from './wasm.js';

type Filled = Readonly<Required<Options>>;
/** The names that an option takes, if it takes names. */
type NamesIn<Value> = Extract<Value extends readonly (infer Member)[] ? Member : Value, string>;
type CoreName<Name extends OptionName> = (typeof OPTION_VALUES)[Name][number];

/** The core has every option of the schema, and every value of each. */
const SENT_OPTIONS = Object.entries(
  OPTION_VALUES satisfies {
    [Name in OptionName]: [NamesIn<Filled[Name]>] extends [CoreName<Name>] ? unknown : never;
  },
) as [OptionName, string[]][];
LOOK satisfies typeof LAYOUTS.look;

let memory = new Int32Array();
let inbox: Float64Array = new Float64Array();
let sentOptions: Filled | undefined;
let hasSentGameRules = false;
let optionNumbers: number[] = [];

function numbersOf(options: Filled): number[] {
  const numbers: number[] = [];
  for (const [name, names] of SENT_OPTIONS) {
    const value = options[name];
    if (typeof value === 'object') numbers.push(value.length, ...value.map((each) => names.indexOf(each)));
    else numbers.push(typeof value === 'string' ? names.indexOf(value) : Number(value));
  }
  return numbers;
}

/** A game's rules, checked and filled in. */
export type SentRules = {
  turnCost: number;
  maxCost: number;
  maxExpanded: number;
  prices: [value: number, price: number][];
  blocked: Point[];
};

const NO_RULES: SentRules = {
  turnCost: 0,
  maxCost: Infinity,
  maxExpanded: Infinity,
  prices: [],
  blocked: [],
};

function sendGameRules(rules: SentRules | undefined): void {
  const { turnCost, maxCost, maxExpanded, prices, blocked } = rules ?? NO_RULES;
  const numbers = [turnCost, maxCost, maxExpanded, prices.length];
  for (const [value, price] of prices) numbers.push(value, price);
  for (const { x, y } of blocked) numbers.push(x, y);
  // If memory runs out, the core may be left with some of them.
  hasSentGameRules = true;
  core().sendGameRules(new Float64Array(numbers));
  hasSentGameRules = rules !== undefined;
}

/** Leaves the options, and any ends and rules, where the core's next call reads them. */
export function sendQuery(options: Filled, ends: readonly Point[] = [], rules?: SentRules): void {
  if (rules || hasSentGameRules) sendGameRules(rules);
  const numbers = options === sentOptions ? optionNumbers : numbersOf(options);
  const first = numbers.length;
  // The view's length drops to 0 when memory grows. Opening it again keeps what it holds.
  if (inbox.length !== first + 2 * ends.length) inbox = core().openInbox(first + 2 * ends.length);
  if (options !== sentOptions) {
    inbox.set(numbers);
    sentOptions = options;
    optionNumbers = numbers;
  }
  for (let index = 0; index < ends.length; index++) {
    inbox[first + 2 * index] = ends[index].x;
    inbox[first + 2 * index + 1] = ends[index].y;
  }
}

/** `blamed` is an option that can be dropped to make the rest acceptable. */
type Refusal = { code: CommonErrorCode; blamed?: OptionName; rule?: keyof SentRules | 'setMove' };

const REFUSALS: Record<(typeof ENUMS.refusal)[number], Refusal | undefined> = {
  'uneven-terrain': { code: 'uneven-terrain' },
  diagonal: { code: 'unsupported-diagonal' },
  heuristic: { code: 'unsupported-heuristic', blamed: 'heuristic' },
  weight: { code: 'unsupported-weight', blamed: 'weight' },
  'tie-break': { code: 'unsupported-tie-break', blamed: 'tieBreak' },
  order: { code: 'unsupported-order', blamed: 'order' },
  'cost-model': { code: 'unsupported-cost-model', blamed: 'costModel' },
  mistakes: { code: 'unsupported-mistakes', blamed: 'mistakes' },
  overestimate: { code: 'overestimating-heuristic', blamed: 'heuristic' },
  landmarks: { code: 'unsupported-landmarks', blamed: 'heuristic' },
  revisit: { code: 'unsupported-revisit', blamed: 'revisit' },
  nearest: { code: 'unsupported-nearest', blamed: 'nearest' },
  'grid-algorithm': { code: 'maze-only', blamed: 'algorithm' },
  'grid-diagonal': { code: 'maze-only', blamed: 'diagonal' },
  'grid-cost-model': { code: 'maze-only', blamed: 'costModel' },
  'grid-heuristic': { code: 'maze-only', blamed: 'heuristic' },
  'grid-tie-break': { code: 'maze-only', blamed: 'tieBreak' },
  'grid-order': { code: 'maze-only', blamed: 'order' },
  'grid-mistake': { code: 'maze-only', blamed: 'mistakes' },
  'grid-nearest': { code: 'maze-only', blamed: 'nearest' },
  'grid-size': { code: 'maze-only', blamed: 'size' },
  'graph-tie-break': { code: 'graph-only', blamed: 'tieBreak' },
  'set-move': { code: 'unsupported-rule', rule: 'setMove' },
  blocked: { code: 'unsupported-rule', rule: 'blocked' },
  prices: { code: 'unsupported-rule', rule: 'prices' },
  'turn-cost': { code: 'unsupported-rule', rule: 'turnCost' },
  'max-cost': { code: 'unsupported-rule', rule: 'maxCost' },
  'max-expanded': { code: 'unsupported-rule', rule: 'maxExpanded' },
  none: undefined,
  // The library checks these before it sends a query.
  'bad-weight': undefined,
  'bad-ends': undefined,
  'bad-size': undefined,
  'bad-game-rule': undefined,
};

export function refusalOf(options: Filled, evenTerrain: boolean, kind: SpaceKind): Refusal | undefined {
  sendQuery(options);
  return REFUSALS[ENUMS.refusal[kind === 'graph' ? core().graphRefusal() : core().refusal(evenTerrain)]];
}

/** The rule of a game that the query sent last cannot be run with, if there is one. */
export const refusedRule = (finder: Finder) => REFUSALS[ENUMS.refusal[finder.gameRefusal()]]?.rule;

const { result: WORD, column: COLUMN } = LAYOUTS;
const costHalves = new Int32Array(2);
const costWhole = new Float64Array(costHalves.buffer);

/** Copies a result out of wasm memory. */
export function readResult(at: number): Result {
  if (memory.length === 0) memory = new Int32Array(core().memory());
  costHalves[0] = memory[at + WORD.costLow];
  costHalves[1] = memory[at + WORD.costHigh];
  const summary = {
    status: ENUMS.status[memory[at + WORD.status]],
    cost: costWhole[0],
    expanded: memory[at + WORD.expanded],
    guaranteed: memory[at + WORD.guaranteed] === 1,
  };
  // A plain array is several times quicker to make and to collect than a typed one.
  const corners = new Array<number>(2 * memory[at + WORD.corners]);
  const first = at + WORD.header;
  for (let index = 0; index < corners.length; index++) corners[index] = memory[first + index];
  return withPath(summary, corners, memory[at + WORD.steps]);
}

/** Room for this many points serves most paths, with no new view for each. */
const USUAL_PATH = 4096;
let pathBox: Int32Array | undefined;

function openPathBox(points: number): Int32Array {
  if (!pathBox || pathBox.length <= 2 * points)
    pathBox = core().openPathBox(Math.max(points + 1, USUAL_PATH));
  return pathBox;
}

type Size = { width: number; height: number };

/** Checks each point, and writes those that do more than prolong a leg. Returns how many. */
function writeCorners(path: readonly Point[], size: Size, pairs: Int32Array): number {
  const { width, height } = size;
  let end = 0;
  let lastX = 0;
  let lastY = 0;
  let stepX = 0;
  let stepY = 0;
  for (let index = 0; index < path.length; index++) {
    const point = path[index];
    if (typeof point?.x !== 'number' || typeof point.y !== 'number') checkPoint('path', point, size);
    const x = point.x | 0;
    const y = point.y | 0;
    if (x !== point.x || y !== point.y || (x | y) < 0 || x >= width || y >= height)
      checkPoint('path', point, size);
    if (index < 2 || x - lastX !== stepX || y - lastY !== stepY) end += 2;
    stepX = x - lastX;
    stepY = y - lastY;
    pairs[end - 2] = lastX = x;
    pairs[end - 1] = lastY = y;
  }
  return end / 2;
}

export function smoothInCore(
  owner: Size & { finder: Finder },
  path: readonly Point[],
  size: number,
): Point[] {
  const count = core().smooth(owner.finder, writeCorners(path, owner, openPathBox(path.length)), size);
  if (count < 0) throw new MazeError('blocked-path');
  return readPoints(openPathBox(count), count);
}

export const readHeuristic = (number: number): Heuristic => OPTION_VALUES.heuristic[number];

export function edgesOf({ x, y, width, height }: Area): Edges {
  return { left: x, top: y, right: x + width - 1, bottom: y + height - 1 };
}

export function readPoints(pairs: Int32Array, count = pairs.length / 2): Point[] {
  const points: Point[] = [];
  for (let at = 0; at < 2 * count; at += 2) points.push({ x: pairs[at], y: pairs[at + 1] });
  return points;
}

function readRows<Kind>(numbers: Float64Array, kinds: Kind[]): (Omit<StepEvent, 'kind'> & { kind: Kind })[] {
  const rows = [];
  for (let at = 0; at < numbers.length; at += COLUMN.count) {
    rows.push({
      kind: kinds[numbers[at + COLUMN.kind]],
      side: ENUMS.side[numbers[at + COLUMN.side]],
      node: numbers[at + COLUMN.node] as NodeId,
      from: numbers[at + COLUMN.from] as NodeId,
      g: numbers[at + COLUMN.g],
      h: numbers[at + COLUMN.h],
      f: numbers[at + COLUMN.f],
      oldG: numbers[at + COLUMN.oldG],
      path: numbers[at + COLUMN.path],
    });
  }
  return rows;
}

export const readEvents = (numbers: Float64Array): StepEvent[] => readRows(numbers, ENUMS.event);

export function readNodes(numbers: Float64Array): SeenNode[] {
  return readRows(numbers, ENUMS.state).map(({ node, side, kind, g, h, f, from }) => {
    return { node, side, state: kind, g, h, f, parent: from === node ? undefined : from };
  });
}

/** Brings a line up to date with a RouteChange. */
export function applyChange<Corner>(
  line: Corner[],
  change: Int32Array,
  cornerOf: (node: NodeId) => Corner,
): void {
  line.length = change[change.length - 1];
  for (const node of change.subarray(0, -1)) line.push(cornerOf(node as NodeId));
}

export const readStatus = (number: number): Result['status'] => ENUMS.status[number];

/** Brings `lines` up to date: the forward route, the backward one and the abstract one. */
export function readRoutes(
  { forward, backward, abstract, meeting }: RouteLists,
  lines: Point[][],
): TracedRoutes {
  [forward, backward, abstract].forEach((change, index) => {
    applyChange(lines[index], change, cellOf);
  });
  const soFar = lines.slice(0, 2).filter((line) => line.length > 0);
  return { soFar, abstract: lines[2], meeting: Array.from(meeting, cellOf)[0] };
}

export function readStructure(lists: StructureLists): Structure {
  const corners = readPoints(lists.rectangles);
  const rectangles = Array.from({ length: corners.length / 2 }, (_, index) => {
    const [{ x, y }, far] = [corners[2 * index], corners[2 * index + 1]];
    return { x, y, width: far.x - x + 1, height: far.y - y + 1 };
  });
  return { rectangles, chunkSize: lists.chunkSide, entrances: readPoints(lists.entrances) };
}

function readError({ fault, line, found, expected }: Misreading, linesAbove = 0): MazeError {
  const name = ENUMS.readFault[fault];
  if (name === 'too-large') checkSize(found, expected);
  return new MazeError(name === 'bad-symbol' ? 'bad-tile' : name, {
    line: line + linesAbove,
    found,
    expected,
  });
}

/** Plain text, or else a Moving AI map. */
export function readMazeInCore(text: string, plain: boolean, linesAbove = 0): Maze {
  const read = core().readMaze(new TextEncoder().encode(text), plain);
  if ('fault' in read) throw readError(read, linesAbove);
  const { width, costs } = read;
  const [start] = readPoints(read.start);
  return {
    width,
    height: costs.length / width,
    costs,
    goals: readPoints(read.goals),
    ...(start && { start }),
  };
}

export function readScenariosInCore(text: string) {
  const read = core().readScenarios(new TextEncoder().encode(text));
  if ('fault' in read) throw readError(read);
  return read;
}

type Recipe = {
  kind: (typeof ENUMS.mazeKind)[number];
  width: number;
  height: number;
  seed: number;
  density?: number;
};

/** Fills `costs` and returns the goal. */
export function generateInCore(costs: Uint8Array, { kind, width, height, seed, density = 0 }: Recipe): Point {
  return core().generateInto(costs, ENUMS.mazeKind.indexOf(kind), width, height, seed, density);
}
