import { standOff } from '../board/draw/rulers.js';
import { legendOf } from '../board/legend.js';
import { clamp, inset } from '../board/paint/geometry.js';
import { Lens } from '../board/paint/lens.js';
import type { Painter } from '../board/paint/painter.js';
import { PALETTES } from '../board/paint/palette.js';
import { fitText, textWidth } from '../board/paint/text.js';
import type { TreeMoment } from '../features/tree/search-tree.js';
import { treeText } from '../features/tree/words.js';
import type { Language } from '../language/catalogue.js';
import type { Size } from '../model/cells.js';
import { algorithmName, comparedNames, settingNames } from '../model/options/words.js';
import type { Point } from '../model/types.js';
import type { Wording } from '../session/narration.js';
import { neighbourEvents } from '../session/player.js';
import type { Run } from '../session/run.js';
import type { Area } from '../solver/trace/types.js';
import { Footer } from './footer.js';
import { type PlateGround, plateGround } from './grounds.js';
import { captionOf, drawOpenList, drawStory, type Easel, LIST_SIZE, storyHeight, write } from './panels.js';
import type { ExportRequest } from './request.js';
import { exportTexts } from './texts/index.js';
import { TreePlate } from './tree-plate.js';
import { axesOf, outcome } from './words.js';
import { wrapItems, wrapText } from './wrap.js';

// In CSS pixels.
const MARGIN = 16;
const NARROWEST_PANE = 330;
const TITLE_LINE = 24;
const LINE = 18;
const SMALL_TEXT = 12;

/** The most that the boards and their lists may cover together. */
const ROOM = { still: { width: 1280, height: 1100 }, animation: { width: 1080, height: 720 } };
/** How many times that room a picture may take, to keep names legible. */
const MOST_OVERFLOW = 2;
/** The most that the trees may cover together. */
const TREE_ROOM = { still: { width: 1600, height: 1600 }, animation: { width: 1280, height: 900 } };

export type PlateFormat = {
  /** A still is laid out for the step that its searches are at. */
  kind: keyof typeof ROOM;
  /** Pixels to a CSS pixel. */
  unit: number;
  language: Language;
};

type Pane = {
  run: Run;
  box: Area;
  list: Area;
  story: Area;
  settings: string[];
  lens: Lens;
};

/** The arrangement of `count` boards that gives the largest cells, each with `beside` pixels by its side. */
function arrange(
  ground: PlateGround,
  count: number,
  room: Size,
  beside: number,
): { columns: number; cell: number } {
  const cellFor = (columns: number) =>
    Math.min(
      Math.max(room.width / columns - beside, 1) / ground.size.width,
      room.height / Math.ceil(count / columns) / ground.size.height,
      ground.largestCell,
    );
  const choices = count === 4 ? [2, 1] : [count, Math.ceil(count / 2), 1];
  const columns = choices.reduce((best, next) => (cellFor(next) > 1.25 * cellFor(best) ? next : best));
  const fitting = cellFor(columns);
  const cell = clamp(ground.legibleCell, fitting, MOST_OVERFLOW * fitting);
  // Whole pixels to a cell, or whole blocks of cells to a pixel, keep every edge sharp.
  return { columns, cell: cell >= 1 ? Math.floor(cell) : 2 ** Math.floor(Math.log2(cell)) };
}

/** A scene's boards side by side, each with its caption and panels, a legend below, and then their trees. */
export class Plate {
  readonly size: Size;
  /** The length of the longest search. */
  readonly steps: number;
  private readonly panes: Pane[];
  private readonly ground: PlateGround;
  private readonly trees: { plate: TreePlate; corner: Point }[] = [];
  private readonly footer: Footer;
  private readonly wording: Wording;

  constructor(
    private readonly request: ExportRequest,
    private readonly format: PlateFormat,
  ) {
    const { language, unit } = format;
    const { runs, view, replay } = request;
    this.wording = { language, coordinates: view.coordinates };
    this.ground = plateGround(request, language);
    this.panes = this.layOut();
    const { y, width, height } = this.panes[this.panes.length - 1].box;
    const right = Math.max(...this.panes.map(({ box }) => box.x)) + width;
    const corner = { x: MARGIN, y: y + height + MARGIN / 2 };
    this.footer = new Footer(
      replay?.legend(language) ??
        legendOf(runs, { ...view, neighbours: request.tried !== undefined }, language, {
          withholding: request.withholding,
        }),
      exportTexts(language)('live'),
      corner,
      right - MARGIN,
    );
    const far = { x: right, y: Math.ceil(this.footer.end.y + LINE) };
    for (const plate of request.shows('tree') ? this.treePlates(right - MARGIN) : []) {
      this.trees.push({ plate, corner: { x: MARGIN, y: far.y } });
      far.x = Math.max(far.x, MARGIN + plate.size.width);
      far.y += plate.size.height + MARGIN / 2;
    }
    this.size = { width: (far.x + MARGIN) * unit, height: far.y * unit };
    this.steps = (replay ?? runs).steps;
  }

  /** Where a link may end, in CSS pixels. */
  get footerEnd(): Point {
    return this.footer.end;
  }

  seek(step: number): Promise<void> {
    return this.request.seek(step);
  }

