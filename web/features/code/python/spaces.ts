// The top of a Python listing: what is searched, with its moves, costs and estimates.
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

const pair = ({ x, y }: Point) => `(${x}, ${y})`;

function landmarksInPython({ landmarks, twoSided }: ListingOutline, language: Language): string {
  const t = codeText(language);
  const gap = 'costs.get(goal, 0) - costs.get(cell, 0)';
  return `

def costs_from(cells):
    costs, heap = {}, sorted((0, cell) for cell in cells)
    while heap:
        g, cell = heappop(heap)
        if cell not in costs:
            costs[cell] = g
            for nxt in neighbours(cell):
                heappush(heap, (g + cost(cell, nxt), nxt))
    return costs


# ${t('note.landmarks')}
LANDMARKS = [${landmarks.map(pair).join(', ')}]
TABLES = [costs_from(LANDMARKS[first::8]) for first in range(8)]


# ${t('note.bound')}
def by_landmarks(cell):
    return min(max(${twoSided ? `abs(${gap})` : gap} for costs in TABLES)
               for goal in GOALS)`;
}

export function mazeInPython(
  outline: ListingOutline,
  maze: Maze,
  whole: boolean,
  language: Language,
): ListingLine[] {
  const t = codeText(language);
  const { distance, corners, lengths } = formulasOf(outline, 'new_g');
  const { rows, start, goals } = mazeFactsOf(maze, whole);
  const hasLandmarks = outline.landmarks.length > 0;
  const least = `min(${distance} for dx, dy in offsets)`;
  const source = `${when(outline.nearest, `# ${t('note.nearest')}`)}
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
${hasLandmarks ? landmarksInPython(outline, language) : '~'}
${when(
  outline.estimates,
  `

def h(cell):
    offsets = [(abs(cell[0] - x), abs(cell[1] - y)) for x, y in GOALS]
    return ${hasLandmarks ? `max(by_landmarks(cell), ${least})` : least}`,
)}`;
  return parseListing(source, '#', language);
}

export function graphInPython(
  outline: ListingOutline,
  graph: Graph,
  whole: boolean,
  language: Language,
): ListingLine[] {
  const t = codeText(language);
  const { nodes, alphabet, start, goals } = graphFactsOf(graph);
  const given = outline.estimates && outline.heuristic !== 'zero';
  const table = (name: string, [open, close]: string, rows: string[]) =>
    whole
      ? [`${name} = ${open}`, ...rows.map((row) => `    ${row}`), close]
      : [`${name} = ...  # ${t('note.nodes', { count: nodes.length })}`];
  const functions = `

def cost(a, b):
    return min(step for nxt, step in EDGES[a] if nxt == b)
${when(outline.estimates, `\n\ndef h(node):\n    return ${given ? 'H[node]' : 0}`)}`;
  return [
    ...verbatim([
      `# ${t('note.graph')}`,
      ...table(
        'EDGES',
        '{}',
        nodes.map(({ name, arcs }) => `${name}: [${arcs.map((arc) => `(${arc})`).join(', ')}],`),
      ),
      ...(given ? table('H', '{}', [nodes.map(({ name, h }) => `${name}: ${h}`).join(', ')]) : []),
      ...(outline.ranked && outline.tieBreak === 'name'
        ? [`# ${t('note.names')}`, ...table('NAMES', '[]', [alphabet.join(', ')])]
        : []),
      `START = ${start}`,
      `GOALS = [${goals.join(', ')}]`,
    ]),
    ...parseListing(functions, '#', language),
  ];
}
