// A game's rules as the manual words them, and a search that shares no code with the core.

const STEPS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

export const nameOf = ({ x, y }) => `${x},${y}`;
const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
export const isStep = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;

/** A maze and its set moves, edited in step with a finder. */
export class Level {
  moves = new Map<string, Map<string, { to; cost: number }>>();

  constructor(
    readonly maze,
    readonly finder,
  ) {}

  setCost(at, value) {
    this.finder.setCost(at.x, at.y, value);
    this.maze.costs[at.y * this.maze.width + at.x] = value;
  }

  setMove(from, to, cost) {
    this.finder.setMove(from, to, cost);
    const own = this.moves.get(nameOf(from)) ?? new Map();
    this.moves.set(nameOf(from), own);
    if (cost === null) own.delete(nameOf(to));
    else own.set(nameOf(to), { to, cost });
  }

  get cells() {
    const { width, costs } = this.maze;
    return Array.from(costs, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
  }
}

/** The level as one query finds it. */
export function ruled(level: Level, query) {
  const { width, height, costs } = level.maze;
  const { size = 1, prices = {}, diagonal = 'never', costModel = 'exact', turnCost = 0, start } = query;
  const square = Array.from({ length: size * size }, (_, at) => ({ x: at % size, y: Math.floor(at / size) }));
  const under = (at) => square.map((offset) => plus(at, offset));
  const own = start ? under(start).map(nameOf) : [];
  const blocked = new Set((query.blocked ?? []).map(nameOf).filter((name) => !own.includes(name)));
  const priceOfCell = (at) => {
    if (at.x < 0 || at.y < 0 || at.x >= width || at.y >= height || blocked.has(nameOf(at))) return Infinity;
    const value = costs[at.y * width + at.x];
    return prices[value] ?? (value || Infinity);
  };
  const priceAt = (at) => Math.max(...under(at).map(priceOfCell));
  const setCost = (from, to) => level.moves.get(nameOf(from))?.get(nameOf(to))?.cost;
  const isForbidden = (from, step) => under(from).some((at) => setCost(at, plus(at, step)) === Infinity);

  function moveCost(from, to) {
    const step = { x: to.x - from.x, y: to.y - from.y };
    if (priceAt(from) === Infinity || priceAt(to) === Infinity) return Infinity;
    if (isStep(from, to) && isForbidden(from, step)) return Infinity;
    if (setCost(from, to) !== undefined || !isStep(from, to)) return setCost(from, to) ?? Infinity;
    const [straight, slanted] = { exact: [1, Math.SQRT2], textbook: [10, 14], moves: [1, 1] }[costModel];
    if (step.x === 0 || step.y === 0) return straight * priceAt(to);
    const [across, down] = [
      { x: step.x, y: 0 },
      { x: 0, y: step.y },
    ];
    const isOpen = ([first, second]) =>
      priceAt(plus(from, first)) < Infinity &&
      !isForbidden(from, first) &&
      !isForbidden(plus(from, first), second);
    const sides = [
      [across, down],
      [down, across],
    ].filter(isOpen).length;
    const needed = { never: 3, 'no-corners': 2, 'one-corner': 1, always: 0 }[diagonal];
    return sides >= needed ? slanted * priceAt(to) : Infinity;
  }

  /** A portal is no turn, and keeps the heading. */
  function after(state, to) {
    const heading =
      turnCost && isStep(state.at, to) ? `${to.x - state.at.x},${to.y - state.at.y}` : state.heading;
    const turn = state.heading && heading !== state.heading ? turnCost : 0;
    return { at: to, heading, cost: state.cost + moveCost(state.at, to) + turn };
  }

  /** The least cost of each cell that can be reached, by its name. */
  function costsFrom(source) {
    const [least, settled] = [new Map<string, number>(), new Set()];
    const open = priceAt(source) < Infinity ? [{ at: source, heading: '', cost: 0 }] : [];
    while (open.length > 0) {
      const state = open.sort((a, b) => b.cost - a.cost).pop();
      const name = nameOf(state.at);
      if (settled.has(`${name} ${state.heading}`)) continue;
      settled.add(`${name} ${state.heading}`);
      if (!least.has(name)) least.set(name, state.cost);
      const portals = [...(level.moves.get(name)?.values() ?? [])].map(({ to }) => to);
      for (const to of [...STEPS.map((step) => plus(state.at, step)), ...portals]) {
        const next = after(state, to);
        if (next.cost < Infinity && !settled.has(`${nameOf(to)} ${next.heading}`)) open.push(next);
      }
    }
    return least;
  }

  const costOfPath = (path) => path.slice(1).reduce(after, { at: path[0], heading: '', cost: 0 }).cost;
  return { isFree: (at) => priceAt(at) < Infinity, moveCost, costsFrom, costOfPath };
}
