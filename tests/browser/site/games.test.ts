import { expect, test } from 'vitest';
import { useBrowser } from '../harness.js';
import { addressed, button, expectState, linkFor, stateOf } from './helpers.js';

const site = useBrowser();

test('the flow field and the unit go into the address, and come back on reload', async () => {
  const link = linkFor('S..#...\n....E..\n...#...\n.......\n.......', { options: { size: 2 } });
  const page = await site.open(`/site/#${link}`, { reducedMotion: 'reduce' });
  await expectState(page, { cost: 9 });
  const legend = () => expect.poll(() => page.locator('#maze [part=legend]').innerText());
  await legend().toMatch(/open.*unit does not fit/s);
  await page.locator('#maze').getByRole('button', { name: 'More' }).click();
  await button(page, 'Show flow field').click();
  await expect.poll(() => addressed(page)).toMatchObject({ options: { size: 2 }, view: { layer: 'field' } });
  await page.reload();
  await stateOf(page);
  await legend().toMatch(/next move.*unit does not fit/s);
  await page.locator('#maze canvas').press('h');
  await legend().toContain('h, the estimate');
});
