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

const pair = ({ x, y }: Point) => `(${x}, ${y})`;

/** A whole program that repeats the search on show, cell for cell. */
export function python(subject: ListedSearch, maze: Maze, whole: boolean, language: Language): ListingLine[] {
  const t = codeText(language);
  const outline = listingOutline(subject);
  const { ranking, ranked, estimates, inexact, tieBreak, ticketed } = outline;
  const { f, distance, corners, lengths, margin } = formulasOf(outline, 'new_g');
  const { rows, start, goals, startBlocked, line } = mazeFactsOf(maze, whole);
  const rounded = (score: string) => (inexact ? `round(${score}, 6)` : score);
  const tie = {
    last: '',
    first: 'added.setdefault(nxt, len(added)), ',
    closest: estimates ? `${rounded('h(nxt)')}, ` : '',
    straight: `abs((nxt[0] - START[0]) * ${line.y} - (nxt[1] - START[1]) * ${line.x}), `,
    reading: '(nxt[1], nxt[0]), ',
    name: '',
  }[tieBreak];
  const test = outline.noReparent ? ': @!' : ranked ? ` or new_g < g[nxt]${margin}:` : ':';
  const indent = ranking === 'stack' ? '' : '    ';
  const source = `${when(ranked, 'from heapq import heappop, heappush')}
${when(ticketed, 'from itertools import count')}
${when(ranking === 'queue', 'from collections import deque')}
from math import floor, sqrt

${when(outline.nearest, `# ${t('note.nearest')}`)}
# ${t('note.grid')}
${when(outline.size > 1, `# ${t('note.size', { size: outline.size })}`)}
GRID = [
${whole ? rows.map((row) => `    [${row}],`).join('\n') : `    # ${t('note.rows', { height: maze.height })}`}
]
START = ${pair(start)}  # (x, y)
GOALS = [${goals.map(pair).join(', ')}]
MOVES = [${outline.moves.map((move) => `(${move})`).join(', ')}]
STRAIGHT, DIAGONAL = ${lengths.join(', ')}


def free_at(x, y):
    return 0 <= y < len(GRID) and 0 <= x < len(GRID[0]) and GRID[y][x] > 0


def neighbours(cell):
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in MOVES
            if free_at(x + dx, y + dy)${corners}]


def cost(a, b):
    length = STRAIGHT if a[0] == b[0] or a[1] == b[1] else DIAGONAL
    return length * GRID[b[1]][b[0]]
${when(
  estimates,
  `

def h(cell):
    offsets = [(abs(cell[0] - x), abs(cell[1] - y)) for x, y in GOALS]
    return min(${distance} for dx, dy in offsets)`,
)}


def search(parent, closed):
    ${when(startBlocked, 'if not free_at(*START):\n        return None')}
    g = {START: 0}
    ${when(ticketed, 'ticket = count()')}
    ${when(tieBreak === 'first', 'added = {}')}
    open_list = ${ranked ? '[(0, START)]' : ranking === 'queue' ? 'deque([START])' : '[START]'} @init
    while open_list:
        cell = ${ranked ? 'heappop(open_list)[-1]' : ranking === 'queue' ? 'open_list.popleft()' : 'open_list.pop()'} @take
        ${when(ranking !== 'queue', `if cell in closed:  # ${t('note.stale')}\n            continue`)}
        closed.add(cell)
        if cell in GOALS:
            return cell @goal
        for nxt in ${ranking === 'stack' ? 'reversed(neighbours(cell))' : 'neighbours(cell)'}: @next
            if nxt in closed: @closed
                continue
            new_g = ${outline.gIsDistance ? 'STRAIGHT * (abs(nxt[0] - START[0]) + abs(nxt[1] - START[1])) @!' : 'g[cell] + cost(cell, nxt)'}
            ${when(ranking !== 'stack', `if nxt not in g${test}`)} @compare
            ${indent}g[nxt], parent[nxt] = new_g, cell @update
                ${when(ranked && inexact, `# ${t('note.round')}`)}
                ${when(ranked, `f = ${rounded(f)}`)}
            ${indent}${ranked ? `heappush(open_list, (f, ${tie}${ticketed ? '-next(ticket), ' : ''}nxt))` : 'open_list.append(nxt)'} @add
                ${when(outline.stopOnSight, 'if nxt in GOALS: @!\n                    return nxt')} @sight
    return None @fail


parent, closed = {}, set()
goal = search(parent, closed)
print("expanded", len(closed))
if goal is None:
    print("no path")
else:
    path = [goal]
    while path[-1] != START:
        path.append(parent[path[-1]])
    path.reverse()
    print("cost", round(sum(map(cost, path, path[1:])), 6))
    print("path", *path)`;
  return parseListing(source, '#', language);
}
