/** For everyone alike. The first pass of a turn also pays for memory that is touched for the first time. */
export const PASSES = 2;

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));

/** Milliseconds, and what the work returned. */
export function timed(work) {
  const began = performance.now();
  const value = work();
  return { ms: performance.now() - began, value };
}

export const fastestOf = (rounds, work) => Math.min(...Array.from({ length: rounds }, () => timed(work).ms));

/** Judges rounds of `{ ms, cost, expanded }`, one for each query, by the fastest round. */
export function summarise(rounds, queries) {
  const [answers] = rounds;
  const isWrong = ({ length, tolerance }, at) =>
    rounds.some((round) => !(Math.abs(round[at].cost - length) <= tolerance));
  return {
    ms: Math.min(...rounds.map((round) => mean(round.map(({ ms }) => ms)))),
    wrong: queries.filter(isWrong).length / queries.length,
    excess: mean(answers.map(({ cost }, at) => cost / queries[at].length - 1)),
    expanded: mean(answers.map(({ expanded }) => expanded)),
  };
}

/**
 * Runs a contender over a map's queries. `prepare` is its set-up; `before` and `judge` are per query,
 * and are not timed.
 */
export function measure({ prepare }, { maze, queries }) {
  const { ms: setUpMs, value: solver } = timed(() => prepare(maze));
  const runOne = (query) => {
    const state = solver.before?.();
    return timed(() => solver.solve(query, state));
  };
  // Judging comes last, so that its garbage is not collected on the clock.
  const results = Array.from({ length: PASSES }, () => queries.map(runOne)).map((round) =>
    round.map(({ ms, value }, at) => ({ ms, ...solver.judge(value, queries[at]) })),
  );
  solver.dispose?.();
  return { setUpMs, ...summarise(results, queries) };
}

/**
 * Each runner's fastest result on each map. They take turns a map at a time, and a map's turns lie far
 * apart, so that a slow spell of the machine favours nobody.
 */
export function bestOfTurns(turns, runners, suite) {
  const results = Object.fromEntries(Object.keys(runners).map((name) => [name, []]));
  for (let turn = 0; turn < turns; turn++) {
    for (const [at, map] of suite.entries()) {
      for (const [name, run] of Object.entries(runners)) {
        const [latest, best = latest] = [run(map), results[name][at]];
        results[name][at] = {
          ...latest,
          ms: Math.min(latest.ms, best.ms),
          setUpMs: Math.min(latest.setUpMs, best.setUpMs),
          wrong: Math.max(latest.wrong, best.wrong),
        };
      }
    }
  }
  return results;
}

const RACE_TURNS = 2;

/** Each contender's fastest pass on each map, after the same warm-up, turns and passes as every other. */
export function race(library, contenders, suite) {
  for (const contender of Object.values(contenders)) warmUp(contender, library);
  const afterCollecting = (contender) => (map) => {
    globalThis.gc();
    return measure(contender, map);
  };
  const runners = Object.entries(contenders).map(([name, contender]) => [name, afterCollecting(contender)]);
  return bestOfTurns(RACE_TURNS, Object.fromEntries(runners), suite);
}

const WARM_UP_MS = 1500;

/** Lets the engine optimise a contender's code, on a maze that is not one of those measured. */
export function warmUp({ prepare }, library) {
  const maze = library.generateMaze({ kind: 'rooms', width: 80, height: 80 });
  const free = [...maze.costs.keys()].filter((cell) => maze.costs[cell]);
  const pointAt = (at) => ({ x: free[at % free.length] % 80, y: Math.floor(free[at % free.length] / 80) });
  const solver = prepare(maze);
  for (let at = 1, began = performance.now(); performance.now() - began < WARM_UP_MS; at++) {
    solver.solve({ start: pointAt(at * 131), goal: pointAt(at * 977) }, solver.before?.());
  }
  solver.dispose?.();
}
