import { goalsOf } from '../../model/maze.js';
import { type Coordinates, VIEW_FIELDS } from '../../model/scene/view.js';
import type { Maze, Point, Query } from '../../model/types.js';
import { checkChoice, checkKeys } from '../../model/validate.js';
import { mazeForUnit, Pathfinder, traceSearch } from '../../solver/pathfinder.js';
import type { GridTrace } from '../../solver/trace/types.js';
import { Moves } from './rules.js';
import type { CheckQuery } from './types.js';

/** What an answer is an answer to, checked. */
export type Question = {
  maze: Maze;
  start: Point;
  goals: readonly Point[];
  /** As it was given: an option that is left out is not the same as its default. */
  query: Query;
  coordinates: Coordinates | undefined;
  /** Their maze is as the unit finds it. */
  moves: Moves;
  finder: Pathfinder;
  /** The query's own search. */
  trace: GridTrace;
};

/** The question lasts as long as `judge` runs. */
export function withQuestion<T>(maze: Maze, given: CheckQuery, judge: (question: Question) => T): T {
  // The finder checks the names; this refuses what is not an object.
  checkKeys(given, Object.keys(given ?? {}));
  const { coordinates, ...query } = given;
  if (coordinates !== undefined) checkChoice('coordinates', coordinates, VIEW_FIELDS.coordinates);
  const finder = new Pathfinder(maze);
  try {
    const trace = traceSearch(finder, query);
    const { x, y } = (query.start ?? maze.start) as Point;
    const goals = query.goal ? [query.goal] : (query.goals ?? goalsOf(maze));
    const moves = new Moves(finder, mazeForUnit(finder, maze, trace.options.size), trace.options);
    return judge({ maze, start: { x, y }, goals, query, coordinates, moves, finder, trace });
  } finally {
    finder.dispose();
  }
}
