// What differs between the picture of a maze and that of a graph. Lengths are CSS pixels.
import { gutterOf } from '../board/draw/rulers.js';
import { layOut, PLANE_CELL } from '../board/graph/layout/layout.js';
import { drawGraph } from '../board/graph/picture.js';
import type { Lens } from '../board/paint/lens.js';
import type { Painter } from '../board/paint/painter.js';
import { Picture } from '../board/picture.js';
import type { Language } from '../language/catalogue.js';
import type { Size } from '../model/cells.js';
import type { Graph } from '../model/graph.js';
import type { Maze, Point } from '../model/types.js';
import { neighbourEvents } from '../session/player.js';
import type { Run } from '../session/run.js';
import type { ExportRequest } from './request.js';

export type PlateGround = {
  /** In cells. */
  size: Size;
  largestCell: number;
  /** To keep its cells this large, a picture may outgrow its usual room. */
  legibleCell: number;
  /** The room for rulers. */
  gutter: Point;
  draw(painter: Painter, run: Run, board: number, lens: Lens): void;
};

const consideredBy = (request: ExportRequest, run: Run) =>
  request.isMidStep(run) ? neighbourEvents(run.trace).at(-1) : undefined;

function mazeGround(request: ExportRequest, maze: Maze, language: Language): PlateGround {
  const { theme, view } = request;
  const pictures = request.runs.all.map(() => new Picture());
  return {
    size: maze,
    largestCell: 60,
    legibleCell: 0,
    gutter: gutterOf({ maze, view, language }, 1),
    draw(painter, run, board, lens) {
      if (request.replay)
        return void pictures[board].draw(
          painter,
          { maze, theme, view, language, ...request.replay.frame },
          lens,
        );
      if (!run.onMaze()) return;
      const { trace, unit } = run;
      const best = trace?.done ? request.better(run)?.waypoints : undefined;
      const [layer, considered] = [request.layers.of(board), consideredBy(request, run)];
      pictures[board].draw(
        painter,
        { maze, theme, view, language, trace, best, layer, unit, considered },
        lens,
      );
    },
  };
}

function graphGround(request: ExportRequest, graph: Graph): PlateGround {
  const { theme, view } = request;
  const layout = layOut(graph);
  return {
    size: layout.size,
    largestCell: 1.25 * PLANE_CELL,
    legibleCell: 0.75 * PLANE_CELL,
    gutter: { x: 0, y: 0 },
    draw(painter, run, _board, lens) {
      if (request.replay)
        return void drawGraph(painter, { graph, layout, theme, view, ...request.replay.graphFrame }, lens);
      if (!run.onGraph()) return;
      const { trace, drawing } = run;
      const best = trace?.done
        ? request.better(run)?.path.map((name) => drawing.state.nodeNamed(name))
        : undefined;
      const estimates = request.reviewOf(run)?.faults;
      drawGraph(
        painter,
        { graph, layout, theme, view, trace, best, estimates, considered: consideredBy(request, run) },
        lens,
      );
    },
  };
}

export function plateGround(request: ExportRequest, language: Language): PlateGround {
  const { scene } = request;
  return 'graph' in scene ? graphGround(request, scene.graph) : mazeGround(request, scene.maze, language);
}
