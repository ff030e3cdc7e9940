import { indexOf } from '../../model/maze.js';
import type { Point } from '../../model/types.js';
import type { Area } from '../../solver/trace/types.js';
import { between, clipSegment, contains, distance, inset, square } from '../paint/geometry.js';
import type { Lens } from '../paint/lens.js';
import type { Font, Painter } from '../paint/painter.js';
import type { Palette } from '../paint/palette.js';
import { textWidth } from '../paint/text.js';

/** A text in a cell. */
export type Label = { text: string; at: Point; font: Font };

/** How many times a line is looked at on its way across a cell. */
const SAMPLES = 8;

function boxAround(labels: Label[]): Area {
  const edges = labels.map(({ text, at, font }) => {
    const [across, down] = [textWidth(text, font.size) / 2, font.size * 0.42];
    return [at.x - across, at.y - down, at.x + across, at.y + down];
  });
  const [x, y, right, bottom] = [Math.min, Math.min, Math.max, Math.max].map((extreme, side) =>
    extreme(...edges.map((edge) => edge[side])),
  );
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * The numbers in a picture's cells. They are gathered before any line is drawn, so that none is struck
 * through: the path carries its numbers in beads, and every other line breaks off around them.
 */
export class Labels {
  private readonly labels: Label[] = [];
  private readonly backings: { box: Area; radius: number; colour: string }[] = [];
  /** What lines keep clear of, by cell. */
  private readonly clearings = new Map<number, Area[]>();
  /** The path's segments, by the cells that they cross. */
  private crossings: Map<number, [Point, Point][]> | undefined;

  constructor(
    private readonly lens: Lens,
    private readonly palette: Palette,
    private readonly paths: readonly (readonly Point[])[],
  ) {}

  /** Whether the path runs through the middle of the cell. */
  isOnPath(cell: Point): boolean {
    return this.pathCrosses(cell, square(this.lens.centre(cell), this.lens.cell / 10));
  }

  /** The lines of text in the middle of a cell. */
  addMiddle(cell: Point, labels: Label[]): void {
    if (!this.isOnPath(cell)) {
      // A leg at any angle can pass off the middle. Broken at each number, it would not look straight.
      if (this.pathCrosses(cell, inset(boxAround(labels), -this.lens.length(0.045, 2)))) return;
      for (const label of labels) this.add(cell, label);
      return;
    }
    const text = inset(boxAround(labels), -Math.min(labels[0].font.size * 0.28, this.lens.cell * 0.06));
    const width = Math.max(text.width + this.lens.cell * 0.05, text.height);
    const radius = labels.length > 1 ? this.lens.cell * 0.11 : text.height / 2;
    const box = { ...text, x: text.x - (width - text.width) / 2, width };
    this.backings.push({ box, radius, colour: this.palette.path });
    for (const label of labels)
      this.labels.push({ ...label, font: { ...label.font, colour: this.palette.onPath } });
  }

  /** At the cell's edge, where outlines run, a text needs a ground of its own. */
  addTag(cell: Point, label: Label): void {
    const box = inset(boxAround([label]), -label.font.size / 8);
    this.backings.push({ box, radius: box.height / 3, colour: this.palette.floor });
    this.add(cell, label);
  }

  /** Takes the first of the choices that is out of the path's way, if any is. */
  add(cell: Point, ...choices: Label[]): void {
    const isClear = (label: Label) => !this.pathCrosses(cell, boxAround([label]));
    const label = (choices.length > 1 && choices.find(isClear)) || choices[0];
    const index = indexOf(this.lens.maze, cell);
    this.labels.push(label);
    this.clearings.set(index, [...(this.clearings.get(index) ?? []), boxAround([label])]);
  }

  /** Whether a number of the cell comes within `reach` of a place. */
  isNear(cell: Point, at: Point, reach: number): boolean {
    const boxes = this.clearings.get(indexOf(this.lens.maze, cell)) ?? [];
    return boxes.some((box) => contains(inset(box, -reach), at));
  }

  /** The pieces of a line of that width that touch no number. */
  avoid(line: readonly Point[], width: number): (readonly Point[])[] {
    if (this.clearings.size === 0) return [line];
    const pieces = [[line[0]]];
    for (let i = 1; i < line.length; i++) {
      const [from, to] = [line[i - 1], line[i]];
      const gaps = this.cellsAlong(from, to)
        .flatMap((index) => this.clearings.get(index) ?? [])
        .map((box) => clipSegment(from, to, inset(box, -width / 2)))
        .filter((gap) => gap !== undefined)
        .sort((a, b) => distance(from, a[0]) - distance(from, b[0]));
      let reached = 0;
      for (const [enter, leave] of gaps) {
        if (distance(from, enter) > reached) pieces[pieces.length - 1].push(enter);
        if (distance(from, leave) > reached) pieces.push([leave]);
        reached = Math.max(reached, distance(from, leave));
      }
      if (distance(from, to) > reached) pieces[pieces.length - 1].push(to);
    }
    return pieces.filter((piece) => piece.length > 1);
  }

  draw(painter: Painter): void {
    for (const { box, radius, colour } of this.backings) painter.fillBox(box, radius, colour);
    // Like fonts together, since changing the font is what costs.
    const byFont = (a: Label, b: Label) =>
      Number(!a.font.bold) - Number(!b.font.bold) || a.font.size - b.font.size;
    for (const { text, at, font } of this.labels.sort(byFont)) painter.text(text, at, font);
  }

  private pathCrosses(cell: Point, box: Area): boolean {
    this.crossings ??= this.findCrossings();
    const segments = this.crossings.get(indexOf(this.lens.maze, cell)) ?? [];
    return segments.some(([from, to]) => clipSegment(from, to, box));
  }

  private findCrossings(): Map<number, [Point, Point][]> {
    const crossings = new Map<number, [Point, Point][]>();
    for (const stretch of this.paths.flatMap((path) => this.lens.project(path))) {
      for (let i = 1; i < stretch.length; i++) {
        for (const index of this.cellsAlong(stretch[i - 1], stretch[i]))
          crossings.set(index, [...(crossings.get(index) ?? []), [stretch[i - 1], stretch[i]]]);
      }
    }
    return crossings;
  }

  private cellsAlong(from: Point, to: Point): number[] {
    const { lens } = this;
    const samples = Math.ceil((SAMPLES * distance(from, to)) / lens.cell) || 1;
    const cells = new Set<number>();
    for (let i = 0; i <= samples; i++) {
      const cell = lens.cellAt(between(from, to, i / samples));
      if (contains(lens.area, cell)) cells.add(indexOf(lens.maze, cell));
    }
    return [...cells];
  }
}
