import { describe, expect, test } from 'vitest';
import { describePath, describeSteps } from '../../web/check/answer/describe.js';
import { judgeGraphPath, judgeGraphSteps } from '../../web/check/answer/graph.js';
import { checkPath, checkSteps } from '../../web/check/index.js';
import { init, Pathfinder, parseGraph, parseMaze } from '../../web/index.js';
import { seededRandom } from '../../web/model/random.js';
import { arcsFrom, costsToGoal, randomGraph, textbook } from '../graph/oracle.js';

await init();

const graphOf = (...lines) => parseGraph(['start: S', 'goal: G', ...lines].join('\n'));
/** A* takes S B A B G, or S B A G if it never reopens. */
const late = graphOf('h: S 7, A 7, B 0, G 0', 'S -> A 1', 'S -> B 4', 'A -> B 2', 'B -> G 5');
const diamond = graphOf('S -> B 1', 'S -> A 1', 'A -> G 1', 'B -> G 1', 'S -> C 9');

describe('a path', () => {
  test.each([
    ['S A B G', { verdict: 'shortest', cost: 8, best: 8, at: null }, /costs 8/],
    ['S B G', { verdict: 'longer', cost: 9, at: 1 }, /from S to B; a shortest one goes on to A/],
    ['S A G', { verdict: 'illegal', at: 2 }, /no edge joins/],
    ['S B A B G', { verdict: 'illegal', at: 2 }, /only the other way/],
    ['S A B', { verdict: 'illegal', at: 2 }, /not a goal/],
    ['S A A B G', { verdict: 'illegal', at: 2 }, /twice in a row/],
    ['G', { verdict: 'illegal', at: 0 }, /not the start/],
    ['G <- B <- A <- S', { verdict: 'shortest' }, /in reverse/],
    ['A, B, G', { verdict: 'shortest' }, /left out/],
    ['G B S', { verdict: 'longer', at: 1 }, /in reverse/],
    ['No path from S to G', { verdict: 'missed' }, /there is a path/],
    [['S', 'A', 'B', 'G'], { verdict: 'shortest' }, /shortest/],
    ['Path from S to G is S A B G', { verdict: 'shortest' }, /shortest/],
    ['My answer: S -> A -> B -> G\nCost from S to G: 8', { verdict: 'shortest' }, /shortest/],
    ['Path S → G: S A B G', { verdict: 'shortest' }, /shortest/],
    ['S A B G; no shorter path', { verdict: 'shortest' }, /shortest/],
    ['from S to G', { verdict: 'illegal' }, /no edge/],
    ['S->A, A->B, B->G', { verdict: 'shortest' }, /shortest/],
    ["[('S', 'A'), ('A', 'B'), ('B', 'G')]", { verdict: 'shortest' }, /shortest/],
    ['S -1-> A -2-> B -5-> G = 8', { verdict: 'shortest' }, /shortest/],
    ['The shortest path from S to G: S, A, B, G (cost 8)', { verdict: 'shortest' }, /shortest/],
    ['从S到G的最短路径：S→A→B→G，代价为8', { verdict: 'shortest' }, /shortest/],
    ['Expanded: S B A B G\nPath: S A B G\nCost: 8', { verdict: 'shortest' }, /Other names/],
  ])('%j', (answer, expected, message) => {
    expect(checkPath(late, answer)).toMatchObject({ ...expected, message: expect.stringMatching(message) });
  });

  test('of numbered nodes is told from the numbers beside it', () => {
    const numbered = parseGraph('start: 1\ngoal: 4\n1 -> 2 1\n1 -> 3 2\n2 -> 4 5\n3 -> 4 1');
    for (const answer of [
      '134',
      '1 -2-> 3 -1-> 4',
      'Path 1: 1 3 4',
      '1 3 4: 3',
      '1. 1\n2. 3\n3. 4',
      '1-3-4 (3)',
    ])
      expect(checkPath(numbered, answer).verdict, answer).toBe('shortest');
    expect(checkPath(numbered, [1, 2, 4]).verdict).toBe('longer');
    expect(() => checkPath(numbered, '1, 34')).toThrow(/no node "34"/);
    expect(() => checkPath(numbered, '1 3 4\n3')).toThrow(/not clear which/);
  });

  test('follows the query for its ends, and may be none', () => {
    expect(checkPath(late, 'A B', { start: 'A', goal: 'B' }).verdict).toBe('shortest');
    expect(checkPath(late, 'None', { start: 'G', goal: 'S' }).message).toMatch(/no path/);
  });
});

