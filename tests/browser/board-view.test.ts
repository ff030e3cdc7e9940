import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { gutterOf } from '../../web/board/draw/rulers.js';
import { Camera } from '../../web/board/input/camera.js';
import { CUP, useFigures } from './figure.js';
import { button, linkFor } from './site/helpers.js';

const figures = useFigures();

it('draws on the very cell under the pointer beside rulers, and never through them', async () => {
  const figure = await figures.show('rulers editable step="end" panels="tools"');
  const { mouse } = figure.page;
  const box = await figure.element.locator('canvas').boundingBox();
  const maze = { width: 9, height: 5 };
  const gutter = gutterOf({ maze, view: { rulers: true } }, 1);
  const cell = new Camera().lens({ maze, viewport: box, unit: 1, gutter }).cover({ x: 8, y: 4 });
  const walls = () => figure.run(({ maze }) => maze.costs.filter((cost) => cost === 0).length);
  await mouse.click(box.x + cell.x + 2, box.y + cell.y + 2);
  expect([await figure.costAt(8, 4), await walls()]).toEqual([0, 8]);

  await figure.page.keyboard.press('+');
  await mouse.click(box.x + box.width / 2, box.y + gutter.y - 3);
  expect(await walls()).toBe(8);
});

it('redraws when the labels change, with the same order after seeking', async () => {
  const figure = await figures.show('step="9" panels="controls"');
  const scores = await figure.picture();
  await figure.set('labels', 'order');
  await expect.poll(() => figure.text('.legend')).toContain('the step it was taken');
  await expect.poll(figure.picture).not.toBe(scores);
  const order = await figure.picture();
  await figure.set('step', 'end');
  await expect.poll(figure.picture).not.toBe(order);
  await figure.set('step', '9');
  await expect.poll(figure.picture).toBe(order);
});

it('zooms out for another maze of the same size', async () => {
  const figure = await figures.show(`panels="" link="${linkFor(CUP, { step: 0 })}"`, '');
  const canvas = figure.element.locator('canvas');
  const whole = await figure.picture();
  await canvas.dispatchEvent('wheel', { deltaY: -100, ctrlKey: true });
  await expect.poll(figure.picture).not.toBe(whole);
  await figure.set('link', linkFor(CUP.replace('#', '.'), { step: 0 }));
  await expect.poll(() => figure.costAt(3, 1)).toBe(1);
  await figure.set('link', linkFor(CUP, { step: 0 }));
  await expect.poll(figure.picture).toBe(whole);
});

it('exports the panels that are ticked, and lets a second export wait its turn', async () => {
  const page = await figures.open(`/site/#${linkFor(CUP, { step: 4, view: { rulers: true } })}`, {
    viewport: { width: 390, height: 664 },
  });
  const files = [];
  page.on('download', (file) => files.push(file));
  await button(page, 'Share').click();
  await button(page, 'Export').click();
  await page.getByRole('checkbox', { name: 'The narration' }).check();
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route('**/worker.js', (route) => held.then(() => route.continue()), { times: 1 });
  await button(page, /^PNG/).click();
  await button(page, /^SVG/).click();
  await expect.poll(() => page.locator('dialog progress').count()).toBe(2);
  const bar = await page.locator('dialog progress').last().boundingBox();
  expect(bar.y + bar.height).toBeLessThan(664);
  release();
  await expect
    .poll(() => files.map((file) => file.suggestedFilename()), { timeout: 30_000 })
    .toEqual(['starmaze.png', 'starmaze.svg']);
  const svg = readFileSync(await files[1].path(), 'utf8');
  expect(['>Take (', '>y<', '>Open list<'].map((part) => svg.includes(part))).toEqual([true, true, false]);
});
