// Picks the mazes on which the classic mistakes show, so that a program that gets few mazes gets those.

import type { Maze, Options } from '../../../model/types.js';
import { Pathfinder } from '../../../solver/pathfinder.js';

const EACH = 3;

const MISTAKES: Options[] = [
  { mistakes: ['no-reparent'] },
  { mistakes: ['no-reparent'], heuristic: 'euclidean' },
  { weight: 1.5 },
  { mistakes: ['g-is-distance'] },
  { heuristic: 'squared' },
  { algorithm: 'greedy' },
];

/** Whether a mistake shows depends on the moves and on ties. The first to be asked for are the commonest. */
const FAULTY: Options[] = (['reading', 'first', 'last'] as const).flatMap((tieBreak): Options[] => [
  ...MISTAKES.map((mistake) => ({ ...mistake, tieBreak })),
  ...(['always', 'no-corners'] as const).flatMap((diagonal): Options[] => [
    { diagonal, tieBreak, heuristic: 'manhattan' },
    { diagonal, tieBreak, mistakes: ['no-reparent'] },
    { diagonal, tieBreak, mistakes: ['stop-on-sight'], heuristic: 'zero' },
  ]),
]);

/** Again and again the maze that catches most of the faulty searches that have been caught least. */
export function sharpestOf(mazes: Maze[]): Maze[] {
  const catches = new Map<Maze, number[]>();
  const seen = FAULTY.map(() => 0);
  for (const maze of mazes) {
    const finder = new Pathfinder(maze);
    const best = new Map<Options['diagonal'], number>();
    const caught = [...FAULTY.keys()].filter((at) => {
      const { diagonal } = FAULTY[at];
      if (seen[at] >= 3 * EACH) return false;
      if (!best.has(diagonal)) best.set(diagonal, finder.solve({ diagonal }).cost);
      const least = best.get(diagonal) as number;
      return least < Infinity && finder.solve(FAULTY[at]).cost > least + 1e-6;
    });
    finder.dispose();
    for (const at of caught) seen[at]++;
    if (caught.length > 0) catches.set(maze, caught);
  }
  const times = FAULTY.map(() => 0);
  const worth = (caught: number[]) =>
    caught.reduce((sum, at) => sum + (times[at] < EACH ? 4 ** -times[at] : 0), 0);
  const sharpest: Maze[] = [];
  for (;;) {
    const [[maze, caught = []] = []] = [...catches].sort(([, a], [, b]) => worth(b) - worth(a));
    if (!maze || worth(caught) === 0) return sharpest;
    for (const at of caught) times[at]++;
    catches.delete(maze);
    sharpest.push(maze);
  }
}
