import { screenOf } from '../../element/star-maze.js';
import { MODES } from '../../features/modes.js';
import type { AnyScene } from '../../model/graph.js';
import type { View } from '../../model/scene/view.js';
import type { Page } from '../../page/page.js';
import type { AnyDrawing } from '../../session/any-drawing.js';
import { turnedOff } from '../../session/modes.js';
import { type Exhibit, replayOf } from './replay.js';

/** What Check has put on the page's board. It goes when the maze, the rules or the mode change. */
export class Showcase {
  readonly #page: Page;
  /** The mazes that the checker chose and the learner has not drawn on: each as text, and the view before it. */
  readonly #lent = new WeakMap<AnyDrawing, { text: string; before: Partial<View> }>();
  #shown: { exhibit: Exhibit; end(): void } | undefined;

  constructor(page: Page) {
    const { session } = page;
    this.#page = page;
    session.on((event) => {
      if (event.type === 'edit') this.#lent.delete(event.drawing);
      const left = event.type === 'open' && event.cause === 'undo' && event.left;
      // Undo leaves the view alone, but this change to it was not the learner's.
      if (left && this.#lent.has(left)) session.changeView({ ...this.#lent.get(left)?.before });
      if (event.type === 'view' && (session.pace !== 'player' || session.view.layer !== 'none')) this.clear();
    });
  }

  get exhibit(): Exhibit | undefined {
    return this.#shown?.exhibit;
  }

  /** Whether one of the checker's mazes stands in front of the learner's own. */
  get coversOwnMaze(): boolean {
    const { drawing, undoReturnsTo } = this.#page.session;
    return !!drawing && !!undoReturnsTo && this.#lent.has(drawing);
  }

  /** With a scene, it opens as a new drawing, so that Back and Undo return to the one before. */
  show(exhibit: Exhibit, view: Partial<View>, scene?: AnyScene): void {
    const { session, figure } = this.#page;
    this.clear();
    if (scene) this.#open(scene);
    session.changeView({ ...turnedOff(MODES), layer: 'none', ...view });
    session.goTo(Infinity);
    const end = screenOf(figure).admit(replayOf(exhibit, this.#page, () => this.clear()));
    this.#shown = { exhibit, end };
    // On a phone the editor is a screen below the board.
    scrollTo(0, 0);
    this.#page.redraw();
  }

  clear(): void {
    const shown = this.#shown;
    if (!shown) return;
    this.#shown = undefined;
    shown.end();
    this.#page.redraw();
  }

  returnToOwnMaze(): void {
    while (this.coversOwnMaze) this.#page.session.undo();
  }

  #open(scene: AnyScene): void {
    const { options } = scene;
    const { session } = this.#page;
    const text = JSON.stringify('graph' in scene ? scene.graph : scene.maze);
    const { coordinates, rulers } = session.view;
    if (session.drawing && this.#lent.get(session.drawing)?.text === text) session.configure({ options });
    else this.#lent.set(session.open(scene), { text, before: { coordinates, rulers } });
  }
}
