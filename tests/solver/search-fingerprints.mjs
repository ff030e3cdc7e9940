// Hashes of what a build of the library does on seeded mazes. search-released.json holds those of the first
// release, so nothing here may change: add new cases in a file of their own.
import { createHash } from 'node:crypto';

const KINDS = ['random', 'backtracker', 'prim', 'division', 'rooms', 'caves', 'warehouse'];
const ALGORITHMS = 'astar dijkstra bfs dfs greedy jps bidirectional rsr hpa dstar-lite'.split(' ');
const DIAGONALS = ['never', 'no-corners', 'one-corner', 'always'];
const SETTINGS = [
  // Most algorithms refuse most settings, so the plain one comes often.
  ...Array(8).fill({}),
  ...['manhattan', 'octile', 'chebyshev', 'euclidean', 'zero'].map((heuristic) => ({ heuristic })),
  ...[0, 0.5, 2].map((weight) => ({ weight })),
  ...['first', 'closest', 'straight'].map((tieBreak) => ({ tieBreak })),
  ...['g-is-distance', 'no-reparent', 'stop-on-sight'].map((mistake) => ({ mistakes: [mistake] })),
  { heuristic: 'euclidean', weight: 1.5, tieBreak: 'first' },
  { tieBreak: 'closest', mistakes: ['g-is-distance', 'no-reparent', 'stop-on-sight'] },
];

function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Every setting under every movement rule, with and without terrain, on a maze of its own. */
export function* cases(library, algorithm) {
  const roll = seeded(20);
  for (const setting of SETTINGS) {
    for (let rules = 0; rules < 8; rules++) {
      const side = roll(16) === 0 ? 36 : 14;
      const [width, height] = [5 + roll(side), 5 + roll(side)];
      const maze = library.generateMaze({ kind: KINDS[roll(7)], width, height, seed: roll(1000) });
      const anywhere = () => ({ x: roll(width), y: roll(height) });
      if (rules >= 4) maze.costs = maze.costs.map((cost) => (cost && roll(4) === 0 ? 1 + roll(9) : cost));
      if (roll(3) === 0) maze.start = anywhere();
      if (roll(4) === 0) maze.goals = [anywhere()];
      while (roll(4) === 0) maze.goals.push(anywhere());
      const query = {
        algorithm,
        ...setting,
        diagonal: DIAGONALS[rules % 4],
        costModel: roll(2) ? 'exact' : 'textbook',
        nearest: roll(3) === 0,
      };
      const edits = Array.from({ length: 6 }, () => ({ ...anywhere(), cost: roll(2) }));
      yield { maze, query, edits };
    }
  }
}

function fingerprint(library, algorithm) {
  const hashes = { order: createHash('sha256'), results: createHash('sha256') };
  const note = (name, value) => hashes[name].update(JSON.stringify(value));
  const noteResult = ({ status, cost, path, waypoints, expanded, guaranteed }) =>
    note('results', [status, cost, path, waypoints, expanded, guaranteed]);
  let steps = 0;
  for (const { maze, query, edits } of cases(library, algorithm)) {
    const finder = new library.Pathfinder(maze);
    try {
      const plan = algorithm === 'dstar-lite' ? finder.replanner(query) : undefined;
      for (const round of [[], edits]) {
        for (const { x, y, cost } of round) finder.setCost(x, y, cost);
        noteResult(finder.solve(query));
        if (plan) noteResult(plan.solve());
        for (const search = finder.search(query); !search.done; steps++) {
          for (const { x, y, g, h, f } of search.open(1)) note('order', [x, y, g, h, f]);
          search.seek(search.step + 1);
        }
      }
    } catch (error) {
      if (!(error instanceof library.MazeError)) throw error;
      note('results', error.code);
    }
    finder.dispose();
  }
  return { steps, order: hashes.order.digest('hex'), results: hashes.results.digest('hex') };
}

export const fingerprints = (library) =>
  Object.fromEntries(ALGORITHMS.map((algorithm) => [algorithm, fingerprint(library, algorithm)]));
