import type { Language } from '../../../language/catalogue.js';
import { type Graph, isGraph } from '../../../model/graph.js';
import type { Maze } from '../../../model/types.js';
import {
  formulasOf,
  indented,
  type ListedSearch,
  type ListingLine,
  type ListingOutline,
  listingOutline,
  mazeFactsOf,
  parseListing,
  when,
} from '../listing.js';
import { codeText } from '../texts/index.js';
import { graphInCpp, mazeInCpp } from './spaces.js';

/** The pieces that both kinds of loop are made of. */
function partsOf(outline: ListingOutline, space: Maze | Graph, language: Language) {
  const { ranking, ranked, estimates, decimals, tieBreak, ticketed, cell, onGraph } = outline;
  const { f, firstBound, margin } = formulasOf(outline, 'new_g');
  const maze = isGraph(space) ? undefined : mazeFactsOf(space, false);
  const rounded = (score: string) => (decimals > 0 ? `round((${score}) * 1e${decimals})` : score);
  const tie = {
    last: '',
    first: outline.byPaths ? '' : 'added[nxt]',
    closest: estimates ? rounded('h(nxt)') : '',
    straight: `abs((nxt.first - START.first) * ${maze?.line.y} - (nxt.second - START.second) * ${maze?.line.x})`,
    reading: 'nxt.second * WIDTH + nxt.first',
    name: 'place(nxt)',
  }[tieBreak];
  const ticket = tieBreak === 'first' && outline.byPaths ? '++ticket' : '--ticket';
  const keys = ranked
    ? [
        ['double', 'f', 'f'],
        ['double', 'tie', tie],
        ['int', 'turn', ticketed ? ticket : ''],
      ].filter(([, , value]) => value)
    : [];
  const moves = onGraph ? 'EDGES.at(node)' : 'neighbours(cell)';
  const t = codeText(language);
  return {
    t,
    margin,
    Cell: onGraph ? 'Node' : 'Cell',
    firstBound: outline.bound === 'f' ? rounded(firstBound) : firstBound,
    startBlocked: maze?.startBlocked,
    step: onGraph ? 'step' : `cost(${cell}, nxt)`,
    score: `${when(decimals > 0, `// ${t('note.round')}`)}\ndouble f = ${rounded(f)};`,
    /** A stack gives back last what it was given first. */
    forEach: (
      reversed: boolean,
    ) => `${when(reversed, `auto moves = ${moves};\nreverse(moves.begin(), moves.end());`)}
for (${onGraph ? 'auto [nxt, step]' : 'Cell nxt'} : ${reversed ? 'moves' : moves}) { @next`,
    /** The open list, holding the start. Each entry is the keys that order it, then `fields`. */
    list(fields: string[], first: string) {
      const types = [...keys.map(([type]) => type), ...fields];
      const container = ranked ? 'priority_queue<Entry, vector<Entry>, greater<Entry>>' : `${ranking}<Entry>`;
      return `using Entry = ${types.length > 1 ? `tuple<${types.join(', ')}>` : types};
${container} open_list;
open_list.emplace(${keys.map(() => '0, ').join('')}${first}); @init`;
    },
    pop(fields: string[]) {
      const names = [...keys.map(([, name]) => (name === 'f' ? 'lowest' : name)), ...fields];
      return `auto ${names.length > 1 ? `[${names.join(', ')}]` : names} = open_list.${ranking === 'queue' ? 'front' : 'top'}(); @take
open_list.pop();`;
    },
    push: (entry: string) =>
      `open_list.emplace(${keys.map(([, , value]) => `${value}, `).join('')}${entry}); @add`,
  };
}

type Parts = ReturnType<typeof partsOf>;

function byNodes(
  outline: ListingOutline,
  { t, Cell, margin, step, score, forEach, list, pop, push }: Parts,
): string {
  const { ranking, ranked, reopens, cell, tieBreak } = outline;
  const stacked = ranking === 'stack';
  const test = outline.noReparent
    ? ') { @!'
    : ranked
      ? ` || new_g < g[nxt]${margin && ` - ${margin}`}) {`
      : ') {';
  const opening = `g[nxt] = new_g;
parent[nxt] = ${cell}; @update
${when(tieBreak === 'first', `if (!added.count(nxt)${reopens ? ' || closed.count(nxt)' : ''}) added[nxt] = -ticket;`)}
${when(reopens, 'closed.erase(nxt);')} @reopen
${when(ranked, score)}
${push(reopens ? 'new_g, nxt' : 'nxt')}
${when(outline.stopOnSight, 'if (GOALS.count(nxt)) return path_to(nxt, parent); @!')} @sight`;
  return `map<${Cell}, double> g = {{START, 0}};
map<${Cell}, ${Cell}> parent;
set<${Cell}> closed;
${when(tieBreak === 'first', `map<${Cell}, int> added;`)}
${reopens ? list(['double', Cell], '0, START') : list([Cell], 'START')}
while (!open_list.empty()) {
${indented(pop(reopens ? ['listed_g', cell] : [cell]), '  ')}
  ${when(ranking !== 'queue', `if (${reopens ? `listed_g > g[${cell}]` : `closed.count(${cell})`}) continue;  // ${t('note.stale')}`)}
  closed.insert(${cell});
  taken.push_back(${cell});
  if (GOALS.count(${cell})) return path_to(${cell}, parent); @goal
${indented(forEach(stacked), '  ')}
    ${when(!reopens, 'if (closed.count(nxt)) continue;')} @closed
    double new_g = ${outline.gIsDistance ? 'STRAIGHT * (abs(nxt.first - START.first) + abs(nxt.second - START.second)); @!' : `g[${cell}] + ${step};`}
    ${when(!stacked, `if (!g.count(nxt)${test}`)} @compare
${indented(opening, ' '.repeat(stacked ? 4 : 6))}
    ${when(!stacked, '}')}
  }
}`;
}

/** Tree search, which is also one round of deepening. `admit` decides what becomes of each longer path. */
function byPaths(
  { cell }: ListingOutline,
  { Cell, step, list, pop }: Parts,
  loop: string,
  admit: string,
  after = '~',
): string {
  return `${list(['double', 'Path'], '0, Path{START}')}
