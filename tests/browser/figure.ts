import type { Locator, Page } from 'playwright-core';
import { Camera } from '../../web/board/input/camera.js';
import { useBrowser } from './harness.js';

/** A cup of walls between the start (1, 2) and the goal (7, 2). With four directions the path costs 10. */
export const CUP = `
  .........
  ...###...
  .S...#.E.
  ...###...
  .........
`;

export const ALL_PANELS = 'panels="tools controls narration open-list code result"';
export const SCRIPT = '<script src="/starmaze.js"></script>';

/** The first `<star-maze>` of a page, as a user meets it. */
export class FigureDriver {
  readonly element: Locator;

  constructor(readonly page: Page) {
    this.element = page.locator('star-maze').first();
  }

  /** Runs `action` on the element in the page, once it is ready. */
  async run(action, argument?) {
    await this.element.evaluate((element) => element.ready);
    return this.element.evaluate(action, argument);
  }

  read = (property: string) => this.run((element, name) => element[name], property);
  cost = () => this.run((element) => element.result?.cost);
  costAt = (x: number, y: number) => this.run(({ maze }, [x, y]) => maze.costs[y * maze.width + x], [x, y]);
  set = (name: string, value: string) =>
    this.run((element, pair) => element.setAttribute(...pair), [name, value]);
  button = (name: string) => this.element.getByRole('button', { name, exact: true });
  press = (name: string) => this.button(name).click();
  story = () => this.text('.story');
  picture = () =>
    this.element
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());

  async text(selector: string): Promise<string> {
    return (await this.element.locator(selector).allInnerTexts()).join(' | ').replace(/\s+/g, ' ').trim();
  }

  /** Page coordinates of a cell, while the whole maze is in view. */
  async locate(x: number, y: number): Promise<[number, number]> {
    const maze = await this.run(({ maze }) => ({ width: maze.width, height: maze.height }));
    const box = await this.element.locator('canvas').first().boundingBox();
    const viewport = { width: box.width, height: box.height };
    const centre = new Camera().lens({ maze, viewport, unit: 1 }).centre({ x, y });
    return [box.x + centre.x, box.y + centre.y];
  }

  async point(x: number, y: number): Promise<void> {
    await this.page.mouse.move(...(await this.locate(x, y)));
  }

  /** Presses on the first cell and lets go on the last. */
  async drag(first: [number, number], ...rest: [number, number][]): Promise<void> {
    await this.point(...first);
    await this.page.mouse.down();
    for (const cell of rest) await this.point(...cell);
    await this.page.mouse.up();
  }

  /** Keeps the element's events in `window.heard`. */
  async listen(): Promise<() => Promise<string[]>> {
    await this.run((element) => {
      window.heard = [];
      for (const type of ['step', 'change', 'finish']) {
        element.addEventListener(type, ({ detail }) => window.heard.push(`${type}${detail?.step ?? ''}`));
      }
    });
    return () => this.page.evaluate(() => window.heard);
  }
}

export function useFigures() {
  const browser = useBrowser();
  async function openPage(body: string, options?): Promise<FigureDriver> {
    return new FigureDriver(await browser.openHtml(body, options));
  }
  async function show(attributes: string, maze = CUP, options?): Promise<FigureDriver> {
    const body = `${SCRIPT}<main><h1>Figure</h1><star-maze ${attributes}>${maze}</star-maze></main>`;
    const figure = await openPage(body, { viewport: { width: 1100, height: 900 }, ...options });
    await figure.read('step');
    return figure;
  }
  return { ...browser, openPage, show };
}
