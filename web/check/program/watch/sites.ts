// Where a demo holds its maze: which of the values that it was seen to bind are the grid, the ends and the size.
import type { ArgumentSlot } from '../call/slots.js';
import type { EndMarks } from '../outline/marks.js';
import { isPriceName, type ParameterRole, rolesOf } from '../outline/roles.js';
import type { GridMark, Seen, Shape } from '../wire.js';

/** A site as the search began, and as it was `first` bound. `isUsed` if the search takes it or names it. */
export type Held = Seen & { first: Shape; isParameter: boolean; isUsed: boolean };
type Of<Kind extends Shape['kind']> = Held & { shape: Extract<Shape, { kind: Kind }> };

/** The slots that put a maze into the demo, and the role of each site that then holds a part of it. */
export type Placing = {
  sites: ArgumentSlot[];
  roles: Map<string, ParameterRole>;
  table?: GridMark[][];
  endMarks?: EndMarks;
};

const ofKind = <Kind extends Shape['kind']>(held: Held[], kind: Kind) =>
  held.filter((each): each is Of<Kind> => each.shape.kind === kind);
const isNamed = ({ name }: Seen, role: ParameterRole) => rolesOf(name)[0] === role;
const contentOf = (shape: Shape) => JSON.stringify({ ...shape, form: undefined });
const sizeOf = (shape: Shape) =>
  shape.kind === 'table' ? `${shape.rows.length} ${shape.rows[0].length}` : '';
const hasWalls = ({ shape }: Of<'table'>) => new Set(shape.rows.flat()).size > 1;
const isMoves = (rows: GridMark[][]) =>
  rows.length <= 9 &&
  rows[0].length <= 3 &&
  rows.every((row) => row.slice(0, 2).every((step) => Math.abs(Number(step)) <= 1)) &&
  rows.some(([first]) => first === -1);

/** The values that could be the maze: those that the search takes first, and then in the order that they were bound. */
export function mazesIn(held: Held[]): (Of<'table'> | Of<'points'>)[] {
  const tables = ofKind(held, 'table').filter(
    (each) =>
      !isMoves(each.shape.rows) && !isNamed(each, 'estimates') && (hasWalls(each) || isNamed(each, 'grid')),
  );
  const walls = ofKind(held, 'points').filter(
    (each) =>
      !isMoves(each.shape.pairs) && (isNamed(each, 'walls') || (tables.length === 0 && each.isParameter)),
  );
  const rank = ({ isParameter, name }: Held) => Number(isParameter) - Number(isPriceName(name)) / 2;
  const found = [...tables, ...walls].sort((a, b) => rank(b) - rank(a));
  return found.filter(
    ({ shape }, at) => found.findIndex((each) => contentOf(each.shape) === contentOf(shape)) === at,
  );
}

/** The sites of each copy of the maze: it is put in where the copy is first whole, and put back at those that follow. */
function mazeSites(held: Held[], maze: Of<'table'> | Of<'points'>, role: ParameterRole): ArgumentSlot[] {
  const isBlank = maze.shape.kind === 'table' && !hasWalls(maze as Of<'table'>);
  const copies = held.filter((each) =>
    isBlank ? each.identity === maze.identity : contentOf(each.shape) === contentOf(maze.shape),
  );
  return [...new Set(copies.map(({ identity }) => identity))].flatMap((identity) => {
    const sites = copies.filter((each) => each.identity === identity);
    // A blank that the demo fills in will do, if the search reads that very table or list, and nothing made from it.
    const isUsed = sites.some((each) => each.isUsed);
    const isWhole = ({ first, shape }: Held) =>
      contentOf(first) === contentOf(shape) || (isUsed && sizeOf(first) === sizeOf(shape));
    const from = sites.findIndex(isWhole);
    return (from < 0 ? [] : sites.slice(from)).map(
      ({ site: name, shape }, at): ArgumentSlot =>
        at === 0 ? { name, role, form: 'form' in shape ? shape.form : undefined } : { name, value: null },
    );
  });
}

/** A table of prices that the search reads beside the maze. One that is all alike, and not passed to it, is for g. */
function priceSites(held: Held[], maze: Of<'table'> | Of<'points'>): ArgumentSlot[] {
  const isRead = held.some((each) => each.identity === maze.identity && each.isUsed);
  const prices = ofKind(held, 'table').find(
    (each) =>
      each.isUsed &&
      isPriceName(each.name) &&
      contentOf(each.shape) !== contentOf(maze.shape) &&
      (maze.shape.kind === 'points' || sizeOf(each.shape) === sizeOf(maze.shape)) &&
      each.shape.rows.flat().every((price) => typeof price === 'number' && price < 1000) &&
      each.shape.rows.flat().filter((price) => Number(price) > 0).length > each.shape.rows.length &&
      (each.isParameter || hasWalls(each)),
  );
  return isRead && prices ? mazeSites(held, prices, 'prices') : [];
}

/** The start and the goal: those that the search uses, by their names or else in their order. */
function endsIn(held: Held[]): (Of<'point'> | undefined)[] {
  const points = ofKind(held, 'point').filter((each) => !isNamed(each, 'shape') && !isNamed(each, 'size'));
  const near = [...points.filter((each) => each.isParameter), ...points.filter((each) => each.isUsed)];
  const [start, goal] = (['start', 'goal'] as const).map((role) =>
    [...near, ...points].find((each) => isNamed(each, role)),
  );
  const spare = near.filter(
    (each, at) => near.findIndex(({ identity }) => identity === each.identity) === at,
  );
  const unnamed = spare.filter(({ identity }) => identity !== start?.identity && identity !== goal?.identity);
  if (!start && !goal && unnamed.length !== 2) return [];
  return [start ?? unnamed.shift(), goal ?? unnamed.shift()];
}

