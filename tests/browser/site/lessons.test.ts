import { expect, test } from 'vitest';
import { LESSONS } from '../../../web/site/lessons/prose.js';
import { axeViolations, PHONE, useBrowser } from '../harness.js';
import { addWall, button, expectState, goToFragment, stateOf } from './helpers.js';

const site = useBrowser();
const FIGURE = '.figure star-maze';

test('a lesson opens when it is asked for while the lessons are still loading', async () => {
  const page = await site.newPage();
  const fetching = new Promise((resolve) => page.route('**/lessons-*.js', resolve));
  await page.goto(site.url('/site/#lessons'));
  const route = await fetching;
  await goToFragment(page, 'lesson=mistakes');
  await route.continue();
  await expect.poll(() => page.getByRole('heading', { name: 'Three classic mistakes' }).count()).toBe(1);
});

test('the prose drives the figure, and the visitor’s maze waits untouched', async () => {
  const page = await site.open('/site/');
  await stateOf(page);
  await addWall(page, 0, 0);
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('link', { name: 'f = g + h' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('link', { name: 'f = g + h' }).click();
  await page.getByText('has f = 0 + 8 = 8').waitFor();
  await button(page, 'Away from it').press('Enter');
  await expectState(page, { size: '5x5', step: 5, playing: false }, FIGURE);
  const afterClick = await button(page, 'Dijkstra').evaluate((cue, selector) => {
    cue.click();
    const { options, playing, step } = document.querySelector(selector);
    return { options, playing, step };
  }, FIGURE);
  expect(afterClick).toEqual({ options: { algorithm: 'dijkstra' }, playing: true, step: 0 });
  expect(await axeViolations(page)).toEqual([]);

  await button(page, 'Back to maze').click();
  await expectState(page, { size: '15x9', walls: 12 });
  await page.goBack();
  await button(page, 'Experiment with this maze').click();
  await expectState(page, { size: '5x5' });
  await page.getByText('Your drawing is kept').waitFor();
});

test('on a phone, in Chinese, the figure stays in view while the prose scrolls', async () => {
  const page = await site.open('/site/?lang=zh-Hans#lesson=heuristics', { ...PHONE, colorScheme: 'dark' });
  await button(page, 'h 小的先取').tap();
  await expectState(page, { options: { tieBreak: 'closest' } }, FIGURE);
  expect((await page.locator(FIGURE).boundingBox()).y).toBeGreaterThanOrEqual(0);
  expect(await page.evaluate(() => [scrollY > 0, document.documentElement.scrollWidth])).toEqual([true, 390]);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, '返回迷宫').tap();
  await expectState(page, { size: '8x7' });
  await expect.poll(async () => (await stateOf(page)).step).toBeGreaterThan(0);
});

test('a phrase undoes whatever the reader switched on, and the moving obstacles keep their tools', async () => {
  const page = await site.open('/site/#lesson=moving-obstacles');
  const figure = page.locator(FIGURE);
  const switchedOn = () =>
    figure.evaluate(async (element) => {
      await element.ready;
      return ['walker', 'quiz', 'layer', 'neighbours'].filter((name) => element.hasAttribute(name));
    });
  const follow = async (phrase: string, expected: string[]) => {
    await button(page, phrase).click();
    expect(await switchedOn()).toEqual(expected);
    expect(await figure.getByRole('button', { name: 'Wall', exact: true }).isEnabled()).toBe(true);
  };
  await figure.getByRole('button', { name: 'Walker' }).click();
  expect(await switchedOn()).toEqual(['walker']);
  await follow('searches backwards from the goal', []);
  for (const key of ['q', 'h']) await figure.locator('canvas').press(key);
  expect(await switchedOn()).toEqual(['quiz', 'layer']);
  await follow('Start the walker', ['walker']);
  await follow('let the obstacles drift', ['walker']);
  await follow('searches backwards from the goal', []);
});

test('the element takes every figure of every lesson', { tags: 'slow' }, async () => {
  const page = await site.open('/site/#lesson=missing');
  await page.getByRole('alert').getByText('no lesson by that name').waitFor();
  for (const id of Object.keys(LESSONS)) {
    await goToFragment(page, `lesson=${id}`);
    await page.locator(`.lesson[id="${id}"]`).waitFor();
    const problems = await page.locator(FIGURE).evaluate(async (figure) => {
      const found = [];
      for (const cue of document.querySelectorAll('.cue')) {
        cue.click();
        await figure.ready;
        const alert = figure.shadowRoot.querySelector('[role="alert"]')?.textContent.trim();
        if (alert || !figure.result) found.push(`${cue.textContent}: ${alert}`);
      }
      return found;
    });
    expect(problems, id).toEqual([]);
  }
});
