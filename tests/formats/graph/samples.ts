// One graph, as people write it. Each sample gives its expected reading in starmaze's own text.
const ENDS = 'start: S\ngoal: G\n';
const H = 'h: S 7, A 4, B 2, G 0\n';
const ARROWS = 'S -> A 1\nS -> B 4.5\nA -> B 2\nB -> G 5\n';
const ROADS = ARROWS.replaceAll('->', '-');
const TABLE = "{'S': [('A', 1), ('B', 4.5)], 'A': [('B', 2)], 'B': [('G', 5)]}";
const ESTIMATES = "{'S': 7, 'A': 4, 'B': 2, 'G': 0}";
const TRIPLES = "[('S', 'A', 1), ('S', 'B', 4.5), ('A', 'B', 2), ('B', 'G', 5)]";
const CALLS =
  "g.add_edge('S', 'A', weight=1)\ng.add_edge('S', 'B', weight=4.5)\ng.add_edge('A', 'B', weight=2)\ng.add_edge('B', 'G', weight=5)\n";

type Sample = [name: string, text: string, expected: string, edges?: 'one-way' | 'both-ways'];

export const GRAPH_SAMPLES: Sample[] = [
  ['own text', ENDS + H + ARROWS, ENDS + H + ARROWS],
  [
    'Windows, a fence and comments',
    `\ufeff\`\`\`\r\n# lecture 3\r\n${ARROWS.replaceAll('\n', '  // road\r\n')}\`\`\``,
    ARROWS,
  ],
  ['other arrows', 'S→A: 1\nB <- S (4.5)\nA-->B, 2\nB => G = 5', 'S -> A 1\nS -> B 4.5\nA -> B 2\nB -> G 5'],
  ['other dashes', 'S-A 1, S-B 4.5\nA <-> B 2; B — G 5', ROADS],
  ['neighbours after one arrow', 'S -> A 1, B 4.5\nA -> B 2\nB -> G 5', ARROWS],
  ['h below its label', `${ARROWS}Heuristic:\nS 7\nA: 4\nB = 2`, H + ARROWS],
  ['h as a function', `${ARROWS}h(S) = 7, h(A) = 4\nh(B)=2`, H + ARROWS],
  ['no costs', 'S -> A\nA - G', 'S -> A 1\nA - G 1'],
  [
    'spaces and hyphens in names',
    "start: Rimnicu Vilcea\nh: Rimnicu Vilcea 3\nRimnicu Vilcea - Cluj-Napoca 9\nCluj-Napoca -> S' 2",
    'start: "Rimnicu Vilcea"\nh: "Rimnicu Vilcea" 3\n"Rimnicu Vilcea" - "Cluj-Napoca" 9\n"Cluj-Napoca" -> "S\'" 2',
  ],
  [
    'Chinese',
    '起点：北京\n终点：上海、南京\nh：北京　１０，南京 ３\n北京－＞南京　９\n南京——上海 3',
    'start: 北京\ngoal: 上海, 南京\nh: 北京 10, 南京 3\n北京 -> 南京 9\n南京 - 上海 3',
  ],
  ['edge lines', `${ENDS}S A 1\nS  B 4.5\nA B 2\nB G 5\nEND OF INPUT`, ENDS + ROADS, 'both-ways'],
  ['edge lines that say which way', 'directed\nS A 1\nS B 4.5\nA B 2\nB G 5', ARROWS],
  ['edge lines with every way back', 'S A 1\nA S 1\nA B 2\nB A 2', 'S - A 1\nA - B 2'],
  ['CSV', 'Source,Target,Weight\nS,A,1\n"S","B",4.5\nA,B,2\nB,G,5\n,,\n', ARROWS, 'one-way'],
  [
    'CSV with marks in its names',
    '城市1,城市2,距离\n北京,<b>x</b>,2\n"a ""b"", c",A - 1,3',
    '北京 -> "<b>x</b>" 2\n"a \\"b\\", c" -> "A - 1" 3',
    'one-way',
  ],
  ['CSV with remarks', 'from,to,cost,note,\nS,A,1,new road,\nA,G,2,,', 'S -> A 1\nA -> G 2', 'one-way'],
  ['neighbours after a colon', 'start S\ngoal G\nS: A 1, B 4.5\nA: B(2)\nB: G 5\nG:', ENDS + ARROWS],
  ['cells of a spreadsheet', 'from\tto\tcost\nNew York\tBoston\t3', '"New York" - Boston 3', 'both-ways'],
  ['a named matrix', ',S,A,B,G\nS,0,1,4.5,inf\nA,0,0,2,0\nB,-,0,0,5\nG,0,0,0,0', ARROWS],
  ['names above a matrix', 'S A B G\n0 1 4.5 ∞\n1 0 2 ∞\n4.5 2 0 5\n∞ ∞ 5 0', ROADS],
  ['half a matrix', ',S,A,B,G\nS,0,1,4.5,\nA,,0,2,\nB,,,0,5\nG,,,,0', ROADS, 'both-ways'],
  ['lists of pairs', `graph = ${TABLE}\nh = ${ESTIMATES}\nstart, goal = 'S', 'G'`, ENDS + H + ARROWS],
  [
    'full-width code',
    `graph = ${TABLE}`
      .replaceAll(',', '，')
      .replaceAll(':', '：')
      .replace(/'(\w)'/g, '‘$1’'),
    ARROWS,
  ],
  [
    'a whole program',
    `"""Finds {a way}."""
def estimate(n):
    H_dist = ${ESTIMATES}
    return H_dist[n]

def a_star(graph, start, goal='X'):
    queue, g = [(0, start)], {start: 0}
    for node, cost in graph[start]:
        g[node] = cost // 2
        print(node, end=' ')

Graph_nodes: dict[str, list] = {
    'S': [('A', 1), ('B', 4.5)],  # it's the start
    'A': [('B', 2)],
    # 'A': [('G', 1)],
    'B': [('G', 5)],
    'G': None,
}
print(a_star(Graph_nodes, 'S', 'G'))`,
    ENDS + H + ARROWS,
  ],
  [
    'tables of tables',
    "const graph = {\n  S: { A: 1, B: 4.5 },\n  A: { B: 2, G: Infinity },\n  B: { G: 5 },\n  G: {},\n};\nconst heuristic = { S: 7, A: 4, B: 2 };\nconst start = 'S', goal = 'G';",
    ENDS + H + ARROWS,
  ],
  [
    'records',
    "const graph = { S: [{ node: 'A', cost: 1 }, { node: 'B', cost: 4.5 }], A: [{ to: 'B', weight: 2 }], B: [{ G: 5 }] }",
    ARROWS,
  ],
  [
    'a Map',
    "const graph = new Map([['S', [['A', 1], ['B', 4.5]]], ['A', [['B', 2]]]]);\ngraph.set('B', [['G', 5]]);",
    ARROWS,
  ],
  [
    'a row at a time',
    "graph = {}\ngraph['S'] = {'A': 1, 'B': 4.5}\ngraph['A'] = {'B': 2}\ngraph['B'] = {'G': 5}",
    ARROWS,
  ],
  [
    'each way listed',
    "g = {'S': {'A': 1, 'B': 4.5}, 'A': {'S': 1, 'B': 2}, 'B': {'S': 4.5, 'A': 2, 'G': 5}, 'G': {'B': 5}}",
    ROADS,
  ],
  [
    'an undirected wrapper',
    'roads = UndirectedGraph(dict(S=dict(A=1, B=4.5), A=dict(B=2), B=dict(G=5)))\nroads.locations = dict(S=(1, 2))',
    `at: S 1 2\n${ROADS}`,
  ],
  [
    'h under any name',
    `tree = ${TABLE}\ntahmin = ${ESTIMATES}\nbest = {'S': 0, 'A': float('inf')}`,
    H + ARROWS,
  ],
  ['costs first', "graph = {'S': [(1, 'A'), (4.5, 'B')], 'A': [(2, 'B')], 'B': [(5, 'G')]}", ARROWS],
  ['neighbours alone', "graph = {'S': ['A', 'B'], 'A': {'G'}}", 'S -> A 1\nS -> B 1\nA -> G 1'],
  [
    'numbered nodes',
    'graph = {0: [(1, 4), (2, 1)], 1: [(2, 3)]}\nh = [2, 1, 0]\nastar(graph, 0, 2)',
    'start: 0\ngoal: 2\nh: 0 2, 1 1\n0 -> 1 4\n0 -> 2 1\n1 -> 2 3',
  ],
  ['a list of edges', `edges = ${TRIPLES}`, ROADS, 'both-ways'],
  [
    'costs by pair',
    "cost = {('S', 'A'): 1, ('S', 'B'): 4.5, ('A', 'B'): 2, ('B', 'G'): 5}",
    ARROWS,
    'one-way',
  ],
  ['networkx', `g = nx.Graph()\n${CALLS}g.add_node('S', h=7)`, `h: S 7\n${ROADS}`],
  ['networkx, from a list', `g = nx.DiGraph()\ng.add_weighted_edges_from(${TRIPLES})`, ARROWS],
  [
    'calls of its own',
    `class G:\n  def add_edge(self, a, b, weight):\n    self.to[a].append(b)\n${CALLS}`,
    ARROWS,
    'one-way',
  ],
  [
    'a matrix in code',
    "nodes = ['S', 'A', 'B', 'G']\nINF = float('inf')\nm = [[0, 1, 4.5, INF], [0, 0, 2, 0], [0, 0, 0, 5], [0, 0, 0, 0]]\nh = [7, 4, 2, 0]",
    H + ARROWS,
  ],
  [
    'JSON',
    `{"start": "S", "goal": "G", "graph": ${TABLE}, "h": ${ESTIMATES}}`
      .replaceAll("'", '"')
      .replaceAll('(', '[')
      .replaceAll(')', ']'),
    ENDS + H + ARROWS,
  ],
  [
    'DOT',
    'digraph "lecture 3" {\n  rankdir=LR; start=S; goal=G\n  node [shape=circle]\n  S [h=7]; A [label="A\\nh=4"]; B [xlabel="h(B) = 2"]\n  S -> A [label=1, weight=9]\n  S:e -> B [label="4.5"] /* far */\n  subgraph cluster_0 { edge [weight=2]; A -> B }\n  B -> G [cost=5]\n  S -> G [style=invis]\n}',
    ENDS + H + ARROWS,
  ],
  [
    'DOT with chains and groups',
    'strict graph { a -- b -- {c "d e"}; b -- a; a [pos="1,2!"] }',
    'at: a 1 -2\na - b 1\nb - c 1\nb - "d e" 1',
  ],
  [
    'calls that say which way',
    "g.addDirectedEdge('S', 'A', 1); g.add_undirected_edge('A', 'G', 2)",
    'S -> A 1\nA - G 2',
  ],
  ['DOT with dir', 'digraph { a -> b [dir=both]; b -> c [dir=back] }', 'a - b 1\nc -> b 1'],
];

