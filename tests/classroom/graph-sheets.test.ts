import { describe, expect, test } from 'vitest';
import { readClassAnswers } from '../../web/classroom/marking/answers.js';
import { Marker } from '../../web/classroom/marking/mark.js';
import { filesOf, readSheet } from '../../web/classroom/sheets/files.js';
import { SHEET_NODE_NAMES } from '../../web/classroom/sheets/graphs.js';
import { GRAPH_LEVELS, LEVEL_NAMES } from '../../web/classroom/sheets/levels.js';
import { paperFile } from '../../web/classroom/sheets/paper.js';
import { GRAPH_CHOICES, hasRounds, hasScores } from '../../web/classroom/sheets/rules.js';
import { makeSheets, stepsOf } from '../../web/classroom/sheets/sheets.js';
import { init, inspectHeuristic, solve } from '../../web/index.js';
import { costsToGoal } from '../graph/oracle.js';
import { readGraphPage, traceGraph } from './graph-student.js';
import { pagesOf, wordsOf } from './student.js';

await init();

function setOf(changes = {}) {
  const homework = {
    kind: 'graph',
    count: 3,
    seed: 1,
    level: 'medium',
    coordinates: 'xy',
    options: {},
    ...changes,
  };
  return { ...homework, language: 'en', sheets: [...makeSheets(homework)] };
}

const everyRule = GRAPH_CHOICES.algorithm.flatMap((algorithm) =>
  (hasRounds({ algorithm }) ? ['tree'] : GRAPH_CHOICES.revisit).flatMap((revisit) =>
    (hasScores({ algorithm }) ? GRAPH_CHOICES.tieBreak : ['name']).map((tieBreak) => ({
      algorithm,
      revisit,
      tieBreak,
    })),
  ),
);

test.each(everyRule)(
  'under %j, the printed page leads to the answer that is marked right, and to the key',
  (options) => {
    for (const level of LEVEL_NAMES) {
      const set = setOf({ count: 2, seed: everyRule.indexOf(options), level, options });
      const files = filesOf(set);
      for (const [index, page] of pagesOf(files.get('sheets.html')).entries()) {
        const { steps, firstSeen } = traceGraph(readGraphPage(page));
        const sheet = readSheet(files.get(`${index + 1}.json`));
        const answer = { name: '', sheet: '1', steps: steps.map(({ name }) => name).join(', ') };
        expect(new Marker(new Map([[1, sheet]]), 'en').mark(answer).why).toBe('Every step is right.');
        expect(steps.length).toBeLessThan(GRAPH_LEVELS[level].rows);

        const key = pagesOf(files.get('key.html'))[index];
        const rows = [...key.matchAll(/<tr><td>.*?<\/tr>/g)].map(([row]) =>
          wordsOf(row)
            .match(/[A-Z–]/g)
            .slice(0, 2),
        );
        expect(rows).toEqual(steps.map(({ name, way }) => [name, way.at(-2) ?? '–']));
        const { way, g } = steps.at(-1);
        expect(wordsOf(key)).toContain(`Path ${way.join(' → ')} Cost ${g} `);

        // A cheaper way comes late: the search finds it if it can, and else ends on the dearer one.
        const cheapest = costsToGoal(sheet.graph).S;
        const along = (name) =>
          steps.findLast((step) => step.name === name && way.join().startsWith(step.way.join())).g;
        if (['astar', 'dijkstra', 'idastar'].includes(options.algorithm))
          expect([g, way.slice(1).some((name) => along(name) < firstSeen.get(name))]).toEqual([
            cheapest,
            true,
          ]);
        else expect(g).toBeGreaterThan(cheapest);
        expect(steps.length).toBeGreaterThan(way.length);
      }
    }
  },
);

test('h is admissible, and consistent where closed nodes stay closed', () => {
  for (const { graph } of setOf({ count: 10 }).sheets) expect(inspectHeuristic(graph).admissible).toBe(true);
  for (const { graph } of setOf({ count: 10, options: { revisit: 'never' } }).sheets)
    expect(inspectHeuristic(graph).consistent).toBe(true);
});

test('a sheet gives nothing away, and the key says how to make it again', () => {
  const set = setOf({ seed: 987654 });
  expect(paperFile(set, 'sheets')).not.toMatch(/987654|<td>[A-Z]|→/);
  expect(paperFile(set, 'key')).toContain(
    '--kind graph --count 3 --seed 987654 --level medium --tie-break name --revisit reopen',
  );
});

