import type { Language } from '../../language/catalogue.js';
import type { Maze, Point } from '../../model/types.js';
import {
  codeText,
  formulasOf,
  type ListedSearch,
  type ListingLine,
  listingOutline,
  mazeFactsOf,
  parseListing,
  when,
} from './listing.js';

const pair = ({ x, y }: Point) => `{${x}, ${y}}`;

/** A whole C++17 program that repeats the search on show, cell for cell. */
export function cpp(subject: ListedSearch, maze: Maze, whole: boolean, language: Language): ListingLine[] {
  const t = codeText(language);
  const outline = listingOutline(subject);
  const { ranking, ranked, estimates, inexact, tieBreak, ticketed } = outline;
  const { f, distance, corners, lengths, margin } = formulasOf(outline, 'new_g');
  const { rows, start, goals, startBlocked, line } = mazeFactsOf(maze, whole);
  const rounded = (score: string) => (inexact ? `round((${score}) * 1e6)` : score);
  const tie = {
    last: '',
    first: 'added.emplace(nxt, added.size()).first->second',
    closest: estimates ? rounded('h(nxt)') : '',
    straight: `abs((nxt.first - START.first) * ${line.y} - (nxt.second - START.second) * ${line.x})`,
    reading: 'nxt.second',
    name: '',
  }[tieBreak];
  const lastTie = ticketed ? '--ticket' : 'nxt.first';
  const list = ranked
    ? `using Entry = tuple<double, ${tie && 'double, '}int, Cell>;
  priority_queue<Entry, vector<Entry>, greater<Entry>> open_list;
  ${when(ticketed, 'int ticket = 0;')}`
    : `${ranking === 'queue' ? 'queue' : 'stack'}<Cell> open_list;`;
  const first = ranked
    ? 'get<Cell>(open_list.top())'
    : `open_list.${ranking === 'queue' ? 'front' : 'top'}()`;
  const test = outline.noReparent ? ') { @!' : ranked ? ` || new_g < g[nxt]${margin}) {` : ') {';
  const stacked = ranking === 'stack';
  const indent = stacked ? '' : '  ';
  const headers = [
    'algorithm',
    'cmath',
    'cstdio',
    'map',
    'optional',
    stacked ? 'stack' : 'queue',
    'set',
    'tuple',
    'vector',
  ];
  const source = `// c++ -std=c++17 search.cpp
${headers.map((header) => `#include <${header}>`).join('\n')}
using namespace std;
using Cell = pair<int, int>;  // x, y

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
  ${when(stacked, 'reverse(cells.begin(), cells.end());')}
  return cells;
}

double cost(Cell a, Cell b) {
  bool straight = a.first == b.first || a.second == b.second;
  return (straight ? STRAIGHT : DIAGONAL) * GRID[b.second][b.first];
}
${when(
  estimates,
  `
double h(Cell cell) {
  double least = INFINITY;
  for (auto [x, y] : GOALS) {
    int dx = abs(cell.first - x), dy = abs(cell.second - y);
    least = fmin(least, ${distance});
  }
  return least;
}`,
)}

optional<Cell> search(map<Cell, Cell>& parent, set<Cell>& closed) {
  ${when(startBlocked, 'if (!free_at(START.first, START.second)) return nullopt;')}
  map<Cell, double> g = {{START, 0}};
  ${when(tieBreak === 'first', 'map<Cell, int> added;')}
  ${list}
  open_list.emplace(${ranked ? `0, ${tie && '0, '}0, ` : ''}START); @init
  while (!open_list.empty()) {
    Cell cell = ${first}; @take
    open_list.pop();
    ${when(ranking !== 'queue', `if (closed.count(cell)) continue;  // ${t('note.stale')}`)}
    closed.insert(cell);
    if (GOALS.count(cell)) return cell; @goal
    for (Cell nxt : neighbours(cell)) { @next
      if (closed.count(nxt)) continue; @closed
      double new_g = ${outline.gIsDistance ? 'STRAIGHT * (abs(nxt.first - START.first) + abs(nxt.second - START.second)); @!' : 'g[cell] + cost(cell, nxt);'}
      ${when(!stacked, `if (!g.count(nxt)${test}`)} @compare
      ${indent}g[nxt] = new_g;
      ${indent}parent[nxt] = cell; @update
        ${when(ranked && inexact, `// ${t('note.round')}`)}
        ${when(ranked, `double f = ${rounded(f)};`)}
      ${indent}open_list.emplace(${ranked ? `f, ${tie && `${tie}, `}${lastTie}, ` : ''}nxt); @add
        ${when(outline.stopOnSight, 'if (GOALS.count(nxt)) return nxt; @!')} @sight
      ${when(!stacked, '}')}
    }
  }
  return nullopt; @fail
}

int main() {
  map<Cell, Cell> parent;
  set<Cell> closed;
  optional<Cell> goal = search(parent, closed);
  printf("expanded %zu\\n", closed.size());
  if (!goal) {
    puts("no path");
    return 0;
  }
  vector<Cell> path = {*goal};
  double total = 0;
  for (Cell cell = *goal; cell != START; cell = parent[cell]) {
    total += cost(parent[cell], cell);
    path.push_back(parent[cell]);
  }
  reverse(path.begin(), path.end());
  printf("cost %.12g\\npath", total);
  for (auto [x, y] : path) printf(" (%d, %d)", x, y);
  puts("");
}`;
  return parseListing(source, '//', language);
}
