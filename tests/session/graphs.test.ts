import { beforeAll, describe, expect, test } from 'vitest';
import { Breaker } from '../../web/features/breaker/breaker.js';
import { loadAllFeatures } from '../../web/features/features.js';
import { Walker } from '../../web/features/walker/walker.js';
import { parseGraph } from '../../web/formats/graph/read.js';
import { init, parseMaze } from '../../web/index.js';
import { LANGUAGES } from '../../web/language/catalogue.js';
import { loadLanguage } from '../../web/language/lazy.js';
import { plainSentence, sentenceParts } from '../../web/language/stress.js';
import { seededRandom } from '../../web/model/random.js';
import { tellStep } from '../../web/session/narration.js';
import { Session } from '../../web/session/session.js';
import { verdictOf } from '../../web/session/verdict.js';
import CASES from '../fixtures/graphs.json';
import { costsToGoal, randomGraph } from '../graph/oracle.js';
import { figureOf, figureOfGraph } from './helpers.js';

beforeAll(() => Promise.all([init(), loadAllFeatures(), ...LANGUAGES.map(loadLanguage)]));

const [ROMANIA, INCONSISTENT] = CASES.map(({ text }) => text);
const ALGORITHMS = ['astar', 'dijkstra', 'greedy', 'bfs', 'dfs', 'ids', 'idastar'];
const REVISITS = ['never', 'reopen', 'tree'];

function verdictIn({ runs }, language = 'en') {
  const { headline, reasons } = verdictOf(runs.main.trace, runs.truth(runs.main), {
    language,
    coordinates: 'xy',
  });
  return [headline, ...reasons].map(plainSentence);
}
const verdictOn = (text, options) => verdictIn(figureOfGraph(text, { options }).session);

/** Many ways to each node, and an h that is 0 or exact: admissible, and often inconsistent where it matters. */
function ladderGraph(roll) {
  const names = [...'SABCDEG'];
  const edges = names.flatMap((from, at) =>
    names.slice(at + 1, at + 3).map((to, leap) => ({ from, to, cost: 1 + roll(3 + 6 * leap) })),
  );
  const graph = { nodes: names.map((name) => ({ name, h: 0 })), edges, start: 'S', goals: ['G'] };
  const remaining = costsToGoal(graph);
  for (const node of graph.nodes) node.h = roll(2) * remaining[node.name];
  return graph;
}

function storyAt(figure, step) {
  figure.run((session) => session.goTo(step));
  return figure.story();
}

describe('a session on a graph', () => {
  test.each(CASES)('steps through $name in the right order, both ways', ({ text, searches }) => {
    for (const { query, taken, cost } of searches) {
      const { session, run } = figureOfGraph(text, { options: query });
      const takenAt = (step) => {
        run(() => session.goTo(step));
        const { trace } = session.runs.main;
        return trace.space.nameOf(trace.closed(1)[0].node);
      };
      expect([session.runs.steps, session.pilot.result.cost]).toEqual([taken.length, cost]);
      expect(taken.map((_, step) => takenAt(step + 1))).toEqual(taken);
      expect(taken.map((_, step) => takenAt(taken.length - step)).reverse()).toEqual(taken);
    }
  });

  test("keeps options that are a maze's defaults, and drops a graph's own", () => {
    const setup = (options) => figureOfGraph(ROMANIA, { options }).session.scene.options;
    expect(setup({ revisit: 'never', tieBreak: 'last' })).toEqual({ revisit: 'never', tieBreak: 'last' });
    expect(setup({ revisit: 'reopen', tieBreak: 'name' })).toEqual({});
  });

  test('undoes an edit, and the opening of a graph over a maze', () => {
    const { session, run, heard } = figureOf('S..E');
    run(() => session.open({ graph: parseGraph(INCONSISTENT), options: { revisit: 'never' } }));
    run(() => session.setGraph(parseGraph(`${INCONSISTENT}\nS -> G 2`)));
    const costs = [session.pilot.result.cost];
    for (const way of ['undo', 'undo', 'redo', 'redo']) {
      run(() => session[way]());
      costs.push(session.pilot.result.cost);
    }
    expect(costs).toEqual([2, 9, 3, 9, 2]);
    expect(heard.filter((type) => type === 'edit')).toHaveLength(3);
  });

  test('offers nothing that needs cells', () => {
    const { session, features } = figureOfGraph(
      ROMANIA,
      { options: { algorithm: 'greedy' } },
      { walker: 'walk' },
    );
    const forMazes = features.all.filter((each) => each instanceof Walker || each instanceof Breaker);
    expect([session.view.walker, forMazes.length]).toEqual([false, 0]);
    expect(figureOfGraph(ROMANIA, { options: { algorithm: 'jps' } }).session.error.code).toBe('maze-only');
  });
});

