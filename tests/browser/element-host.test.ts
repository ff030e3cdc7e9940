// The figure under another page's styles, documents and policies, and what its author may ask for.
import { expect, test } from 'vitest';
import { PALETTES } from '../../web/board/paint/palette.js';
import { generateMaze, init } from '../../web/index.js';
import { ALL_PANELS, CUP, FigureDriver, SCRIPT, useFigures } from './figure.js';

const { openPage, show, allowError } = useFigures();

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

const TRUSTED_TYPES = {
  headers: { 'content-security-policy': "require-trusted-types-for 'script'; trusted-types 'none'" },
};

test('it works under Trusted Types with no policy, or else says which to allow', async () => {
  const body = `${SCRIPT}${SCRIPT}<star-maze ${ALL_PANELS} step="3">${CUP}</star-maze>`;
  const figure = await openPage(body, TRUSTED_TYPES);
  await figure.press('Next step');
  expect(await figure.read('step')).toBe(4);

  allowError(/lit-html/);
  const older = `<script>delete Document.parseHTML</script>${body}`;
  expect(await (await openPage(older, TRUSTED_TYPES)).page.getByRole('alert').innerText()).toContain(
    'lit-html',
  );
  const headers = { 'content-security-policy': "require-trusted-types-for 'script'; trusted-types lit-html" };
  expect(await (await openPage(older, { headers })).cost()).toBe(10);
});

test('a bare maze needs no ends and shows no search, until the attribute goes', async () => {
  const figure = await show(`bare autoplay speed="instant" ${ALL_PANELS}`, '\n..#.\n#...\n');
  const look = () =>
    figure.run(({ maze, result, steps, playing }) => [maze.width, result?.cost, steps, playing]);
  expect(await look()).toEqual([4, undefined, 0, false]);
  expect(await figure.element.locator('[role=alert], [part~=panel]:visible').count()).toBe(0);
  await figure.drag([1, 1]);
  expect(await figure.costAt(1, 1)).toBe(0);
  await figure.run((element) => {
    element.setAttribute('start', '2,1');
    element.setAttribute('goal', '3,0');
    element.removeAttribute('bare');
  });
  await expect.poll(figure.story).toContain('The path costs 2');
});

test('generate names a recipe, and a bad one is named in an alert', async () => {
  await init();
  const figure = await show('generate="prim 9x7"');
  const costs = () => figure.run(({ maze }) => [...maze.costs]);
  expect(await costs()).toEqual([...generateMaze({ kind: 'prim', width: 9, height: 7 }).costs]);
  await figure.set('generate', ' Caves, 12 × 8 seed = 7\n density=0.3 ');
  const caves = generateMaze({ kind: 'caves', width: 12, height: 8, seed: 7, density: 0.3 });
  expect(await costs()).toEqual([...caves.costs]);
  for (const [recipe, message] of Object.entries({
    prim: /must be written like/,
    'prim 9x7 seed=1 seed=2': /must be written like/,
    'prism 9x7': /kind cannot be "prism"/,
    'prim 9x7 sead=1': /sead/,
    'prim 9x7 seed=x': /seed must be a whole number/,
  })) {
    await figure.set('generate', recipe);
    expect(await figure.text('[role=alert]')).toMatch(message);
  }
});