test('a seed keeps its graphs, whatever the count', () => {
  expect(setOf({ count: 5 }).sheets.slice(0, 3)).toEqual(setOf().sheets);
  const third = (changes) => {
    const { nodes, edges } = setOf(changes).sheets[2].graph;
    return [
      ...nodes.map(({ name, h }) => name + h),
      '|',
      ...edges.map(({ from, to, cost }) => from + to + cost),
    ].join(' ');
  };
  // Teachers mark by making a set again, so these must never change.
  expect([
    third({}),
    third({ level: 'easy', seed: 2026, options: { revisit: 'never' } }),
    third({ level: 'easy', seed: 3, options: { algorithm: 'greedy' } }),
    third({ seed: 4, options: { algorithm: 'bfs' } }),
    third({ level: 'hard', seed: 0, options: { algorithm: 'idastar' } }),
  ]).toEqual([
    'B14 D11 G0 J9 M22 N14 P4 S21 T18 | BP7 DJ6 DN3 DP4 GP7 JM9 MN8 MS7 NT7',
    'G0 L4 M2 P5 S6 T2 | GL8 GM2 GT4 LM3 LP2 LT2 PS2',
    'B8 G0 L4 M7 P2 S8 | BL1 BM3 BP6 BS2 GP5 LS6 MP4 MS6',
    'C0 D0 E0 G0 K0 N0 P0 S0 T0 | CD3 CE3 CN8 CP1 CS3 DE1 DG5 DN3 EG7 EP4 KP2 NS1 ST4',
    'A10 B6 C8 D5 E12 G0 K12 L3 P3 R17 S13 T6 | AK7 AP9 BC2 BD4 BE3 BK6 BS2 CD4 CE5 DL4 DP9 ER3 ES1 GL5 GP3 LP1 LT7 RT8',
  ]);
});

test.each([
  [{ algorithm: 'jps' }, /algorithm jps.*ids, idastar/],
  [{ algorithm: 'ids', revisit: 'reopen' }, /revisit reopen.*tree/],
  [{ tieBreak: 'reading' }, /tie-break reading/],
  [{ weight: 2 }, /option weight/],
  [{ diagonal: 'always' }, /option diagonal/],
  [{ algorithm: 'bfs', tieBreak: 'first' }, /bfs/],
])('%j is refused', (options, message) => {
  expect(() => setOf({ options })).toThrow(message);
});

describe('marking', () => {
  const { sheets } = setOf();
  const marker = new Marker(new Map(sheets.map((sheet, index) => [index + 1, sheet])), 'en');
  const steps = stepsOf(sheets[0]);
  const marksOf = (text) =>
    readClassAnswers(text, {}, SHEET_NODE_NAMES).answers.map((answer) => marker.mark(answer));

  test.each([
    `name,sheet,steps\nAnn,1,${steps}`,
    `name,sheet,steps\nAnn,1,"${steps}"`,
    `Ann,1,${steps}`,
    `Ann\t1\t${steps.join('')}`,
    `name,steps,sheet,class\nAnn,${steps},1,A`,
    `name,sheet,steps,class\nAnn,1,${steps},A`,
    `name,sheet,steps,path,cost\nAnn,1,${steps.join(' ')},S,A,G,9`,
    `姓名;题号;步骤\nAnn;1;${steps.map((name) => `${name}(1,3)`).join(';')}`,
    `name,sheet,${steps.map((_, at) => `Step ${at + 1}`)}\nAnn,1,${steps}`,
  ])('%j is right', (text) => {
    expect(marksOf(text)).toMatchObject([{ name: 'Ann', verdict: 'right' }]);
  });

  test('names the cause of a wrong answer, and accuses none that it cannot read', () => {
    const { path } = solve(sheets[0].graph, sheets[0].options);
    const answers = [path.join(' '), `S ${steps[2]}`, 'S Q', ''].map((each) => `x,1,${each},`);
    const marks = marksOf(['name,sheet,steps,path', ...answers, `x,1,${steps},${path}`].join('\n'));
    expect(marks.map(({ verdict }) => verdict)).toEqual([
      'wrong',
      'wrong',
      'unreadable',
      'unfinished',
      'unreadable',
    ]);
    expect(marks[0].why).toMatch(/This is the path, not the order in which nodes/);
    expect(marks[1].step).toBe(2);
    expect(marks[2].why).toMatch(/no node "Q"/);
  });
});
