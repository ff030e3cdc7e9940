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
import { graphInPython, mazeInPython } from './spaces.js';

/** The pieces that both kinds of loop are made of. */
function partsOf(outline: ListingOutline, space: Maze | Graph, language: Language) {
  const { ranking, ranked, estimates, decimals, tieBreak, ticketed, cell, onGraph } = outline;
  const { f, firstBound, margin } = formulasOf(outline, 'new_g');
  const maze = isGraph(space) ? undefined : mazeFactsOf(space, false);
  const rounded = (score: string) => (decimals > 0 ? `round(${score}, ${decimals})` : score);
  const tie = {
    last: '',
    first: outline.byPaths ? '' : 'added[nxt], ',
    closest: estimates ? `${rounded('h(nxt)')}, ` : '',
    straight: `abs((nxt[0] - START[0]) * ${maze?.line.y} - (nxt[1] - START[1]) * ${maze?.line.x}), `,
    reading: '(nxt[1], nxt[0]), ',
    name: 'NAMES.index(nxt), ',
  }[tieBreak];
  const ticket = ticketed ? `${tieBreak === 'first' && outline.byPaths ? '' : '-'}next(ticket), ` : '';
  const moves = onGraph ? 'EDGES[node]' : 'neighbours(cell)';
  const t = codeText(language);
  return {
    t,
    margin,
    firstBound: outline.bound === 'f' ? rounded(firstBound) : firstBound,
    startBlocked: maze?.startBlocked,
    step: onGraph ? 'step' : `cost(${cell}, nxt)`,
    score: `${when(decimals > 0, `# ${t('note.round')}`)}\nf = ${rounded(f)}`,
    /** A stack gives back last what it was given first. */
    forEach: (reversed: boolean) =>
      `for ${onGraph ? 'nxt, step' : 'nxt'} in ${reversed ? `reversed(${moves})` : moves}:`,
    list: (entry: string) =>
      ranked ? `[(0, ${entry})]` : ranking === 'queue' ? `deque([${entry}])` : `[${entry}]`,
    pop: ranked ? 'heappop(open_list)' : ranking === 'queue' ? 'open_list.popleft()' : 'open_list.pop()',
    push: (entry: string) =>
      ranked ? `heappush(open_list, (f, ${tie}${ticket}${entry}))` : `open_list.append(${entry})`,
  };
}

type Parts = ReturnType<typeof partsOf>;