describe('the narration', () => {
  test('tells of reopening, and of a closed node that misses a cheaper way', () => {
    expect(storyAt(figureOfGraph(INCONSISTENT), 3)).toContain(
      'Reopen B: it was closed with g = 4, but the way from A costs only 3.',
    );
    expect(storyAt(figureOfGraph(INCONSISTENT, { options: { revisit: 'never' } }), 3)).toContain(
      'B stays closed with g = 4, although this way costs only 3.',
    );
  });

  test('tells of each round, and of what it leaves out', () => {
    const figure = figureOfGraph(ROMANIA, { options: { algorithm: 'idastar' } });
    expect(storyAt(figure, 1)).toBe(
      'A round begins at Arad, with f = 0 + 366 = 366. It takes nothing whose f is above 366. Left for a later round: Zerind, Sibiu, Timisoara.',
    );
    expect(storyAt(figure, 2)).toMatch(
      /^A round begins at Arad, .* It takes nothing whose f is above 393\. Add Sibiu\./,
    );
  });

  test('keeps costs as they were written', () => {
    expect(figureOfGraph('start: S\ngoal: G\nS -> A 1.125\nA -> G 0.001').story()).toContain('costs 1.126;');
  });

  test('leaves names as text', () => {
    const names = ['<b>a</b>', '{cell}', '</b>$&', '__proto__', '北京'];
    const edges = names.slice(1).map((to, at) => ({ from: names[at], to, cost: 1 }));
    const graph = { nodes: names.map((name) => ({ name, h: 0 })), edges, start: names[0], goals: ['北京'] };
    const { session, run, host } = figureOfGraph(ROMANIA, { graph });
    const stressedAt = (step) => {
      run(() => session.goTo(step));
      return sentenceParts(tellStep(session.runs.main.trace, false, host)[0])[1];
    };
    expect(names.map((_, step) => stressedAt(step + 1))).toEqual(names);
  });

  test('never speaks of cells, walls or mazes, and leaves no blank unfilled', () => {
    const roll = seededRandom(5);
    const session = new Session();
    const said = new Set();
    for (let round = 0; round < 210; round++) {
      const options = { algorithm: ALGORITHMS[round % 7], revisit: REVISITS[round % 3] };
      session.open({ graph: randomGraph(roll), options, view: { neighbours: true } });
      session.work(Infinity);
      const { trace, result } = session.runs.main;
      for (const language of LANGUAGES) {
        if (result.status === 'found')
          for (const sentence of verdictIn(session, language)) said.add(sentence);
        for (const step of [0, 1, 2, 3, 4, 5, Infinity])
          for (const tried of [undefined, 1, 2]) {
            trace.seek(step, tried);
            for (const sentence of tellStep(trace, tried > 0, { language })) said.add(sentence);
          }
      }
    }
    expect(said.size).toBeGreaterThan(500);
    expect(
      [...said].filter((sentence) =>
        /^$|cell|wall|maze|terrain|格|墙|牆|迷|地形|[{}]|NaN|Infinity/i.test(sentence),
      ),
    ).toEqual([]);
  });
});