describe('steps', () => {
  test.each([
    'S, B, A, B, G',
    'SBABG',
    's b a b g',
    'sbabg',
    'S-B-A-B-G.',
    'S7 B4 A8 B3 G8',
    'S:7, B:4, A:8, B:3, G:8',
    's=7 b=4 a=8 b=3 g=8',
    'S, B, A, B, G: 8',
    'S, B, A, B, G, g=8',
    'S G=0 H=7\nB G=4 H=0\nA G=1 H=7\nB G=3 H=0\nG G=8 H=0',
    'S(0+7) B(4+0, S) A(1+7, S) B(3+0, A) G(8+0, B)',
    "[(7, 'S'), (4, 'B'), (8, 'A'), (3, 'B'), (8, 'G')]",
    '①S ②B ③A ④B ⑤G',
    'Ｓ，Ｂ，Ａ，Ｂ，Ｇ',
    'A* order: S, B, A,\nB, G',
    'Start: S\nGoal: G\nOrder: S B A B G\nPath: S A B G',
    'S, SB, SA, SAB, SABG',
    'S\nS->B\nS->A\nS->A->B\nS->A->B->G',
    'S\nB from S\nA from S\nB from A\nG from B',
    '1 S A,B\n2 B A,G\n3 A B,G\n4 B G\n5 G',
    'Expand S: A(8), B(4)\nExpand B: G(9)\nExpand A: B(3)\nExpand B: G(8)\nExpand G',
    'Step 1: take S, open = [B, A], closed = [S]\nStep 2: take B, open = [A, G], closed = [S, B]\nStep 3: take A\nStep 4: take B\nStep 5: take G',
    'S\nOpen: B, A\nB\nOpen: A, G\nA\nOpen: B, G\nB\nOpen: G\nG',
    '| Step | Open | Node | G | H | F |\n|-|-|-|-|-|-|\n| 1 | S | S | 0 | 7 | 7 |\n| 2 | B, A | B | 4 | 0 | 4 |\n| 3 | A, G | A | 1 | 7 | 8 |\n| 4 | B, G | B | 3 | 0 | 3 |\n| 5 | G | G | 8 | 0 | 8 |\n\nPath: S A B G',
    '步骤\t扩展节点\tOPEN表\tCLOSED表\n0\t-\tS\t\n1\tS\tB A\tS\n2\tB\tA G\tS B\n3\tA\tB G\tS B A\n4\tB\tG\tS A B\n5\tG\t\tS A B G',
    'sep=,\nWeek 4 homework\n\nstep,node\n1,S\n2,B\n3,A\n4,B\n5,G',
    'step,node,parent\n1,S,\n2,B,S\n3,A,S\n4,B,A\n5,G,B',
  ])('%j is read, and a slip in it is never passed', (answer) => {
    expect(checkSteps(late, answer).verdict).toBe('right');
    const verdictOf = () => checkSteps(late, answer, { revisit: 'never' }).verdict;
    const isHeadless = /^(1 S|Expand)/.test(answer);
    if (isHeadless) expect(verdictOf).toThrow(/not clear which/);
    else expect(verdictOf()).toBe('wrong');
  });

  test.each([
    ['S, B, X, G', /no node "X". Its nodes are S, A, B, G/],
    ['S, B, h, G', /no node "h"/],
    ['S\nB\nSibiu', /Line 3.*"Sibiu"/],
    ['SBXG', /"SBXG"/],
    ['S, B, not A', /"not"/],
    ['S, B, ..., G', /left out/],
    ['S B (A) B G', /not clear which/],
    ['1 2 3', /no list of nodes/],
    [['S', 'Q'], /Q/],
    [7, /text or a list of names/],
  ])('%j is refused', (answer, message) => {
    expect(() => checkSteps(late, answer)).toThrow(message);
  });

  test.each([
    ['S A', {}, { at: 1, allowed: ['B'] }, /A has f = 8, and the lowest is 4/],
    ['S B B', {}, { at: 2 }, /no cheaper way to it/],
    ['S B A G', {}, { at: 3, allowed: ['B'] }, /revisit: never/],
    ['S B A B G', { revisit: 'never' }, { at: 3 }, /no node is taken twice.*revisit: reopen/],
    ['S G', {}, { at: 1 }, /not in the open list yet/],
    ['S B A B G A', {}, { at: 5 }, /ended at the goal/],
    ['S S A G', { algorithm: 'ids' }, { at: 3, allowed: ['B'] }, /not in the open list/],
    ['S S A B A', { algorithm: 'ids' }, { at: 4, allowed: ['S'] }, /not in the open list/],
    ['S S A B G', { algorithm: 'ids' }, { at: 4 }, /past this round's bound of 1/],
  ])('%s under %j is wrong', (answer, query, expected, message) => {
    expect(checkSteps(late, answer, query)).toMatchObject({
      verdict: 'wrong',
      ...expected,
      message: expect.stringMatching(message),
    });
  });

  test('take any tie, unless a rule is given', () => {
    expect(['S A B G', 'S B A G'].map((answer) => checkSteps(diamond, answer).verdict)).toEqual([
      'right',
      'right',
    ]);
    expect(checkSteps(diamond, 'S')).toMatchObject({ verdict: 'unfinished', allowed: ['A', 'B'] });
    expect(checkSteps(diamond, 'S B A G', { tieBreak: 'name' })).toMatchObject({
      verdict: 'wrong',
      allowed: ['A'],
    });
  });

  test('of iterative deepening may come in rounds, from depth 0 or 1, in any usual order', () => {
    const verdictOf = (answer, more?) => checkSteps(diamond, answer, { algorithm: 'ids', ...more }).verdict;
    expect(verdictOf('Depth 0: S\nDepth 1: S B A C\nDepth 2: S B G')).toBe('right');
    expect(verdictOf('SBAC | SBG')).toBe('right');
    expect(verdictOf('S; S, A, B, C; S, A, G')).toBe('right');
    expect(verdictOf('S; S, A, B, C; S, A, G', { tieBreak: 'name' })).toBe('wrong');
    expect(() => verdictOf('S; S, A, C, B; S, A, G')).toThrow(/Step 4 takes C, which ties/);
    expect(() => checkSteps(late, 'S A B G', { algorithm: 'idastar' })).toThrow(/A, whose f is past/);
  });
});

const NAMINGS = [
  [...'ABCDEFG'],
  [...'abcdefg'],
  [...'0123456'],
  ['1', '2', '10', '11', '12', '21', '100'],
  ['n1', 'n2', 'n10', 'n11', "n1'", 'N_2', 'n'],
  ['北京', '上海', '南京', '北京西', '广州', '起点', '终点'],
  ['Arad', 'Rimnicu Vilcea', 'Cluj-Napoca', 'St. Louis', 'Iași', 'Start', 'Goal'],
  ['<b>', '=1+1', '__proto__', '{cell}', 'x y', 'A', 'a'],
];

function renamed(graph, names) {
  const as = (name) => names['ABCDEFG'.indexOf(name)];
  return {
    nodes: graph.nodes.map((node) => ({ ...node, name: as(node.name) })),
    edges: graph.edges.map((edge) => ({ ...edge, from: as(edge.from), to: as(edge.to) })),
    start: as(graph.start),
    goals: graph.goals.map(as),
  };
}

function written(names, heading, roll) {
  const pick = (all) => all[roll(all.length)];
  const score = pick([
    (name) => name,
    (name) => name,
    (name) => `${name}(${roll(20)})`,
    (name) => `${name} (g=${roll(9)}, h=2.5)`,
    (name) => `'${name}'`,
  ]);
  const items = names.map(score);
  const table = (parting, edge = '') =>
    [
      ['Step', 'Parent', 'Node', 'f', 'Open'],
      ...items.map((item, at) => [at + 1, names[0], item, roll(20), names.slice(at).join(', ')]),
    ]
      .map((row) => edge + row.join(parting) + edge)
      .join('\n');
  const list = () =>
    items.join(pick([', ', ' ', ' → ', '->', ' - ', '、', '，', '; ', '\n', '\r\n', ' => ']));
  return pick([
    list,
    list,
    () => `${heading}: ${list()}\ncost = 12`,
    () => `[${items.join(', ')}]`,
    () => items.map((item, at) => `${at + 1}. ${item}`).join('\n'),
    () => items.map((item, at) => `Step ${at + 1}: ${item}`).join('\n'),
    () => items.map((item, at) => `第${at + 1}步：${item}`).join('\n'),
    () => table('\t'),
    () => table(' | ', '|'),
  ])();
}

test('right answers in random conventions are never accused, and one that stops short is never right', () => {
  const roll = seededRandom(22);
  for (let round = 0; round < 640; round++) {
    const lettered = randomGraph(roll);
    const algorithm = ['astar', 'dijkstra', 'greedy', 'bfs', 'dfs', 'ids', 'idastar'][roll(7)];
    const query = {
      algorithm,
      revisit: algorithm.startsWith('id') ? 'tree' : ['reopen', 'never', 'tree'][roll(3)],
    };
    const tieBreak = ['first', 'last', 'closest'][roll(3)];
    const graph = renamed(lettered, NAMINGS[round % NAMINGS.length]);
    const { taken } = textbook(graph, { ...query, tieBreak });
    if (taken.length > 60) continue;
    const answer = written(taken, 'Order', roll);
    const about = JSON.stringify({ answer, query, tieBreak, graph });
    const judge = (text) => {
      try {
        return judgeGraphSteps(graph, text, query);
      } catch (error) {
        throw new Error(`${error.message} ${about}`);
      }
    };
    expect(judge(answer), about).toMatchObject({ verdict: 'right', cells: taken });
    if (taken.length > 2 && query.revisit !== 'tree')
      expect(judge(taken.slice(0, -1)).verdict, about).toBe('unfinished');

    const remaining = costsToGoal(graph);
    const { path } = new Pathfinder(graph).solve({ algorithm: 'dijkstra' });
    if (path.length === 0) continue;
    const route = written(path, 'Path', roll);
    expect(checkPath(graph, route), route).toMatchObject({
      verdict: 'shortest',
      cost: remaining[graph.start],
    });
    const stranger = graph.nodes.find(({ name }) =>
      arcsFrom(graph, graph.start).every(([to]) => to !== name),
    );
    if (stranger)
      expect(checkPath(graph, [graph.start, stranger.name, ...path])).toMatchObject({
        verdict: 'illegal',
        at: 1,
      });
  }
});

test('a verdict on a graph speaks of nodes, in each language', () => {
  const twice = judgeGraphSteps(late, 'S B B', { revisit: 'never' });
  expect(describeSteps(twice, 'zh-Hans').headline).toContain('节点');
  expect(describeSteps(twice, 'zh-Hant').headline).toContain('節點');
  expect(describePath(judgeGraphPath(late, 'S G'), 'zh-Hant').headline).toContain('沒有邊');
});

describe('on a maze', () => {
  const maze = parseMaze('S..\n.#.\n..E');
  const takenUnder = (query) => {
    const search = new Pathfinder(maze).search(query);
    search.seek(Infinity);
    return search.taken();
  };

  test.each([
    { algorithm: 'ids' },
    { algorithm: 'idastar' },
    { revisit: 'tree' },
    { revisit: 'reopen', weight: 3 },
    { algorithm: 'bfs', revisit: 'tree' },
  ])('%j is right in its own order, and wrong with a step from nowhere', (query) => {
    const taken = takenUnder(query);
    expect(checkSteps(maze, taken, query).verdict).toBe('right');
    expect(checkSteps(maze, taken.slice(0, -1), query).verdict).toBe('unfinished');
    expect(checkSteps(maze, [taken[0], { x: 2, y: 1 }], query)).toMatchObject({ verdict: 'wrong', at: 1 });
  });

  test('a tie that a tree search cannot follow is no fault', () => {
    const down = { algorithm: 'ids', order: ['S'] };
    expect(() => checkSteps(maze, takenUnder(down), { algorithm: 'ids' })).toThrow(/ties for first place/);
    expect(checkSteps(maze, takenUnder(down), down).verdict).toBe('right');
    expect(checkSteps(maze, takenUnder(down).slice(1), down).verdict).toBe('right');
  });
});
