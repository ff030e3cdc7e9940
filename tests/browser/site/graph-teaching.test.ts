import { expect, test } from 'vitest';
import { encodeLink, parseGraph } from '../../../web/index.js';
import { readGraphPage, traceGraph } from '../../classroom/graph-student.js';
import { axeViolations, PHONE, useBrowser } from '../harness.js';
import { button, choose } from './helpers.js';

const web = useBrowser();

const graph = parseGraph(
  'start: S\ngoal: G\nh: S 7, "<b>" 7\nS -> "<b>" 1\nS -> B 4\n"<b>" -> B 2\nB -> G 5',
);

test('an answer by names is checked on the graph, whose names stay text', async () => {
  const page = await web.open(`/site/?check#${encodeLink({ graph, options: {} })}`);
  await button(page, 'An answer').click();
  const check = async (text: string) => {
    await page.getByLabel('Your answer').fill(text);
    await button(page, 'Check it').click();
  };
  const told = () => expect.poll(() => page.locator('.desk .outcome').innerText());
  await check('S → <b> → G');
  await told().toContain('no edge joins them');
  await page.locator('#maze').getByText('from <b> to G').first().waitFor();
  await check('S, B, G');
  await told().toContain('a shortest one goes on to <b>');
  await page.getByLabel('The answer is').selectOption('steps');
  await check('S B Q');
  await told().toContain('no node "Q"');
  await check('S B <b> G');
  await told().toContain('Step 4 takes B');
  await page.getByRole('table', { name: 'The open list before step 4' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Use that rule').click();
  await told().toContain('Every step is right');
});

test('sheets on graphs print one to a page, and are marked on a later visit', { tags: 'slow' }, async () => {
  const page = await web.open('/site/', { ...PHONE, colorScheme: 'dark' });
  await page.locator('header .more').click();
  await choose(page, 'teach', /worksheets/);
  await page.getByLabel('Search on').selectOption('graph');
  await page.locator('[name=count]').fill('3');
  await page.locator('[name=seed]').fill('5');
  await page.locator('dialog').getByLabel('Level').selectOption('hard');
  await page.locator('dialog').getByLabel('Algorithm').selectOption('idastar');
  await page.locator('.paper-preview').getByText('Each round').waitFor();
  const { steps } = traceGraph(readGraphPage(await page.locator('.paper-preview section').innerHTML()));
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', '');
  });
  await button(page, 'Print the sheets').click();
  await page.locator('[data-printed]').waitFor();
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);

  await page.reload();
  await page.locator('header .more').click();
  await choose(page, 'teach', /Mark/);
  const names = steps.map(({ name }) => name);
  await page.locator('[name=answers]').fill(`name,sheet,steps\nAnn,1,${names}\nBo,1,${names.with(4, 'G')}`);
  await expect.poll(() => page.locator('.marks .verdict').allInnerTexts()).toEqual(['✓ right', '✗ wrong']);
  await button(page, /Step 5 is wrong/).click();
  await page.locator('.fault img').scrollIntoViewIfNeeded();
  await button(page, 'Show on the board').click();
  await expect.poll(() => page.url()).toContain('graph=');
});
