import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { decodeLink, encodeLink, parseMaze } from '../../../web/index.js';

export const linkFor = (rows: string, rest = {}) => encodeLink({ maze: parseMaze(rows), ...rest });

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });

/** What the page's figure holds, once it has a maze. */
export async function stateOf(page: Page, selector = '#maze') {
  await page.waitForFunction((query) => document.querySelector(query)?.maze, selector);
  return page.locator(selector).evaluate(async (figure) => {
    await figure.ready;
    const { maze, options, compare = [] } = figure.scene;
    const walls = maze.costs.reduce((count, cost) => count + (cost === 0), 0);
    const { step, steps, playing, result } = figure;
    return {
      size: `${maze.width}x${maze.height}`,
      walls,
      options,
      compare,
      step,
      steps,
      playing,
      cost: result?.cost,
    };
  });
}

export const expectState = (page: Page, expected: object, selector?: string) =>
  expect.poll(() => stateOf(page, selector)).toMatchObject(expected);

export async function choose(page: Page, menu: string, item: string | RegExp): Promise<void> {
  await page.locator(`header #${menu}`).click();
  await page.locator('.panel').getByRole('button', { name: item }).click();
}

export const addWall = (page: Page, x: number, y: number) =>
  page.locator('#maze').evaluate(
    (figure, cell) => {
      const costs = figure.maze.costs.slice();
      costs[cell.y * figure.maze.width + cell.x] = 0;
      figure.maze = { ...figure.maze, costs };
    },
    { x, y },
  );

/** The scene in the address bar, or undefined while there is none. */
export function addressed(page: Page) {
  return page.url().includes('maze=') ? decodeLink(page.url()) : undefined;
}

export const goToFragment = (page: Page, fragment: string) =>
  page.goto(new URL(`#${fragment}`, page.url()).href);

/** Noise that no link can hold. */
export const fillWithNoise = (page: Page, side: number) =>
  page.locator('#maze').evaluate((figure, width) => {
    let state = 1;
    const costs = Uint8Array.from({ length: width * width }, () => {
      state = (state * 48271) % 2147483647;
      return state % 4 === 0 ? 0 : 1;
    });
    costs[0] = costs[2] = costs[width + 1] = 1;
    figure.maze = { width, height: width, costs, start: { x: 0, y: 0 }, goals: [{ x: 2, y: 0 }] };
  }, side);

export async function paste(page: Page, text: string) {
  await page.locator('#maze').evaluate(async (figure, pasted) => {
    await figure.ready;
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
  await page.getByRole('dialog').waitFor();
}

/** Puts a frozen record into a browser that has stored nothing yet. */
export async function storeDraft(page: Page, frozen: object): Promise<void> {
  await page.evaluate(async (draft) => {
    if (draft.scene.maze) draft.scene.maze.costs = Uint8Array.from(draft.scene.maze.costs);
    const request = indexedDB.open('starmaze', 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('mazes', { keyPath: 'id' });
      store.createIndex('savedAt', 'savedAt');
      store.put(draft);
    };
    await new Promise((resolve) => request.addEventListener('success', resolve));
  }, frozen);
}

export const drop = (page: Page, name: string, text: string) =>
  page.locator('#maze').evaluate(
    (target, file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text },
  );
