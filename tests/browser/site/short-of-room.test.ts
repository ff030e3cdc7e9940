import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { PANELS } from '../../../web/element/panels.js';
import { encodeLink } from '../../../web/index.js';
import { sketchedMaze, TRAP } from '../../../web/page/presets.js';
import { LESSONS } from '../../../web/site/lessons/prose.js';
import { sample } from '../../effort.js';
import { PHONE, useBrowser } from '../harness.js';
import { button, goToFragment, linkFor, stateOf } from './helpers.js';

const site = useBrowser();
const phone = (width: number, height: number) => ({
  ...PHONE,
  deviceScaleFactor: 1,
  viewport: { width, height },
});

/** Runs in the page: the side of a figure's cells, and which of its parts are not wholly in the window. */
async function survey(figure) {
  await figure.ready;
  const { graph, shadowRoot } = figure;
  // A graph counts as cells of 50 px at its natural size, with one more for the nodes at its rim.
  const span = (axis) => {
    const places = graph.nodes.map((node) => node[axis]);
    return (Math.max(...places) - Math.min(...places)) / 50 + 1;
  };
  const maze = figure.maze ?? { width: span('x'), height: span('y') };
  const { width, height } = shadowRoot.querySelector('canvas').getBoundingClientRect();
  const parts = shadowRoot.querySelectorAll('.top, canvas, .player, .side, .main > .card');
  const cutOff = [...parts].filter((part) => {
    const { top, right, bottom } = part.getBoundingClientRect();
    return top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  });
  return {
    cell: Math.min(width / maze.width, height / maze.height),
    across: maze.width,
    cutOff: cutOff.map((part) => part.className || part.localName),
  };
}
const surveyOf = (figure: Locator) => figure.evaluate(survey);

test.each([
  [844, 390, 26],
  [1280, 551, 40],
])('at %i×%i the board and the player are whole, with cells of %i px', async (width, height, cell) => {
  const page = await site.open('/site/', { viewport: { width, height } });
  await stateOf(page);
  const seen = await surveyOf(page.locator('#maze'));
  expect(seen.cutOff).toEqual([]);
  expect(seen.cell).toBeGreaterThanOrEqual(cell);
});

test.each(
  sample([
    [390, 664, Object.keys(LESSONS)],
    [390, 720, ['first-paths', 'f-g-h', 'mistakes']],
    [844, 390, ['first-paths', 'f-g-h', 'mistakes']],
  ]),
)('at %i×%i every phrase drives a figure that is in view and can be read', async (width, height, ids) => {
  const page = await site.open('/site/#lessons', phone(width, height));
  await page.evaluate(`window.survey = ${survey}`);
  for (const id of ids) {
    await goToFragment(page, `lesson=${id}`);
    await page.locator(`.lesson[id="${id}"]`).waitFor();
    const phrases = await page.locator('.figure star-maze').evaluate(async (figure) => {
      const found = [];
      for (const cue of document.querySelectorAll('.cue')) {
        cue.scrollIntoView({ block: 'end' });
        cue.click();
        const seen = await window.survey(figure);
        const { x, y, height } = cue.firstElementChild.getClientRects()[0];
        const covered = document.elementFromPoint(x + 2, y + height / 2)?.closest('.figure') !== null;
        found.push({
          ...seen,
          covered,
          words: cue.textContent,
          boards: 1 + (figure.scene.compare?.length ?? 0),
        });
      }
      return found;
    });
    expect(phrases.length).toBeGreaterThan(1);
    // Large enough for a number in each cell, or else nearly as large as the width allows.
    const tooSmall = ({ cell, across, boards }) => cell < Math.min(28, 300 / boards / across);
    expect(
      phrases.filter((each) => each.cutOff.length > 0 || each.covered || tooSmall(each)),
      id,
    ).toEqual([]);
  }
});

test('the maze that breaks a mistake comes into view', async () => {
  const link = linkFor('S..E', { options: { diagonal: 'no-corners', heuristic: 'manhattan' } });
  const page = await site.open(`/site/#${link}`, phone(390, 664));
  await button(page, 'Find a maze that breaks this').tap();
  await page.getByText('Here these settings pay').first().waitFor();
  expect((await surveyOf(page.locator('#maze'))).cutOff).toEqual(['side']);
});

test('every snippet leaves room for its board and its panels, at widths of 700 and 390', {
  tags: 'slow',
}, async () => {
  const page = await site.open(`/site/#${encodeLink({ maze: sketchedMaze(TRAP), step: 9 })}`);
  await button(page, 'Share').click();
  await button(page, 'Embed').click();
  // The 64 previews are not the subject.
  await page.route('**/embed.html*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.getByLabel('Code to paste').waitFor();
  const frames = await page.evaluate(async (count) => {
    const found = [];
    for (let chosen = 0; chosen < 2 ** count; chosen++) {
      const boxes = [...document.querySelectorAll('dialog .checks input')].slice(0, count);
      for (const [place, box] of boxes.entries())
        if (box.checked !== Boolean((chosen >> place) & 1)) box.click();
      found.push(document.querySelector('dialog textarea').value);
    }
    return found;
  }, PANELS.length);
  expect(new Set(frames).size).toBe(2 ** PANELS.length);
  await page.getByLabel('Where it goes').selectOption('script');
  const script = await page.getByLabel('Code to paste').inputValue();

  const article = await site.openHtml(`<style>body{margin:0}</style>${frames[0]}${script}`);
  const framed = article.frameLocator('iframe').locator('star-maze');
  await framed.waitFor({ state: 'attached' });
  for (const width of [700, 390]) {
    await article.setViewportSize({ width, height: 2400 });
    for (const snippet of frames) {
      // One frame takes each snippet's height and panels in turn, which saves loading 128 pages.
      const panels = await article.evaluate((snippet) => {
        const given = new DOMParser().parseFromString(snippet, 'text/html').querySelector('iframe');
        document.querySelector('iframe').height = given.height;
        const panels = new URL(given.src).searchParams.get('panels');
        document.querySelector('star-maze').setAttribute('panels', panels);
        return [panels, Number(given.height)];
      }, snippet);
      await framed.evaluate(async (figure, [panels, height]) => {
        figure.setAttribute('panels', panels);
        while (innerHeight !== height) await new Promise(requestAnimationFrame);
      }, panels);
      for (const seen of await Promise.all([framed, article.locator('star-maze')].map(surveyOf))) {
        expect(seen.cutOff, `${panels} at ${width}`).toEqual([]);
        expect(seen.cell, `${panels} at ${width}`).toBeGreaterThanOrEqual(22);
      }
    }
  }
});
