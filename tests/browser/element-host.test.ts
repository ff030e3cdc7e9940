// The figure under another page's styles, documents and policies.
import { expect, test } from 'vitest';
import { PALETTES } from '../../web/board/palette.js';
import { ALL_PANELS, CUP, FigureDriver, SCRIPT, useFigures } from './figure.js';

const { openPage } = useFigures();

/** The canvas's colour in the middle of the cup's top wall. */
const wallColour = (figure: FigureDriver) =>
  figure.element.locator('canvas').evaluate((canvas) => {
    const cell = Math.min(canvas.width / 9, canvas.height / 5);
    const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2 - cell, 1, 1);
    return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  });

test('theme="auto" follows the colour scheme of the page, and the system where there is none', async () => {
  const figure = await openPage(`<style>
      .dark, :checked ~ div { color-scheme: dark } .light { color-scheme: only light } .both { color-scheme: light dark }
    </style>${SCRIPT}<input type="checkbox"><div><star-maze>${CUP}</star-maze></div>`);
  const { page } = figure;
  const shows = (theme) => expect.poll(() => wallColour(figure)).toBe(PALETTES[theme].wall);
  const declare = (name) =>
    page.evaluate((name) => document.documentElement.setAttribute('class', name), name);
  await shows('light');
  await declare('dark');
  await shows('dark');
  await declare('both');
  await shows('light');
  // No attribute changes here.
  await page.check('input');
  await shows('dark');
  await page.uncheck('input');
  await shows('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await shows('dark');
  await declare('light');
  await shows('light');
  await declare('');
  await shows('dark');
  await figure.set('theme', 'light');
  await shows('light');

  const tagged = await openPage(
    `<meta name="color-scheme" content="dark">${SCRIPT}<star-maze>${CUP}</star-maze>`,
  );
  await expect.poll(() => wallColour(tagged)).toBe(PALETTES.dark.wall);
});

test('colour variables reach the canvas and the panels, and parts take styles', async () => {
  const figure = await openPage(`<style>
      body { --star-maze-wall: rebeccapurple; --star-maze-card: rgb(1, 2, 3) }
      star-maze::part(panel) { border-radius: 1px }
    </style>${SCRIPT}<star-maze ${ALL_PANELS} step="3">${CUP}</star-maze>`);
  await expect.poll(() => wallColour(figure)).toBe('#663399');
  const setWall = (colour) =>
    figure.run(
      (_, colour) => document.styleSheets[0].cssRules[0].style.setProperty('--star-maze-wall', colour),
      colour,
    );
  await setWall('light-dark(hsl(120 100% 50%), red)');
  await expect.poll(() => wallColour(figure)).toBe('#00ff00');
  await setWall('no-colour');
  await expect.poll(() => wallColour(figure)).toBe(PALETTES.light.wall);

  for (const part of ['controls', 'open-list', 'code', 'result']) {
    const look = await figure.element.locator(`[part~=${part}]`).evaluate((panel) => {
      const { borderRadius, backgroundColor } = getComputedStyle(panel);
      return [borderRadius, backgroundColor];
    });
    expect(look, part).toEqual(['1px', 'rgb(1, 2, 3)']);
  }
  for (const part of ['board', 'tools', 'legend', 'narration', 'button'])
    expect(await figure.element.locator(`[part~=${part}]`).count(), part).toBeGreaterThan(0);
});

test('moved to another window and back, it keeps its styles and still plays', async () => {
  const figure = await openPage(`${SCRIPT}<star-maze speed="instant" step="2">${CUP}</star-maze>`);
  const before = await figure.picture().then(() => figure.element.boundingBox());
  const opening = figure.page.waitForEvent('popup');
  await figure.run((element) => {
    window.figure = element;
    const { document } = open('', '', 'width=600,height=600');
    document.documentElement.style.colorScheme = 'dark';
    document.body.append(element);
  });
  const moved = new FigureDriver(await opening);
  await expect.poll(() => wallColour(moved)).toBe(PALETTES.dark.wall);
  const display = (root) => getComputedStyle(root).display;
  expect(await moved.element.evaluate(display)).not.toBe('inline');
  await moved.press('Play');
  await expect.poll(moved.story).toContain('Reached the goal');

  await figure.page.evaluate(() => {
    window.figure.step = 2;
    document.body.append(window.figure);
  });
  await expect.poll(() => wallColour(figure)).toBe(PALETTES.light.wall);
  expect(await figure.element.boundingBox()).toEqual(before);
});
