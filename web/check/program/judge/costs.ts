// What a path costs under a program's rules, and which path is cheapest.

import { indexOf, pointAt } from '../../../model/maze.js';
import { COST_MODELS } from '../../../model/options/schema.js';
import type { Maze, Point } from '../../../model/types.js';
import { cheapestPath, type NumberedEdge } from '../../../solver/edge-list.js';
import { solve } from '../../../solver/pathfinder.js';
import { priceAt } from '../../answer/rules.js';
import type { Charge, Conventions, Surcharge, Tariff } from '../types.js';
import { goalOf, same, startOf } from '../ways.js';
import { afterStep, STEPS, stepBetween, type TopologyMoves } from './boards.js';

export type NamedCost = Exclude<Conventions['costModel'], 'other'>;
/** A `tariff` is one that was fitted to the program's answers. It outranks `costModel`. Without a `charge`, mazes have no prices. */
export type Costing = TopologyMoves & { costModel: NamedCost; tariff?: Tariff; charge?: Charge };

export const DIAGONAL_LENGTHS: Record<NamedCost, number> = {
  exact: Math.SQRT2,
  textbook: 1.4,
  moves: 1,
  double: 2,
  'one-and-a-half': 1.5,
};

export const NAMED_COSTS = Object.keys(DIAGONAL_LENGTHS) as NamedCost[];

function eighthsBetween(a: Point, b: Point): number {
  const angle = Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
  return Math.round(Math.abs(angle) / (Math.PI / 4));
}

/** How many times a move pays each surcharge. Between given ends, dearer moves up are the same as dearer ones up and down. */
const TIMES_PAID: Record<Surcharge, (step: Point, before: Point) => number> = {
  turn: (step, before) => Number(!same(step, before)),
  angle: eighthsBetween,
  vertical: (step) => Number(step.x === 0),
};

const chargesTurns = ({ tariff }: Costing) =>
  tariff?.surcharge?.on === 'turn' || tariff?.surcharge?.on === 'angle';

function priceOf(step: Point, before: Point, { costModel, tariff }: Costing): number {
  const length = step.x && step.y ? (tariff?.diagonal ?? DIAGONAL_LENGTHS[costModel]) : 1;
  const surcharge = tariff?.surcharge;
  return surcharge ? length + surcharge.amount * TIMES_PAID[surcharge.on](step, before) : length;
}

/** What a move of some length costs, between cells of these prices. */
const CHARGED: Record<Charge, (length: number, from: number, to: number) => number> = {
  entering: (length, _, to) => length * to,
  leaving: (length, from) => length * from,
  mean: (length, from, to) => (length * (from + to)) / 2,
  added: (length, _, to) => length + to - 1,
};

export const CHARGES = Object.keys(CHARGED) as Charge[];

const charged = (length: number, from: Point, to: Point, { charge }: Costing, maze?: Maze) =>
  charge && maze ? CHARGED[charge](length, priceAt(maze, from), priceAt(maze, to)) : length;

/** Prices count only with a `maze`. */
export function costOf(path: Point[], costing: Costing, maze?: Maze): number {
  const steps = path.slice(1).map((cell, at) => stepBetween(path[at], cell));
  return steps.reduce(
    (sum, step, at) =>
      sum + charged(priceOf(step, steps[at - 1] ?? step, costing), path[at], path[at + 1], costing, maze),
    0,
  );
}

/** Spells the rules out as a graph. Where turns cost, a node is a cell and the heading that it was entered with. */
function cheapestOnGraph(maze: Maze, costing: Costing, start: Point, facing?: Point): Point[] {
  const headings = chargesTurns(costing) ? STEPS.length : 1;
  const nodeOf = (cell: Point, heading: number) => indexOf(maze, cell) * headings + (heading % headings);
  const [source, sink] = [maze.costs.length * headings, maze.costs.length * headings + 1];
  const edges: NumberedEdge[] = [];
  for (const [index, cost] of maze.costs.entries()) {
    const from = pointAt(maze, index);
    for (const [heading, step] of cost ? STEPS.entries() : []) {
      const to = afterStep(maze, from, step, costing);
      for (let before = 0; to && before < headings; before++)
        edges.push([
          nodeOf(from, before),
          nodeOf(to, heading),
          charged(priceOf(step, STEPS[before], costing), from, to, costing, maze),
        ]);
    }
  }
  for (let heading = 0; heading < headings; heading++) {
    if (!facing || same(facing, STEPS[heading])) edges.push([source, nodeOf(start, heading), 0]);
    edges.push([nodeOf(goalOf(maze), heading), sink, 0]);
  }
  const nodes = cheapestPath(sink + 1, edges, source, sink).path;
  return nodes.slice(1, -1).map((node) => pointAt(maze, Math.floor(node / headings)));
}

const known = new WeakMap<Maze, Map<string, Point[]>>();

/**
 * Empty if there is none. Where turns cost, a program may face any way at the start, so its own `path`
 * is only measured against those that set out as it does.
 */
export function shortestPath(maze: Maze, costing: Costing, path: Point[] = []): Point[] {
  const { diagonal, board, tariff, charge = 'entering' } = costing;
  const second = chargesTurns(costing) ? path[1] : undefined;
  const costModel = COST_MODELS.find((model) => model === costing.costModel);
  const find = () => {
    const start = startOf(maze);
    if (second) return [start, ...cheapestOnGraph(maze, costing, second, stepBetween(start, second))];
    // In four directions, every charge has the same cheapest paths.
    const isCores = !board && !tariff && ((costModel && charge === 'entering') || diagonal === 'never');
    return isCores ? solve(maze, { diagonal, costModel }).path : cheapestOnGraph(maze, costing, start);
  };
  const key =
    diagonal +
    costing.costModel +
    charge +
    (board?.name ?? '') +
    (tariff ? JSON.stringify([tariff, second]) : '');
  const paths = known.get(maze) ?? new Map<string, Point[]>();
  const shortest = paths.get(key) ?? find();
  known.set(maze, paths.set(key, shortest));
  return shortest;
}
