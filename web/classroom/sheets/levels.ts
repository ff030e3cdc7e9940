// How large a sheet is. Released seeds depend on every number here.

/** `steps` and `moves` bound the search and its path. Every table has `rows`, more than any search needs. */
export const LEVELS = {
  easy: { width: 6, height: 4, steps: [9, 11], moves: [4, 7], rows: 16 },
  medium: { width: 7, height: 5, steps: [13, 15], moves: [5, 10], rows: 20 },
  hard: { width: 8, height: 6, steps: [17, 20], moves: [6, 13], rows: 22 },
} as const;

export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

/** The nodes stand in a lattice. Iterative deepening takes them again and again, and so has `roundSteps`. */
export const GRAPH_LEVELS = {
  easy: { width: 3, height: 2, steps: [5, 6], roundSteps: [7, 10], rows: 12 },
  medium: { width: 3, height: 3, steps: [7, 8], roundSteps: [11, 14], rows: 16 },
  hard: { width: 4, height: 3, steps: [9, 11], roundSteps: [15, 17], rows: 19 },
} as const;