function endSites(held: Held[], end: Of<'point'>, role: 'start' | 'goal', other?: Held): ArgumentSlot[] {
  const otherRole = role === 'start' ? 'goal' : 'start';
  const same = ofKind(held, 'point').filter((each) => {
    const isThat =
      each.identity === end.identity && end.identity !== other?.identity && !isNamed(each, otherRole);
    return (
      each.site === end.site ||
      isThat ||
      (isNamed(each, role) && `${each.shape.pair}` === `${end.shape.pair}`)
    );
  });
  // An object is best made by the demo, from a plain pair.
  const plain = same.filter(({ shape }) => shape.form !== 'object');
  return (plain.length > 0 ? plain : same).map(({ site, shape }) => ({ name: site, role, form: shape.form }));
}

/** The numbers, and the pairs of them, that are written out and whose names make them a side or an end's coordinate. */
function numberSites(held: Held[], sides: number[] | undefined, hasEnds: boolean): ArgumentSlot[] {
  const isSide = (value: GridMark) => !sides || sides.includes(value as number);
  const numbers = ofKind(held, 'mark').flatMap(
    ({ site, name, shape, written, isParameter, isUsed }): ArgumentSlot[] => {
      if (!written || !Number.isInteger(shape.value)) return [];
      const role = rolesOf(name).find((each) => {
        if (/^(width|height|size)$/.test(each)) return isSide(shape.value) && (!!sides || isUsed);
        return (
          /^(start|goal)\d/.test(each) &&
          (isParameter || name.length > 2 || (isUsed && !hasEnds && name.length > 1))
        );
      });
      return role ? [{ name: site, role }] : [];
    },
  );
  const shapes = ofKind(held, 'point').filter(
    ({ name, shape, written }) => written && rolesOf(name).includes('shape') && shape.pair.every(isSide),
  );
  return [
    ...numbers,
    ...shapes.map(({ site, shape }): ArgumentSlot => ({ name: site, role: 'shape', form: shape.form })),
  ];
}

/** The marks that lie under the ends and nowhere else, in either order of coordinates. */
function endMarksIn(rows: GridMark[][], ends: (Of<'point'> | undefined)[]): EndMarks | undefined {
  const isSingle = (mark?: GridMark) => rows.flat().filter((each) => each === mark).length === 1;
  for (const [down, across] of [
    [0, 1],
    [1, 0],
  ]) {
    const [start, goal] = ends.map((end) => end && rows[end.shape.pair[down]]?.[end.shape.pair[across]]);
    if (goal !== undefined && isSingle(goal)) return [isSingle(start) ? start : undefined, goal];
  }
  return undefined;
}

/** None, if the search would still read a part of the demo's own maze. */
export function placingsOf(held: Held[], maze: Of<'table'> | Of<'points'>): Placing[] {
  const table = maze.shape.kind === 'table' ? maze.shape.rows : undefined;
  const role = table ? 'grid' : 'walls';
  const ofMaze = mazeSites(held, maze, role);
  const ofPrices = priceSites(held, maze);
  const [start, goal] = endsIn(held);
  const estimates = ofKind(held, 'table').filter((each) => each.written && isNamed(each, 'estimates'));
  const sites: ArgumentSlot[] = [
    ...ofMaze,
    ...ofPrices,
    ...(start ? endSites(held, start, 'start', goal) : []),
    ...(goal ? endSites(held, goal, 'goal', start) : []),
    ...numberSites(held, table && [table.length, table[0].length], !!start),
    ...estimates
      .filter(isSpelledOut(held))
      .map(({ site }): ArgumentSlot => ({ name: site, role: 'estimates' })),
  ];
  const roles = new Map(
    sites.map(
      (slot) => [slot.name, 'role' in slot ? slot.role : ofPrices.includes(slot) ? 'prices' : role] as const,
    ),
  );
  const others = mazesIn(held).flatMap(({ identity }) => held.filter((each) => each.identity === identity));
  const isStale = (each: Held) => each.isUsed && !roles.has(each.site) && isSpelledOut(held)(each);
  if (ofMaze.length === 0 || others.some(isStale)) return [];
  const isFirst = (slot: ArgumentSlot, at: number) =>
    sites.findIndex(({ name }) => name === slot.name) === at;
  const placing = {
    sites: sites.filter(isFirst),
    roles,
    table,
    endMarks: table && endMarksIn(table, [start, goal]),
  };
  // Ends that are objects may be cells of a grid that the demo makes, which it must then find for itself.
  const plain = placing.sites.filter((slot) => !('form' in slot) || slot.form !== 'object');
  return plain.length < placing.sites.length ? [placing, { ...placing, sites: plain }] : [placing];
}

/** Whether the value was first bound by an assignment that spells it out, so that it does not follow the maze. */
const isSpelledOut = (held: Held[]) => (value: Held) => {
  const { written, site, first, shape } = held[value.identity];
  return written && !site.includes('#') && contentOf(first) === contentOf(shape);
};
