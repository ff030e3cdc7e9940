// Three small pictures of one maze: the cells that a program, A* and Dijkstra's search look at.
import { html, svg } from 'lit/html.js';
import type { Language } from '../../language/catalogue.js';
import { pointAt } from '../../model/maze.js';
import type { Maze, Point } from '../../model/types.js';
import { programText } from '../program/texts/index.js';
import type { LookedCells } from '../program/types.js';
import { goalOf, startOf } from '../program/ways.js';

const squares = (cells: Point[]) => cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');

/** Without `cells`, a question mark says that they could not be seen. */
function picture(maze: Maze, cells?: Point[]) {
  const { width, height, costs } = maze;
  const walls = [...costs.keys()].flatMap((index) => (costs[index] ? [] : pointAt(maze, index)));
  const end = (name: string, { x, y }: Point) =>
    svg`<circle class=${name} cx=${x + 0.5} cy=${y + 0.5} r="0.5"/>`;
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${cells ? svg`<path class="seen" d=${squares(cells)}/>` : svg`<text x="60%" y="40%" font-size=${height / 3}>?</text>`}
    <path class="walls" d=${squares(walls)}/>
    ${end('start', startOf(maze))} ${end('goal', goalOf(maze))}
  </svg>`;
}

export function lookedCellsTemplate({ maze, counts, cells }: LookedCells, language: Language) {
  const names = { program: programText(language)('looks.program'), astar: 'A*', dijkstra: 'Dijkstra' };
  return html`<div class="looked-cells">${(['program', 'astar', 'dijkstra'] as const).map(
    (search) => html`<figure>
      ${picture(maze, cells[search])}
      <figcaption>${names[search]} <b>${cells[search] ? '' : '≈'}${counts[search]}</b></figcaption>
    </figure>`,
  )}</div>`;
}
