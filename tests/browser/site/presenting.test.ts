import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { encodeLink } from '../../../web/index.js';
import { blankMaze } from '../../../web/page/presets.js';
import { sample } from '../../effort.js';
import { useBrowser } from '../harness.js';
import { button, choose, expectState, stateOf } from './helpers.js';

const site = useBrowser();
const PROJECTOR = { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' } as const;
const LEAST_TYPE = 20;

async function present(page: Page): Promise<void> {
  await choose(page, 'teach', 'Present');
  await button(page, 'Stop presenting').waitFor();
}

/** The sizes on the screen of the cells' main numbers, and of the sums under them, at step 5. */
const numberSizes = (page: Page) =>
  page.locator('#maze').evaluate(async (figure) => {
    const frames = async () => {
      for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
    };
    figure.step = 4;
    await frames();
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    const sizes = { main: [], sums: [] };
    prototype.fillText = function (text, ...place) {
      const size =
        (/([\d.]+)px/.exec(this.font)[1] * this.canvas.getBoundingClientRect().width) / this.canvas.width;
      if (text.includes('+')) sizes.sums.push(size);
      else if (/^\d+$/.test(text) && /^(600|bold)/.test(this.font)) sizes.main.push(size);
      fillText.call(this, text, ...place);
    };
    figure.step = 5;
    await frames();
    prototype.fillText = fillText;
    return { main: Math.min(...sizes.main), sums: sizes.sums.length > 0 ? Math.min(...sizes.sums) : 0 };
  });

test('it starts at step 0, and both numbers of a cell are larger than without it', async () => {
  const page = await site.open('/site/', PROJECTOR);
  await stateOf(page);
  const usual = await numberSizes(page);
  await present(page);
  await expectState(page, { step: 0, playing: false });
  const projected = await numberSizes(page);
  expect(usual.sums).toBeGreaterThan(0);
  expect(projected.sums).toBeGreaterThan(1.15 * usual.sums);
  expect(projected.main).toBeGreaterThan(1.15 * usual.main);
  await page.keyboard.press('Escape');
  expect(await numberSizes(page)).toEqual(usual);
});

test.each(
  sample([
    [30, 6],
    [41, 25],
    [9, 20],
    [5, 5],
  ]),
)('the numbers of a %i × %i maze are larger too', async (width, height) => {
  const page = await site.open(
    `/site/#${encodeLink({ maze: blankMaze(width, height), step: 0 })}`,
    PROJECTOR,
  );
  await stateOf(page);
  const usual = await numberSizes(page);
  await present(page);
  const { main } = await numberSizes(page);
  expect([main > usual.main, Number.isFinite(main)], `${main} against ${usual.main}`).toEqual([true, true]);
});

/** The texts that are smaller than the least size, and the dialogs that leave the screen. */
const faultsOn = (page: Page) =>
  page.evaluate((least) => {
    const roots = [document, document.querySelector('#maze').shadowRoot];
    return roots
      .flatMap((root) => [...root.querySelectorAll('*')])
      .flatMap((element) => {
        const { top, bottom, width } = element.getBoundingClientRect();
        if (!element.checkVisibility() || width < 4) return [];
        if (element.localName === 'dialog' && (top < 0 || bottom > innerHeight)) return ['dialog'];
        const hasText =
          element.matches('select, textarea') ||
          [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        const box = element.closest('dialog, .root, .page') ?? document.body;
        const scale = box.getBoundingClientRect().width / box.offsetWidth;
        const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
        return hasText && size < least - 0.1 ? [`${size}: ${element.textContent}`] : [];
      });
  }, LEAST_TYPE);

test('no type is under the least size, in the panels, the menus or the dialogs', async () => {
  const page = await site.open('/site/', PROJECTOR);
  await stateOf(page);
  await present(page);
  await page.keyboard.press('PageDown');
  expect(await faultsOn(page)).toEqual([]);
  for (const [open, shown] of [
    [() => page.locator('#rules').click(), '.panel'],
    [() => button(page, 'Compare').click(), 'dialog'],
    [() => choose(page, 'mazes', 'Generate'), 'dialog'],
    [() => choose(page, 'mazes', 'Import'), 'dialog'],
    [() => page.keyboard.press('?'), 'dialog'],
  ] as const) {
    await open();
    await page.locator(shown).waitFor();
    expect(await faultsOn(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.locator(shown).waitFor({ state: 'detached' });
  }
  await choose(page, 'algorithm', /^D\* Lite/);
  expect(await faultsOn(page)).toEqual([]);
});