describe('the verdict', () => {
  const DEAR_SHORTCUT = 'start: S\ngoal: G\nS -> G 10\nS -> A 2\nA -> G 3';

  test('vouches for an admissible h, even an inconsistent one', () => {
    expect(verdictOn(INCONSISTENT, {})).toEqual([
      'Shortest path',
      'h is admissible: it never exceeds the true cost.',
    ]);
  });

  test('names the edge on which h is inconsistent, where no node is reopened', () => {
    expect(verdictOn(INCONSISTENT, { revisit: 'never' })).toEqual([
      'Not the shortest: it costs 1 more than 8 (+12.5%).',
      'Closed nodes: none is reopened, which is safe only if h is consistent, and this h is not.',
      'From A to B the estimate falls by 7, but the edge costs 2. So a node was closed before its cheapest way was found.',
    ]);
  });

  test.each([{}, { revisit: 'never' }, { revisit: 'tree' }, { algorithm: 'idastar' }])(
    'names the node at which h overestimates, under %o',
    (options) => {
      expect(verdictOn(`${DEAR_SHORTCUT}\nh: A 9`, options).slice(1)).toEqual([
        'Heuristic: h is not admissible, as it overestimates at some node.',
        'At A, on the shortest path, it says 9 where only 3 remains.',
      ]);
    },
  );

  test("blames the start's h where it sets the first bound too high", () => {
    expect(verdictOn(`${DEAR_SHORTCUT}\nh: S 12`, { algorithm: 'idastar' }).at(-1)).toBe(
      'At S, on the shortest path, it says 12 where only 5 remains.',
    );
  });

  test.each([
    ['bfs', 'breadth-first search'],
    ['ids', 'iterative deepening'],
  ])('says that the fewest edges, which %s finds, are not the cheapest', (algorithm, name) => {
    expect(verdictOn(ROMANIA, { algorithm })).toEqual([
      'Not the shortest: it costs 32 more than 418 (+7.66%).',
      `Costs: ${name} finds the fewest edges, and those need not cost the least.`,
    ]);
  });

  test('takes no share of a path that is free', () => {
    expect(verdictOn('start: S\ngoal: G\nS -> G 2\nS -> A 0\nA -> G 0', { algorithm: 'bfs' })[0]).toBe(
      'Not the shortest: it costs 2, and another path costs nothing.',
    );
  });

  test('on random graphs every longer path gets a cause, and each flaw is true', () => {
    const roll = seededRandom(9);
    const session = new Session();
    const flaws = { overestimate: 0, inconsistent: 0 };
    for (let round = 0; round < 1200; round++) {
      const graph = round % 5 < 2 ? ladderGraph(roll) : randomGraph(roll);
      const algorithm = ['astar', 'astar', 'idastar', 'ids'][round % 4];
      session.open({ graph, options: { algorithm, revisit: REVISITS[round % 3] } });
      session.work(Infinity);
      const truth = session.runs.truth(session.runs.main);
      if (!truth?.excess) continue;
      const { culprits, flaw } = truth.blame;
      const h = (name) => graph.nodes.find((node) => node.name === name).h;
      expect(culprits).not.toEqual([]);
      if (algorithm === 'astar') expect(flaw).toBeDefined();
      if (flaw) flaws[flaw.kind]++;
      if (flaw?.kind === 'inconsistent') expect(h(flaw.from) - h(flaw.to)).toBeGreaterThan(flaw.cost);
      if (flaw?.kind === 'overestimate') expect(h(flaw.cell)).toBeGreaterThan(costsToGoal(graph)[flaw.cell]);
    }
    expect(Math.min(...Object.values(flaws))).toBeGreaterThan(0);
  });

  test('on a maze, iterative deepening is blamed for what it did', () => {
    const verdict = (rows, options) => verdictIn(figureOf(rows, { options }).session).slice(1);
    expect(verdict('S9E\n...', { algorithm: 'ids' })).toEqual([
      'Terrain: iterative deepening counts moves, but some cells cost more.',
    ]);
    expect(verdict('S.E', { algorithm: 'ids' })).toEqual([
      'Every move costs the same, so the fewest moves cost the least.',
    ]);
    expect(verdict('S.E', { algorithm: 'idastar', heuristic: 'zero' })[0]).toMatch(
      /^Each round raises the bound/,
    );
  });
});

describe('a search that would run for ever', () => {
  const WALLED_OFF = `S......\n${'.......\n'.repeat(4)}......#\n.....#E`;
  const opened = (options) => {
    const session = new Session();
    session.open({ maze: parseMaze(WALLED_OFF), options });
    return session;
  };
  /** A deadline that has passed allows the least work. */
  const PASSED = 0;

  test.each([{ revisit: 'tree' }, { algorithm: 'ids', revisit: 'tree' }])(
    'hands the thread back, and can be cancelled and continued, under %o',
    (options) => {
      const session = opened(options);
      const { workload } = session;
      session.work(PASSED);
      const reached = session.runs.steps;
      expect([workload.task, session.pilot.result]).toEqual(['search', undefined]);
      expect(workload.progress).toBeLessThan(0.02);
      workload.cancel();
      session.work(Infinity);
      expect([workload.pending, session.runs.steps]).toEqual([false, reached]);
      workload.resume();
      session.work(Infinity);
      expect(session.pilot.result.status).toBe('limit');
      expect(tellStep(session.runs.main.trace, false, { language: 'en' })[0]).toMatch(
        /^<b>Stopped<\/b> after [\d,]+ steps/,
      );

      session.goTo(session.runs.steps - 1);
      session.work(PASSED);
      expect(workload.task).toBe('seek');
      expect(session.runs.main.trace.step).toBeLessThan(20_000);
    },
  );

  test('does not hold up a stroke', () => {
    const session = opened({ revisit: 'tree' });
    session.editor.paint([{ x: 3, y: 3 }], false);
    session.work(PASSED);
    expect(session.runs.steps).toBeLessThan(20_000);
  });

  test('is told from a short one, whose result can be read at once', () => {
    const session = new Session();
    session.open({ graph: parseGraph(ROMANIA), options: { algorithm: 'idastar' } });
    session.workload.measureAtOnce();
    expect(session.pilot.result.cost).toBe(418);
  });
});
