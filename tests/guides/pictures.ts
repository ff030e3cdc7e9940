// Retakes the pictures of the README and of the student's and the teacher's guides, by doing their jobs on the page.
import { writeFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { nearestColorIndex, quantize } from 'gifenc';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { fill } from '../../web/language/catalogue.js';
import { useBrowser } from '../browser/harness.js';
import { button, choose, goToFragment, stateOf } from '../browser/site/helpers.js';
import { zipOf } from '../classroom/submissions.js';
import { blocksOf, handedIn, readGuide, studentPrograms } from './blocks.js';
import { labelsIn } from './labels.js';

const site = useBrowser();
const PATIENTLY = { timeout: 400_000 };

/** With a palette, a picture takes a third of the room. */
async function shoot(what: Page | Locator, name: string) {
  const { width, height, channels, data } = decode(await what.screenshot({ animations: 'disabled' }));
  const view = Buffer.from(data);
  const pixels = Array.from({ length: width * height }, (_, at) => view.readUIntLE(at * channels, 3));
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colours = [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one));
  const rgb = (pixel: number) => [pixel & 255, (pixel >> 8) & 255, pixel >> 16];
  // The commonest colours stay exact, since quantizing merges the pale backgrounds.
  const blends = quantize(Uint8Array.from(colours.flatMap((colour) => [...rgb(colour), 255])), 88);
  const palette = [...colours.slice(0, 40).map(rgb), ...blends];
  const places = new Map(colours.map((colour) => [colour, nearestColorIndex(palette, rgb(colour))]));
  const indices = Uint8Array.from(pixels, (pixel) => places.get(pixel));
  writeFileSync(
    `docs/images/${name}.png`,
    encode({ width, height, channels: 1, palette, data: indices }, { zlib: { level: 9 } }),
  );
}

const pauseAt = (page: Page, step: number) =>
  page.locator('#maze').evaluate((figure, at) => {
    figure.pause();
    figure.step = at;
  }, step);

async function pick(page: Page, label: string, name: string, data: string | Uint8Array) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(data) });
}

describe.each([
  { language: 'en', ending: '', guide: '.md' },
  { language: 'zh-Hans', ending: '-zh', guide: '.zh-Hans.md' },
])('$language', async ({ language, ending, guide }) => {
  const labels = await labelsIn(language);
  const [header, dialogs, check, experiment, homework, grading] = [
    'page',
    'site',
    'check/page',
    'experiment',
    'classroom/page',
    'classroom/page/grading',
  ].map(
    (folder) =>
      (key: string, values = {}) =>
        fill(labels[`${folder}/texts`][key], values),
  );
  const take = (what: Page | Locator, name: string) => shoot(what, `guides/${name}${ending}`);
  async function open(rest = '', viewport = { width: 1200, height: 800 }) {
    const page = await site.open(`/site/?lang=${language}${rest}`, { viewport });
    await stateOf(page);
    return page;
  }
  async function verdictOn(page: Page, tone: string) {
    await button(page, check('run')).click();
    await page.locator(`.outcome:not([inert]) .verdict.${tone}`).waitFor(PATIENTLY);
    await page.locator('.desk progress').waitFor({ state: 'detached', ...PATIENTLY });
  }

  test('the README', async () => {
    const page = await open('', { width: 1400, height: 820 });
    await pauseAt(page, 28);
    await page.getByText('28 / 46').waitFor();
    await shoot(page, `page${ending}`);
    await page.setViewportSize({ width: 1400, height: 940 });
    await button(page, header('check')).click();
    await verdictOn(page, 'bad');
    await shoot(page, `check${ending}`);
  });

  test('the student', async () => {
    const { faulty, mended } = studentPrograms(`student${guide}`);
    const page = await open('&check', { width: 1280, height: 940 });
    await pick(page, check('openFile'), 'astar.py', faulty);
    await page.locator('.cm-content').getByText('open_list').first().waitFor();
    await page.locator('.desk').getByRole('checkbox').check();
    await verdictOn(page, 'bad');
    await take(page, 'fault');

    await pick(page, check('openFile'), 'astar.py', mended);
    await verdictOn(page, 'good');
    await take(page, 'pass');
    const [replay] = await Promise.all([page.waitForEvent('download'), button(page, 'GIF').click()]);
    expect(replay.suggestedFilename()).toMatch(/\.gif$/);

    await page.setViewportSize({ width: 1200, height: 1400 });
    await page.locator('header #rules').click();
    await page.locator('.panel [name=diagonal]').selectOption('never');
    await page.locator('.panel [name=costModel]').selectOption('exact');
    await page.keyboard.press('Escape');
    await button(page, header('compare')).click();
    await button(page, dialogs('compare.add')).click();
    const third = page.getByRole('group', { name: dialogs('compare.setting', { number: 3 }) });
    await third.locator('[name=algorithm]').selectOption('astar');
    await third.locator('[name=weight]').fill('2');
    await third.locator('[name=weight]').blur();
    await take(page.getByRole('dialog'), 'compare');
    await button(page, dialogs('compare.experiment')).click();
    for (const side of ['width', 'height'])
      await page.getByLabel(experiment(`field.${side}`), { exact: true }).fill('30');
    await page.getByLabel(experiment('field.terrain')).check();
    await page.getByLabel(experiment('field.program')).check();
    await button(page, experiment('run')).click();
    await page.locator('.experiment-results img').waitFor(PATIENTLY);
    await take(page.getByRole('dialog'), 'experiment');
  });

  test('the teacher', async () => {
    const lesson = await open();
    await goToFragment(lesson, 'lesson=consistent');
    await lesson.locator('.lesson star-maze canvas').first().waitFor();
    await lesson.waitForLoadState('networkidle');
    await take(lesson, 'lesson');

    const page = await open('', { width: 1200, height: 1250 });
    await choose(page, 'teach', header('teach.worksheets'));
    await page.locator('[name=count]').fill('30');
    await page.locator('[name=seed]').fill('1');
    await page.locator('[name=seed]').blur();
    await Promise.all([page.waitForEvent('download'), button(page, homework('saveFiles')).click()]);
    await take(page.getByRole('dialog'), 'worksheets');

    await page.keyboard.press('Escape');
    await choose(page, 'teach', header('teach.marking'));
    const answers = blocksOf(readGuide(`teacher${guide}`)).find(({ file }) => file === 'answers.csv');
    await pick(page, homework('openAnswers'), 'answers.csv', answers.text);
    await page.locator('.marks button').nth(1).click();
    await page.locator('.fault img').waitFor();
    await take(page.getByRole('dialog'), 'marking');

    await page.keyboard.press('Escape');
    await choose(page, 'teach', header('teach.grade'));
    await page.getByLabel(grading('terrain')).check();
    await pick(page, grading('openZip'), 'lab2.zip', zipOf(handedIn()));
    await page.locator('.grades .outcome-word').nth(3).waitFor(PATIENTLY);
    await page.locator('dialog progress').waitFor({ state: 'detached' });
    await take(page.getByRole('dialog'), 'grading');
  });
});