  draw(painter: Painter): void {
    const { request, wording } = this;
    const easel = { ...wording, painter, palette: PALETTES[request.theme], unit: this.format.unit };
    for (const [board, pane] of this.panes.entries()) {
      const { run } = pane;
      this.ground.draw(painter, run, board, pane.lens);
      this.drawCaption(easel, pane);
      if (request.shows('open-list')) drawOpenList(easel, run, pane.list, request.withholding);
      if (request.shows('narration')) drawStory(easel, captionOf(run, request, wording), pane.story);
      const tree = this.trees.at(board);
      tree?.plate.draw(easel, tree.corner, this.momentOf(run));
    }
    this.footer.draw(easel);
  }

  private momentOf(run: Run): TreeMoment {
    return {
      step: run.trace?.step ?? 0,
      tried: this.request.isMidStep(run) ? this.request.tried : undefined,
    };
  }

  private treePlates(width: number): TreePlate[] {
    const { runs, drawing } = this.request;
    const { kind, language } = this.format;
    const names = comparedNames(
      runs.all.map((run) => run.options),
      language,
      drawing.kind,
    );
    const room = { ...TREE_ROOM[kind], height: TREE_ROOM[kind].height / Math.min(names.length, 2) };
    return runs.all.map((run, board) => {
      const title = treeText(language)(names.length > 1 ? 'title.of' : 'title', { name: names[board] });
      const until = kind === 'still' ? this.momentOf(run) : { step: run.steps };
      return new TreePlate(run, { title, until, room, width }, this.wording);
    });
  }

  private layOut(): Pane[] {
    const { request, wording, ground } = this;
    const { runs, view, drawing, replay } = request;
    const { size, gutter } = ground;
    const { unit, language, kind } = this.format;
    const listed = request.shows('open-list');
    const aside = listed ? MARGIN + LIST_SIZE.width : 0;
    const { columns, cell } = arrange(ground, runs.all.length, ROOM[kind], aside + gutter.x);
    const away = view.rulers ? standOff(cell) : 0;
    const offset = { x: gutter.x + away, y: gutter.y + away };
    const cells = { width: Math.ceil(size.width * cell), height: Math.ceil(size.height * cell) };
    const width = Math.max(offset.x + cells.width + aside, NARROWEST_PANE);
    const notes =
      view.coordinates === 'xy' ? [] : [exportTexts(language)('cellsAre', { axes: axesOf(wording) })];
    const settings = runs.all.map((run) =>
      replay
        ? wrapText(replay.settings.caption, SMALL_TEXT, width)
        : wrapItems(
            [...settingNames(run.options, language, drawing.kind), ...notes],
            ' · ',
            SMALL_TEXT,
            width,
          ),
    );
    const caption = TITLE_LINE + LINE * Math.max(...settings.map((lines) => lines.length)) + 6;
    const body = Math.max(offset.y + cells.height, listed ? LIST_SIZE.height : 0);
    const heightOfStory = (run: Run) =>
      storyHeight(kind === 'still' ? captionOf(run, request, wording) : undefined, width);
    const told = request.shows('narration') ? Math.max(...runs.all.map(heightOfStory)) : 0;
    const height = caption + body + (told && told + MARGIN / 2);
    return runs.all.map((run, i) => {
      const x = MARGIN + (i % columns) * (width + 1.5 * MARGIN);
      const y = MARGIN / 2 + Math.floor(i / columns) * (height + MARGIN);
      const left = Math.round(x + (width - aside + offset.x - cells.width) / 2);
      const origin = { x: left * unit, y: (y + caption + offset.y) * unit };
      const bounds = {
        ...origin,
        width: Math.ceil(size.width * cell * unit),
        height: Math.ceil(size.height * cell * unit),
      };
      return {
        run,
        box: { x, y, width, height },
        list: { x: x + width - LIST_SIZE.width, y: y + caption, width: LIST_SIZE.width, height: body },
        story: { x, y: y + height - told, width, height: told },
        settings: settings[i],
        lens: new Lens(size, inset(bounds, -away * unit), origin, cell * unit, unit),
      };
    });
  }

  private statusOf(run: Run, language: Language): string {
    if (run.trace?.done) return outcome(this.request, run, language);
    return exportTexts(language)(this.request.isMidStep(run) ? 'step.tried' : 'step', {
      tried: neighbourEvents(run.trace).length,
      step: run.trace?.step ?? 0,
      steps: this.request.withholding ? '?' : run.steps,
    });
  }

  private drawCaption(easel: Easel, { run, box, settings }: Pane): void {
    const { language, palette } = easel;
    const { replay } = this.request;
    const name = replay ? exportTexts(language)('replay.title') : algorithmName(run.options, language);
    const y = box.y + TITLE_LINE / 2;
    write(easel, name, box.x, y, { colour: palette.ink, size: 14, bold: true });
    const status = replay?.status(language) ?? this.statusOf(run, language);
    const size = fitText(status, 13, box.width - textWidth(name, 14));
    write(easel, status, box.x + box.width, y, { colour: palette.ink, size, align: 'end' });
    for (const [i, line] of settings.entries())
      write(easel, line, box.x, box.y + TITLE_LINE + LINE * (i + 0.4), {
        colour: palette.faintInk,
        size: SMALL_TEXT,
      });
  }
}
