/** @typedef {{ x: number, y: number }} Cell */

/** @type {(grid: number[][], start: Cell, goal: Cell) => Cell[]} */
export function astar(grid, start, goal) {
  const open = [{ ...start, g: 0, f: 0, path: [start] }];
  const closed = new Set();
  while (open.length > 0) {
    open.sort((a, b) => a.f - b.f);
    const [cell] = open.splice(0, 1);
    if (cell.x === goal.x && cell.y === goal.y) return cell.path;
    if (closed.has(`${cell.x},${cell.y}`)) continue;
    closed.add(`${cell.x},${cell.y}`);
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        const [x, y] = [cell.x + dx, cell.y + dy];
        if (grid[y]?.[x] !== 0) continue;
        if (grid[cell.y][x] || grid[y][cell.x]) continue;
        const g = cell.g + (dx && dy ? Math.SQRT2 : 1);
        const h = Math.abs(goal.x - x) + Math.abs(goal.y - y);
        open.push({ x, y, g, f: g + h, path: [...cell.path, { x, y }] });
      }
    }
  }
  return [];
}