/** These may be mazes too, so only a caller who says "graph" gets one. */
export const NUMERIC_SAMPLES: Sample[] = [
  ['a matrix', '0 4 0\n4 0 2\n0 2 0', '0 - 1 4\n1 - 2 2'],
  ['a matrix in brackets', '[[0, 4, 0], [0, 0, 2], [1, 0, 0]]', '0 -> 1 4\n1 -> 2 2\n2 -> 0 1'],
  ['a named matrix of ones', '  A B C\nA 0 1 0\nB 1 0 1\nC 0 1 0', 'A - B 1\nB - C 1'],
  ['counts, then edges', '3 3\n1 2 4\n2 3 2\n1 3 9', '1 -> 2 4\n2 -> 3 2\n1 -> 3 9', 'one-way'],
  ['three edges', '1 2 4\n2 3 2\n1 3 9', '1 - 2 4\n2 - 3 2\n1 - 3 9', 'both-ways'],
];

export const FAULTY_SAMPLES: [text: string, code: string, named: string][] = [
  ['S -> A -3', 'bad-edge-cost', '"S" to "A"'],
  ['S - A -3', 'bad-edge-cost', '-3'],
  ['S A -3', 'bad-edge-cost', '-3'],
  ["g = {'S': {'A': -3}}", 'bad-edge-cost', '-3'],
  ['digraph { S -> A [label=-3] }', 'bad-edge-cost', '-3'],
  ['0 -1\n2 0', 'bad-edge-cost', '-1'],
  [`start: X\n${ARROWS}`, 'unknown-node', '"X"'],
  [`goal: G, X\n${ARROWS}`, 'unknown-node', '"X"'],
  [`h: X 3\n${ARROWS}`, 'unknown-node', '"X"'],
  [`at: X 3 4\n${ARROWS}`, 'unknown-node', '"X"'],
  [`g = ${TABLE}\nh = {'S': 1, 'X': 2}`, 'unknown-node', '"X"'],
  [`g = ${TABLE}\nstart = 'X'`, 'unknown-node', '"X"'],
  [`h: S -1\n${ARROWS}`, 'bad-estimate', '"S"'],
  [`h: S 1, S 2\n${ARROWS}`, 'given-twice', '"S"'],
  [`start: S, A\n${ARROWS}`, 'given-twice', 'start'],
  [`h: S 7 A 4\n${ARROWS}`, 'bad-graph-line', 'Line 1'],
  [`${ARROWS}A -> G`, 'missing-cost', 'Line 5'],
  [`${ARROWS}A -> G 3km`, 'bad-graph-line', 'Line 5'],
  [`${ARROWS}A -> G 1,5`, 'bad-graph-line', 'Line 5'],
  [`${ARROWS}A -> G 1 5`, 'bad-graph-line', 'Line 5'],
  ['G: H 2\nH: G 3', 'bad-graph-line', 'Line 2'],
  [`Lecture: search\n${ARROWS}`, 'bad-graph-line', 'Line 1'],
  [',A,B,C\nA,0,#N/A,2\nB,1,0,3\nC,2,3,0', 'bad-graph-line', 'Line 2'],
  ['to,cost\nA,3', 'bad-graph-line', 'Line 1'],
  ['from,to,cost,type\nA,B,3,undirected', 'bad-graph-line', 'Line 1'],
  ['S -> A -> G', 'bad-graph-line', 'Line 1'],
  [`${ARROWS}and so on`, 'bad-graph-line', 'and so on'],
  ['S A 1\nA G 2', 'which-ways', '"S" to "A"'],
  [`edges = ${TRIPLES}`, 'which-ways', '--edges'],
  [CALLS, 'which-ways', '--edges'],
  [`g = ${TABLE}\nmake_undirected(g)`, 'which-ways', '--edges'],
  [',A,B,C\nA,0,1,2\nB,,0,3\nC,,,0', 'which-ways', '--edges'],
  [',A,B,C\nA,0,1,2\nB,1,0\nC,2,3,0', 'bad-graph-line', 'Line 3'],
  ["g = {'S': [('A', 1)],\n'A': [('G', 2 * k)]}", 'bad-graph-line', 'Line 2'],
  ["g = {'S': [('A', 1, 6)], 'A': []}", 'bad-graph-line', 'Line 1'],
  ["g = {'S': {'A': 1}, 'A': {}, **more}", 'bad-graph-line', 'Line 1'],
  [`g = ${TABLE}\nh = {'S': far, 'A': 1}`, 'bad-graph-line', 'Line 2'],
  [`g = ${TABLE}\ng['A'].append(('G', 1))`, 'graph-changed', 'Line 2'],
  [`g = ${TABLE}\nfor a in g:\n  g[a] = []`, 'graph-changed', 'Line 3'],
  [`g = ${TABLE}\ndel g['A']`, 'graph-changed', 'Line 2'],
  [`g = ${TABLE}\ng = mirrored(g)`, 'graph-changed', 'Line 2'],
  [`g = ${TABLE} | more`, 'graph-changed', 'Line 1'],
  ['const g = { S: { A: 1 }, A: {} };\ng.A.S = 3;', 'graph-changed', 'Line 2'],
  [`g = ${TABLE}\nh = ${ESTIMATES}\nh['A'] += 1`, 'graph-changed', 'Line 3'],
  [`${CALLS}for n in more:\n  g.add_edge(n, 'G', 1)`, 'graph-changed', 'Line 6'],
  [`${CALLS}g.remove_edge('S', 'A')`, 'graph-changed', 'Line 5'],
  [`g = ${TABLE}\nother = {'S': {'A': 2}, 'A': {}}`, 'two-graphs', 'Line 2'],
  [`g = ${TABLE}\nh1 = ${ESTIMATES}\nh2 = {'S': 1}`, 'two-graphs', 'Line 3'],
  [`g = ${TABLE.slice(0, -1)}`, 'unbalanced', 'Line 1'],
  [`g = ${'['.repeat(99)}`, 'too-deep', 'Line 1'],
  ['digraph { a -> b [label="5 km"] }', 'bad-graph-line', 'Line 1'],
  ['digraph {\na -- b }', 'bad-graph-line', 'Line 2'],
  ['digraph { a -> b', 'bad-graph-line', 'Line 1'],
  ['', 'no-graph', 'S -> A 1'],
  ['x = [1, 2]', 'no-graph', 'S -> A 1'],
];
