import { expect, test } from 'vitest';
import { useBrowser } from '../harness.js';
import { button, expectState, linkFor } from './helpers.js';

const web = useBrowser();

async function openAnswer(rows: string, rest = {}) {
  const page = await web.open(`/site/?check#${linkFor(rows, rest)}`);
  await button(page, 'An answer').click();
  const check = async (text: string) => {
    await page.getByLabel('Your answer').fill(text);
    await button(page, 'Check it').click();
  };
  const told = () =>
    expect.poll(async () => (await page.locator('.desk .outcome').innerText()).replaceAll('\u00a0', ' '));
  return { page, check, told };
}

test('it asks for the order where that decides, and replies in the order that was written', async () => {
  const { page, check, told } = await openAnswer('S.#..\n.....\n.....\n.....\n....E');
  await check('Path (row, col): (0,0) (0,1) (0,2) (0,3) (0,4) (1,4) (2,4) (3,4) (4,4)');
  await told().toContain('from (0, 1) to (0, 2), goes into a wall');
  await check('(0,0) (0,1) (0,2) (0,3) (0,4) (1,4) (2,4) (3,4) (4,4)');
  await told().toContain('How are your cells written?');
  await button(page, '(row, column)').click();
  await told().toContain('from (0, 1) to (0, 2), goes into a wall');
});

test('a path that is shortest in four directions gets a button for that rule, and a tick goes with its text', async () => {
  const { page, check, told } = await openAnswer('S..\n..E', { options: { diagonal: 'no-corners' } });
  await check('S→(1,0)→(2,0)→★');
  await told().toContain('a shortest path in four directions');
  await button(page, 'Use that rule').click();
  await told().toContain('This is a shortest path');
  await expectState(page, { cost: 3 });
  await page.getByLabel('Your answer').pressSequentially(' (20)');
  await page.locator('.desk .verdict').waitFor({ state: 'detached' });
  await page.locator('#maze').getByText('This is a shortest path').waitFor({ state: 'detached' });
  await check('(0,0) (10) (2,0) (2,1)');
  await told().toContain('"(10)" is not a cell');
});
