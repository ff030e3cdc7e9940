import { expect, test } from 'vitest';
import { decodeLink } from '../../../web/index.js';
import { SCRIPT, useFigures } from '../figure.js';
import { addressed, button, expectState, linkFor, stateOf } from './helpers.js';

const site = useFigures();
const view = { coordinates: 'row-col', labels: 'order', rulers: true, layer: 'h', neighbours: true };

test('a link brings its view, attributes override it, and the reader can turn it off', async () => {
  const link = linkFor('.S.\n..E', { view: { ...view, quiz: true }, step: 0 });
  const figure = await site.openPage(
    `${SCRIPT}<star-maze link="${link}" labels="auto" rulers="false"></star-maze>`,
  );
  expect((await figure.read('scene')).view).toEqual({
    ...view,
    labels: undefined,
    rulers: undefined,
    quiz: true,
  });
  await figure.press('More options');
  await figure.press('Quiz');
  await figure.set('theme', 'dark');
  expect(await figure.story()).toBe('The open list holds only the start, (0, 1).');
  expect(decodeLink(await figure.read('link')).view.quiz).toBeUndefined();
});

test('the address and Share carry the view and the last step, through a reload and Back', async () => {
  const page = await site.open(`/site/#${linkFor('S..\n..E', { step: 1 })}`);
  const { steps } = await stateOf(page);
  await page.locator('#maze').evaluate((figure, fields) => {
    for (const field of Object.entries(fields)) figure.setAttribute(...field);
    figure.step = 'end';
  }, view);
  await expect.poll(() => addressed(page)).toMatchObject({ view, step: steps });
  await button(page, 'Share').click();
  expect(decodeLink(await page.locator('dialog textarea').inputValue())).toMatchObject({ view, step: steps });
  await page.reload();
  await expectState(page, { step: steps, playing: false });
  const shownView = () => page.locator('#maze').evaluate((figure) => figure.scene.view);
  await page.evaluate((link) => Object.assign(location, { hash: link }).hash, linkFor('S.E'));
  await expect.poll(shownView).toBeUndefined();
  await page.goBack();
  await expect.poll(shownView).toEqual(view);
});
