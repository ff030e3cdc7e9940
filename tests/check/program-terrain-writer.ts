// Writes searches of terrain, in every convention that the checker should know.

export const WALLS = { 0: '0', '-1': '-1', inf: 'math.inf', None: 'None' };
export const CHARGED = {
  entering: 'length * price(r, c)',
  leaving: 'length * price(*cell)',
  mean: 'length * (price(r, c) + price(*cell)) / 2',
  added: 'length + price(r, c) - 1',
};
export const HOLDERS = ['numbers', 'from-zero', 'digits', 'dots', 'table', 'global-table'];

const PRICES = [
  [1, 1, 5, 1, 1],
  [1, 0, 9, 0, 1],
  [1, 3, 3, 1, 1],
  [1, 0, 1, 7, 1],
];
const rowsOf = (spell) => `[${PRICES.map((row) => `[${row.map(spell).join(', ')}]`).join(', ')}]`;
const linesOf = (spell) => JSON.stringify(PRICES.map((row) => row.map(spell).join('')));

function holding(holder, wall) {
  const apart = {
    isWall: 'grid[r][c] == 1',
    price: 'costs[r][c]',
    grid: rowsOf((price) => Number(!price)),
    costs: `costs = ${rowsOf((price) => price || 1)}`,
  };
  const isWall = wall === 'None' ? 'grid[r][c] is None' : `grid[r][c] == ${wall}`;
  return {
    numbers: { isWall, price: 'grid[r][c]', grid: rowsOf((price) => price || wall) },
    'from-zero': {
      isWall: 'grid[r][c] < 0',
      price: '1 + grid[r][c]',
      grid: rowsOf((price) => price - 1),
    },
    digits: { isWall: 'grid[r][c] == "#"', price: 'int(grid[r][c])', grid: linesOf((price) => price || '#') },
    dots: {
      isWall: 'grid[r][c] == "#"',
      price: '1 if grid[r][c] == "." else int(grid[r][c])',
      grid: linesOf((price) => '#.'[price] ?? price),
    },
    table: { ...apart, extra: ', costs' },
    'global-table': apart,
  }[holder];
}

/** A right A*, unless `edits` replace some of its texts, each by the one after it. */
export function terrainSearch(
  { holder = 'numbers', wall = '0', charge = 'entering', diagonal = '', hasDemo = false } = {},
  ...edits: string[]
) {
  const { isWall, price, grid, costs = '', extra = '' } = holding(holder, wall);
  let source = `import heapq, math
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)${diagonal && ', (1, 1), (1, -1), (-1, 1), (-1, -1)'}]
${hasDemo || !extra ? costs : ''}

def astar(grid${extra}, start, goal):
    def price(r, c):
        return ${price}
    heap, g, parents = [(0, start)], {start: 0}, {start: None}
    while heap:
        cell = heapq.heappop(heap)[1]
        if cell == goal:
            path = []
            while cell:
                path.insert(0, cell)
                cell = parents[cell]
            return path
        for dr, dc in MOVES:
            r, c = near = cell[0] + dr, cell[1] + dc
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or ${isWall}:
                continue
            length = ${diagonal ? `${diagonal} if dr and dc else 1` : 1}
            cost = g[cell] + ${CHARGED[charge]}
            if near not in g or cost < g[near]:
                g[near], parents[near] = cost, cell
                h = max(abs(r - goal[0]), abs(c - goal[1]))
                heapq.heappush(heap, (cost + h, near))
    return None
${hasDemo ? `\nmaze = ${grid}\nprint(astar(maze${extra}, (0, 0), (3, 4)))\n` : ''}`;
  for (let at = 0; at < edits.length; at += 2) {
    if (!source.includes(edits[at])) throw new Error(`No ${edits[at]}`);
    source = source.replaceAll(edits[at], edits[at + 1]);
  }
  return { source, language: 'python' };
}