while (!open_list.empty()) {
${indented(pop(['g', 'path']), '  ')}
  ${Cell} ${cell} = path.back();
  taken.push_back(${cell});
  if (GOALS.count(${cell})) return path; @goal
${indented(loop, '  ')}
    if (count(path.begin(), path.end(), nxt)) continue; @closed
    double new_g = g + ${step};
    Path longer = path;
    longer.push_back(nxt);
${indented(admit, '    ')}
  }
  ${after}
}`;
}

function treeSearch(outline: ListingOutline, parts: Parts): string {
  const admit = `${when(outline.ranked, parts.score)}\n${parts.push('new_g, longer')}`;
  return byPaths(outline, parts, parts.forEach(outline.ranking === 'stack'), admit);
}

function deepening(outline: ListingOutline, parts: Parts): string {
  const { revisit, bound } = outline;
  const { t, Cell, margin, score, firstBound } = parts;
  const [way, measure] = bound === 'f' ? ['new_g', 'f'] : ['depth', 'depth'];
  const [above, below] = margin && bound === 'f' ? [` + ${margin}`, ` - ${margin}`] : ['', ''];
  const known = {
    tree: '~',
    never: 'if (seen.count(nxt)) continue; @compare',
    reopen: `if ((best.count(nxt) && ${way} > best[nxt]${above}) || (seen.count(nxt) && ${way} >= seen[nxt]${below})) continue; @compare
best[nxt] = ${way};`,
  }[revisit];
  const admit = `${when(bound === 'depth', 'double depth = path.size();')}
${known}
${when(bound === 'f', score)}
if (${measure} > bound) { @bound
  next_bound = fmin(next_bound, ${measure});
  continue;
}
${when(revisit !== 'tree', `seen[nxt] = ${way};`)}
children.emplace(new_g, longer); @add`;
  const stackUp = 'for (; !children.empty(); children.pop()) open_list.push(children.top());';
  return `double bound = ${firstBound};
${when(revisit === 'reopen', `map<${Cell}, double> best;  // ${t('note.best')}`)}
while (bound < INFINITY) {
  double next_bound = INFINITY;
  ${when(revisit !== 'tree', `map<${Cell}, double> seen;  // ${t('note.seen')}`)}
${indented(byPaths(outline, parts, `stack<Entry> children;\n${parts.forEach(false)}`, admit, stackUp), '  ')}
  bound = next_bound; @deepen
}`;
}

const pathTo = (Cell: string) => `
Path path_to(${Cell} end, map<${Cell}, ${Cell}>& parent) {
  Path path = {end};
  while (path.back() != START) path.push_back(parent[path.back()]);
  reverse(path.begin(), path.end());
  return path;
}`;

/** A whole C++17 program that repeats the search on show, node for node. */
export function cpp(
  subject: ListedSearch,
  space: Maze | Graph,
  whole: boolean,
  language: Language,
): ListingLine[] {
  const outline = listingOutline(subject, space);
  const parts = partsOf(outline, space, language);
  const loop = outline.bound !== 'none' ? deepening : outline.byPaths ? treeSearch : byNodes;
  const headers = ['algorithm', 'cmath', 'cstdio', 'map', 'set', 'tuple', 'vector'];
  headers.push(outline.ranking === 'stack' ? 'stack' : 'queue', ...(outline.onGraph ? ['string'] : []));
  const includes = `// c++ -std=c++17 search.cpp
${headers
  .sort()
  .map((header) => `#include <${header}>`)
  .join('\n')}
using namespace std;`;
  const search = `
using Path = vector<${parts.Cell}>;
${when(!outline.byPaths, pathTo(parts.Cell))}

${when(outline.byPaths, `// ${parts.t('note.limit')}`)}
Path search(vector<${parts.Cell}>& taken) {
  ${when(parts.startBlocked, 'if (!free_at(START.first, START.second)) return {};')}
  ${when(outline.ticketed, 'int ticket = 0;')}
${indented(loop(outline, parts), '  ')}
  return {}; @fail
}

int main() {
  vector<${parts.Cell}> taken;
  Path path = search(taken);
  printf("expanded %zu\\n", taken.size());
  if (path.empty()) {
    puts("no path");
    return 0;
  }
  double total = 0;
  for (size_t i = 1; i < path.size(); ++i) total += cost(path[i - 1], path[i]);
  printf("cost %.12g\\npath", total);
  ${outline.onGraph ? 'for (Node node : path) printf(" %s", node.c_str());' : 'for (auto [x, y] : path) printf(" (%d, %d)", x, y);'}
  puts("");
}`;
  return [
    ...parseListing(includes, '//', language),
    ...(isGraph(space)
      ? graphInCpp(outline, space, whole, language)
      : mazeInCpp(outline, space, whole, language)),
    ...parseListing(search, '//', language),
  ];
}
