// HPA* beside A* on terrain: how much its paths cost, and how long they take.
import { queriesOn, terrainMaps } from '../terrain-maps.mjs';
import { figure, percent, printTable, times } from './report.mjs';
import { mean, timed } from './timing.mjs';

const [SIDE, QUERIES, TURNS] = [512, 90, 3];

export function terrain({ library, verdicts }) {
  const rows = Object.entries(terrainMaps(SIDE, 26)).map(([name, maze]) => {
    const finder = new library.Pathfinder(maze);
    const queries = queriesOn(maze, QUERIES, 26).map((query) => ({ ...query, diagonal: 'no-corners' }));
    const setUp = timed(() => finder.solve({ ...queries[0], algorithm: 'hpa' })).ms;
    const pass = (algorithm) =>
      timed(() => queries.map((query) => finder.solve({ ...query, algorithm }).cost));
    const turns = Array.from({ length: TURNS }, () => ['astar', 'hpa'].map(pass));
    finder.dispose();
    const [astar, hpa] = [0, 1].map((at) => Math.min(...turns.map((turn) => turn[at].ms)) / QUERIES);
    const [shortest, found] = turns[0].map(({ value }) => value);
    const excess = shortest.flatMap((cost, at) => (cost > 0 && cost < Infinity ? found[at] / cost - 1 : []));
    verdicts.atMost(`HPA*'s mean excess: ${name}`, 0.05, mean(excess), percent);
    verdicts.atMost(`HPA*'s worst excess: ${name}`, 0.3, Math.max(...excess), percent);
    verdicts.atLeast(`HPA* over A*: ${name}`, 1, astar / hpa);
    return [
      name,
      figure(astar),
      figure(hpa),
      times(astar / hpa),
      percent(mean(excess)),
      percent(Math.max(...excess)),
      figure(setUp),
    ];
  });
  printTable(
    'Terrain, 512×512',
    ['', 'A*, ms', 'HPA*, ms', 'faster by', 'mean excess', 'worst', 'set-up, ms'],
    rows,
  );
}
