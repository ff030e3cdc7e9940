// The top of a C++ listing: what is searched, with its moves, costs and estimates.
import type { Language } from '../../../language/catalogue.js';
import type { Graph } from '../../../model/graph.js';
import type { Maze, Point } from '../../../model/types.js';
import {
  formulasOf,
  graphFactsOf,
  type ListingLine,
  type ListingOutline,
  mazeFactsOf,
  parseListing,
  verbatim,
  when,
} from '../listing.js';
import { codeText } from '../texts/index.js';

const pair = ({ x, y }: Point) => `{${x}, ${y}}`;

function landmarksInCpp({ landmarks, twoSided }: ListingOutline, language: Language): string {
  const t = codeText(language);
  const gap = 'costs[goal] - costs[cell]';
  return `
// ${t('note.landmarks')}
const vector<Cell> LANDMARKS = {${landmarks.map(pair).join(', ')}};

map<Cell, double> costs_from(size_t first) {
  map<Cell, double> costs;
  set<pair<double, Cell>> waiting;
  for (size_t i = first; i < LANDMARKS.size(); i += 8) waiting.insert({0, LANDMARKS[i]});
  while (!waiting.empty()) {
    auto [g, cell] = waiting.extract(waiting.begin()).value();
    if (!costs.insert({cell, g}).second) continue;
    for (Cell nxt : neighbours(cell)) waiting.insert({g + cost(cell, nxt), nxt});
  }
  return costs;
}

// ${t('note.bound')}
double by_landmarks(Cell cell) {
  static vector<map<Cell, double>> tables;
  while (tables.size() < 8) tables.push_back(costs_from(tables.size()));
  double least = INFINITY;
  for (Cell goal : GOALS) {
    double most = 0;
    for (auto& costs : tables) most = fmax(most, ${twoSided ? `fabs(${gap})` : gap});
    least = fmin(least, most);
  }
  return least;
}`;
}

export function mazeInCpp(
  outline: ListingOutline,
  maze: Maze,
  whole: boolean,
  language: Language,
): ListingLine[] {
  const t = codeText(language);
  const { distance, corners, lengths } = formulasOf(outline, 'new_g');
  const { rows, start, goals } = mazeFactsOf(maze, whole);
  const hasLandmarks = outline.landmarks.length > 0;
  const source = `using Cell = pair<int, int>;  // x, y

${when(outline.nearest, `// ${t('note.nearest')}`)}
// ${t('note.grid')}
${when(outline.size > 1, `// ${t('note.size', { size: outline.size })}`)}
const int WIDTH = ${maze.width}, HEIGHT = ${maze.height};
const unsigned char GRID[HEIGHT][WIDTH] = {
${whole ? rows.map((row) => `  {${row}},`).join('\n') : `  // ${t('note.rows', { height: maze.height })}`}
};
const Cell START = ${pair(start)};
const set<Cell> GOALS = {${goals.map((goal) => `Cell${pair(goal)}`).join(', ')}};
const Cell MOVES[] = {${outline.moves.map((move) => `{${move}}`).join(', ')}};
const double STRAIGHT = ${lengths[0]}, DIAGONAL = ${lengths[1]};

bool free_at(int x, int y) {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && GRID[y][x] > 0;
}

vector<Cell> neighbours(Cell cell) {
  auto [x, y] = cell;
  vector<Cell> cells;
  for (auto [dx, dy] : MOVES)
    if (free_at(x + dx, y + dy)${corners.replaceAll(' and ', ' && ').replace(' or ', ' || ')})
      cells.push_back({x + dx, y + dy});
  return cells;
}

double cost(Cell a, Cell b) {
  bool straight = a.first == b.first || a.second == b.second;
  return (straight ? STRAIGHT : DIAGONAL) * GRID[b.second][b.first];
}
${hasLandmarks ? landmarksInCpp(outline, language) : '~'}
${when(
  outline.estimates,
  `
double h(Cell cell) {
  double least = INFINITY;
  for (auto [x, y] : GOALS) {
    int dx = abs(cell.first - x), dy = abs(cell.second - y);
    least = fmin(least, ${distance});
  }
  return ${hasLandmarks ? 'fmax(least, by_landmarks(cell))' : 'least'};
}`,
)}`;
  return parseListing(source, '//', language);
}

const COST = `
double cost(Node a, Node b) {
  double least = INFINITY;
  for (auto [nxt, step] : EDGES.at(a))
    if (nxt == b) least = fmin(least, step);
  return least;
}`;

const PLACE = `
int place(Node node) {
  return find(NAMES.begin(), NAMES.end(), node) - NAMES.begin();
}`;

export function graphInCpp(
  outline: ListingOutline,
  graph: Graph,
  whole: boolean,
  language: Language,
): ListingLine[] {
  const t = codeText(language);
  const { nodes, alphabet, start, goals } = graphFactsOf(graph);
  const given = outline.estimates && outline.heuristic !== 'zero';
  const named = outline.ranked && outline.tieBreak === 'name';
  const table = (declared: string, rows: string[]) => [
    `const ${declared} = {`,
    ...(whole ? rows : [`// ${t('note.nodes', { count: nodes.length })}`]).map((row) => `  ${row}`),
    '};',
  ];
  const functions = `${COST}
${when(outline.estimates, `\ndouble h(Node node) { return ${given ? 'H.at(node)' : 0}; }`)}
${when(named, PLACE)}`;
  return [
    ...verbatim([
      'using Node = string;',
      '',
      `// ${t('note.graph')}`,
      ...table(
        'map<Node, vector<pair<Node, double>>> EDGES',
        nodes.map(({ name, arcs }) => `{${name}, {${arcs.map((arc) => `{${arc}}`).join(', ')}}},`),
      ),
      ...(given
        ? table('map<Node, double> H', [nodes.map(({ name, h }) => `{${name}, ${h}}`).join(', ')])
        : []),
      ...(named ? [`// ${t('note.names')}`, ...table('vector<Node> NAMES', [alphabet.join(', ')])] : []),
      `const Node START = ${start};`,
      `const set<Node> GOALS = {${goals.join(', ')}};`,
    ]),
    ...parseListing(functions, '//', language),
  ];
}