function byNodes(
  outline: ListingOutline,
  { t, margin, step, score, forEach, list, pop, push }: Parts,
): string {
  const { ranking, ranked, reopens, cell, tieBreak } = outline;
  const stacked = ranking === 'stack';
  const test = outline.noReparent ? ': @!' : ranked ? ` or new_g < g[nxt]${margin && ` - ${margin}`}:` : ':';
  const opening = `g[nxt], parent[nxt] = new_g, ${cell} @update
${when(tieBreak === 'first', `if nxt not in added${reopens ? ' or nxt in closed' : ''}:\n    added[nxt] = next(ticket)`)}
${when(reopens, 'closed.discard(nxt)')} @reopen
${when(ranked, score)}
${push(reopens ? 'new_g, nxt' : 'nxt')} @add
${when(outline.stopOnSight, 'if nxt in GOALS: @!\n    return path_to(nxt, parent)')} @sight`;
  return `g, parent, closed = {START: 0}, {}, set()
${when(tieBreak === 'first', 'added = {}')}
open_list = ${list(reopens ? '0, START' : 'START')} @init
while open_list:
    ${reopens ? `listed_g, ${cell} = ${pop}[-2:]` : `${cell} = ${pop}${ranked ? '[-1]' : ''}`} @take
    ${when(ranking !== 'queue', `if ${reopens ? `listed_g > g[${cell}]` : `${cell} in closed`}:  # ${t('note.stale')}\n        continue`)}
    closed.add(${cell})
    taken.append(${cell})
    if ${cell} in GOALS:
        return path_to(${cell}, parent) @goal
    ${forEach(stacked)} @next
        ${when(!reopens, 'if nxt in closed: @closed\n            continue')}
        new_g = ${outline.gIsDistance ? 'STRAIGHT * (abs(nxt[0] - START[0]) + abs(nxt[1] - START[1])) @!' : `g[${cell}] + ${step}`}
        ${when(!stacked, `if nxt not in g${test}`)} @compare
${indented(opening, ' '.repeat(stacked ? 8 : 12))}`;
}

/** Tree search, which is also one round of deepening. `admit` decides what becomes of each longer path. */
function byPaths(
  { ranked, cell }: ListingOutline,
  { step, list, pop }: Parts,
  loop: string,
  admit: string,
): string {
  return `open_list = ${list(ranked ? '0, [START]' : '(0, [START])')} @init
while open_list:
    g, path = ${pop}${ranked ? '[-2:]' : ''} @take
    ${cell} = path[-1]
    taken.append(${cell})
    if ${cell} in GOALS:
        return path @goal
${indented(loop, '    ')} @next
        if nxt in path: @closed
            continue
        new_g = g + ${step}
${indented(admit, '        ')}`;
}

function treeSearch(outline: ListingOutline, parts: Parts): string {
  const entry = outline.ranked ? 'new_g, path + [nxt]' : '(new_g, path + [nxt])';
  const admit = `${when(outline.ranked, parts.score)}\n${parts.push(entry)} @add`;
  return byPaths(outline, parts, parts.forEach(outline.ranking === 'stack'), admit);
}

function deepening(outline: ListingOutline, parts: Parts): string {
  const { revisit, bound } = outline;
  const { t, margin, score, firstBound } = parts;
  const [way, measure] = bound === 'f' ? ['new_g', 'f'] : ['depth', 'depth'];
  const [above, below] = margin && bound === 'f' ? [` + ${margin}`, ` - ${margin}`] : ['', ''];
  const known = {
    tree: '~',
    never: 'if nxt in seen: @compare\n    continue',
    reopen: `if ${way} > best.get(nxt, inf)${above} or ${way} >= seen.get(nxt, inf)${below}: @compare
    continue
best[nxt] = ${way}`,
  }[revisit];
  const admit = `${when(bound === 'depth', 'depth = len(path)')}
${known}
${when(bound === 'f', score)}
if ${measure} > bound: @bound
    next_bound = min(next_bound, ${measure})
    continue
${when(revisit !== 'tree', `seen[nxt] = ${way}`)}
children.append((new_g, path + [nxt])) @add`;
  return `bound = ${firstBound}
${when(revisit === 'reopen', `best = {}  # ${t('note.best')}`)}
while bound < inf:
    next_bound = inf
    ${when(revisit !== 'tree', `seen = {}  # ${t('note.seen')}`)}
${indented(byPaths(outline, parts, `children = []\n${parts.forEach(false)}`, admit), '    ')}
        open_list += reversed(children)
    bound = next_bound @deepen`;
}

const PATH_TO = `

def path_to(end, parent):
    path = [end]
    while path[-1] != START:
        path.append(parent[path[-1]])
    return path[::-1]`;

/** A whole program that repeats the search on show, node for node. */
export function python(
  subject: ListedSearch,
  space: Maze | Graph,
  whole: boolean,
  language: Language,
): ListingLine[] {
  const outline = listingOutline(subject, space);
  const parts = partsOf(outline, space, language);
  const deepens = outline.bound !== 'none';
  const loop = deepens ? deepening : outline.byPaths ? treeSearch : byNodes;
  const maths = [...(outline.onGraph ? [] : ['floor', 'sqrt']), ...(deepens ? ['inf'] : [])].sort();
  const imports = `${when(outline.ranked || outline.landmarks.length, 'from heapq import heappop, heappush')}
${when(outline.ticketed, 'from itertools import count')}
${when(outline.ranking === 'queue', 'from collections import deque')}
${when(maths.length > 0, `from math import ${maths.join(', ')}`)}
`;
  const search = `${when(!outline.byPaths, PATH_TO)}


${when(outline.byPaths, `# ${parts.t('note.limit')}`)}
def search(taken):
    ${when(parts.startBlocked, 'if not free_at(*START):\n        return None')}
    ${when(outline.ticketed, 'ticket = count()')}
${indented(loop(outline, parts), '    ')}
    return None @fail


taken = []
path = search(taken)
print("expanded", len(taken))
if path is None:
    print("no path")
else:
    print("cost", round(sum(map(cost, path, path[1:])), ${Math.max(6, outline.decimals)}))
    print("path", *path)`;
  return [
    ...parseListing(imports, '#', language),
    ...(isGraph(space)
      ? graphInPython(outline, space, whole, language)
      : mazeInPython(outline, space, whole, language)),
    ...parseListing(search, '#', language),
  ];
}
