// Writes right searches of graphs, in whichever conventions `random` picks.

const EDGES = [
  [0, 1, 2],
  [0, 2, 5],
  [1, 2, 1],
  [1, 3, 7],
  [2, 3, 3],
  [2, 4, 9],
  [3, 4, 2],
];
const ESTIMATES = [7, 5, 4, 2, 0];
const NAMES = [
  ['S', 'A', 'B', 'C', 'G'],
  ['Old Town', 'Mill', 'Ford', 'Old', 'Port'],
  ['北京', '天津', '济南', '南京', '上海'],
  ['n1', 'n2', 'n3', 'n4', 'n10'],
];

export function graphProgram(random: (limit: number) => number) {
  const pick = (items) => items[random(items.length)];
  const names = pick(NAMES).map((name) => JSON.stringify(name));
  const [isPython, isTwice, addsBack] = [random(3) > 0, random(3) === 0, random(3) === 0];
  const arcs = EDGES.flatMap(([a, b, cost]) => [[a, b, cost], ...(isTwice ? [[b, a, cost]] : [])]).map(
    ([a, b, cost]) => [names[a], names[b], cost],
  );
  const table = (item, open, close) =>
    `{\n${names
      .map(
        (name) =>
          `  ${name}: ${open}${arcs
            .filter(([a]) => a === name)
            .map(item)
            .join(', ')}${close},`,
      )
      .join('\n')}\n}`;
  const estimates = `{${names.map((name, at) => `${name}: ${ESTIMATES[at]}`).join(', ')}}`;
  const calls = arcs.map((arc) => `connect(${arc.join(', ')})`).join('\n');
  const [start, goal] = [names[0], names[4]];
  const [kind, revisit] = [
    pick(['a_star', 'a_star', 'ucs', 'greedy', 'bfs', 'dfs']),
    pick(['never', 'reopen', 'tree']),
  ];
  const order = { a_star: 'g + h(node)', ucs: 'g', greedy: 'h(node)', bfs: 'depth', dfs: '-depth' }[kind];

  if (!isPython) {
    const graph = pick([
      `const roads = ${table(([, b, cost]) => `${b}: ${cost}`, '{', '}')};\nconst near = (node) => Object.entries(roads[node]);`,
      `const roads = ${table(([, b, cost]) => `{ to: ${b}, cost: ${cost} }`, '[', ']')};\nconst near = (node) => roads[node].map((road) => [road.to, road.cost]);`,
      `const roads = [];\nfunction connect(a, b, cost) { roads.push([a, b, cost]${addsBack ? ', [b, a, cost]' : ''}); }\n${calls}\nconst near = (node) => roads.filter((road) => road[0] === node).map((road) => road.slice(1));`,
    ]);
    const source = `${graph}
const guesses = ${estimates};
const h = (node) => guesses[node];
function ${kind}(start, goal) {
  const [open, closed] = [[[start, 0, [start]]], new Map()];
  const rank = ([node, g, { length: depth }]) => ${order};
  while (open.length > 0) {
    const [node, g, path] = open.sort((a, b) => rank(a) - rank(b)).shift();
    if (node === goal) return ${pick(['path', '{ path, cost: g }', 'console.log("Route: " + path.join(" -> "))'])};
    if (${{ never: 'closed.has(node)', reopen: 'closed.get(node) <= g', tree: 'path.indexOf(node) < path.length - 1' }[revisit]}) continue;
    closed.set(node, g);
    for (const [next, cost] of near(node)) open.push([next, g + cost, [...path, next]]);
  }
}
console.log(${kind}(${start}, ${goal}));
`;
    return { source, language: 'javascript' };
  }

  const graph = pick([
    `roads = ${table(([, b, cost]) => `(${b}, ${cost})`, '[', ']')}\nnear = lambda node: roads[node]`,
    `roads = ${table(([, b, cost]) => `[${cost}, ${b}]`, '[', ']')}\nnear = lambda node: [pair[::-1] for pair in roads[node]]`,
    `roads = ${table(([, b, cost]) => `${b}: ${cost}`, '{', '}')}\nnear = lambda node: roads[node].items()`,
    `roads = {${arcs.map(([a, b, cost]) => `(${a}, ${b}): ${cost}`).join(', ')}}\nnear = lambda node: [(b, cost) for (a, b), cost in roads.items() if a == node]`,
    `roads = {}\ndef connect(a, b, cost):\n    roads.setdefault(a, {})[b] = cost\n${addsBack ? '    roads.setdefault(b, {})[a] = cost\n' : ''}${calls}\nnear = lambda node: roads.get(node, {}).items()`,
  ]);
  const h = pick([
    `def h(node):\n    table = ${estimates}\n    return table[node]`,
    `H = ${estimates}\nh = H.get`,
  ]);
  const answer = pick([
    'path',
    'g, path',
    'path[::-1]',
    'path[1:]',
    'g',
    'list(closed), path',
    'print("A* path:", " -> ".join(path), "\\nCost:", g)',
  ]);
  const source = `${graph}
${h}
def ${kind}(start, goal):
    waiting, closed = [(start, 0, [start])], {}
    rank = lambda node, g, depth: ${order}
    while waiting:
        waiting.sort(key=lambda item: rank(item[0], item[1], len(item[2])))
        node, g, path = waiting.pop(0)
        ${pick(['pass', 'print("Visiting", node)'])}
        if node == goal:
            return ${answer}
        if ${{ never: 'node in closed', reopen: 'closed.get(node, 999) <= g', tree: 'node in path[:-1]' }[revisit]}:
            continue
        closed[node] = g
        for other, cost in near(node):
            waiting.append((other, g + cost, path + [other]))
${pick([`print(${kind}(${start}, ${goal}))`, `start = input("From? ")\ngoal = input("To? ")\nprint(${kind}(start, goal))`])}
`;
  return { source, language: 'python' };
}
