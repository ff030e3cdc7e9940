import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ALL_PANELS, CUP, FigureDriver, SCRIPT, useFigures } from './figure.js';
import { DIST } from './harness.js';

const { show, open, openPage, otherOriginUrl } = useFigures();

/** Records the wasm instances and counts the frames and timers that the page asks for. */
const SPIES = `<script>
  window.memories = [];
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    memories.push(Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory));
    return instance;
  };
  let requests = 0;
  const frame = requestAnimationFrame.bind(window);
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const real = window[name];
    window[name] = (...given) => (requests++, real(...given));
  }
  window.requestsOverTenFrames = async () => {
    const before = requests;
    for (let count = 0; count < 10; count++) await new Promise(frame);
    return requests - before;
  };
  window.openField = (side) => ({
    width: side, height: side, costs: new Uint8Array(side * side).fill(1),
    start: { x: 0, y: 0 }, goals: [{ x: side - 1, y: side - 1 }],
  });
</script>${SCRIPT}`;

test('twenty figures share one wasm instance, and rest when idle or off screen', {
  tags: 'slow',
}, async () => {
  const still = `<star-maze>${CUP}</star-maze>`.repeat(19);
  const { page } = await openPage(
    `${SPIES}${still}<div style="height: 200vh"></div><star-maze id="last" autoplay speed="5">${CUP}</star-maze>`,
  );
  const costs = await page.$$eval('star-maze', (all) =>
    Promise.all(all.map((each) => each.ready.then(() => each.result.cost))),
  );
  expect(costs).toEqual(Array(20).fill(10));
  expect(await page.evaluate('memories.length')).toBe(1);
  await expect.poll(() => page.evaluate('requestsOverTenFrames()')).toBe(0);
  expect(await page.evaluate('[last.playing, last.step]')).toEqual([true, 0]);
  await page.evaluate('last.scrollIntoView()');
  await expect.poll(() => page.evaluate('last.step')).toBeGreaterThan(0);
  await page.evaluate('scrollTo(0, 0)');
  await expect.poll(() => page.evaluate('requestsOverTenFrames()')).toBe(0);
});

test('a removed figure gives its memory back at once', async () => {
  const { page } = await openPage(SPIES);
  const sizes = await page.evaluate(async () => {
    const kept = [];
    const sizes = [];
    for (let round = 0; round < 12; round++) {
      const element = Object.assign(document.createElement('star-maze'), { maze: openField(700) });
      kept.push(element);
      document.body.append(element);
      await element.ready;
      element.remove();
      await element.ready;
      sizes.push(memories[0].buffer.byteLength);
    }
    return sizes;
  });
  // The heap may grow a step as it fragments. Ten leaked figures would take ten times this.
  const oneFigure = 700 * 700 * 10;
  expect(sizes.at(-1) - sizes[1]).toBeLessThan(oneFigure);
});

test('long work shows progress, can be cancelled and goes on when asked', { tags: 'slow' }, async () => {
  const figure = await openPage(
    `${SPIES}<star-maze ${ALL_PANELS} algorithm="dijkstra" style="height:600px">S.E</star-maze>`,
  );
  await figure.run((element) => {
    // A clock that races makes every slice the smallest, however fast the machine is.
    let now = performance.now();
    performance.now = () => (now += 10);
    element.maze = openField(1200);
  });
  await figure.element.getByRole('progressbar').waitFor();
  expect(await figure.text('.result')).toBe('');
  await figure.press('Cancel');
  expect(await figure.read('result')).toBeUndefined();
  await expect.poll(() => figure.page.evaluate('requestsOverTenFrames()')).toBe(0);
  await figure.page.evaluate(() => delete performance.now);
  await figure.press('Continue');
  expect(await figure.cost()).toBe(2398);

  await figure.set('step', '700000');
  await figure.press('Previous step');
  await expect.poll(figure.story).toMatch(/^Take .* g = 1182 /);
  const whole = await figure.picture();
  await figure.press('Zoom in');
  await expect.poll(figure.picture).not.toBe(whole);
  await figure.press('Show the whole maze');
  await expect.poll(figure.picture).toBe(whole);
});

test('on a large maze the check against Dijkstra follows the animation', async () => {
  const figure = await openPage(`${SPIES}<star-maze autoplay speed="3000" panels="result">S.E</star-maze>`);
  await figure.run((element) => {
    element.maze = openField(200);
  });
  await expect.poll(() => figure.text('.result dl')).toMatch(/expanded 399 Dijkstra expands 40,000/);
});

test('on a large maze the walker goes on through its repairs, and the result follows', {
  tags: 'slow',
}, async () => {
  const figure = await openPage(
    `${SPIES}<star-maze autoplay algorithm="dstar-lite" walker speed="0.01" editable>S.E</star-maze>`,
  );
  await figure.run((element) => {
    element.maze = openField(130);
  });
  await figure.drag([60, 60], [60, 70]);
  await expect.poll(figure.story).toContain('repaired by D* Lite');
  await figure.set('speed', 'instant');
  await expect.poll(figure.story).toContain('Arrived. Moves walked: 258');
  expect(await figure.cost()).toBe(258);
});

test('running out of memory gives a message and keeps the maze', async () => {
  const figure = await openPage(`${SPIES}<star-maze>S.E</star-maze>`);
  await figure.run((element) => {
    memories[0].grow = () => {
      throw new RangeError('No more memory');
    };
    element.maze = openField(3000);
  });
  expect(await figure.run(({ maze }) => maze.width)).toBe(3000);
  expect(await figure.text('[role=alert]')).toContain('not enough memory');
  await figure.run((element) => element.undo());
  expect(await figure.cost()).toBe(2);
  expect(await figure.text('[role=alert]')).toBe('');
});

test('the page keeps its scrolling and its keys', async () => {
  const figure = await openPage(
    `${SCRIPT}<star-maze editable step="2">${CUP}</star-maze><p style="height:4000px">`,
  );
  const { page } = figure;
  await figure.point(0, 0);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate('scrollY')).toBe(100);
  for (const key of ['.', '?', 'Space']) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(100);
  expect([await figure.read('step'), await figure.read('playing')]).toEqual([2, false]);
});

test("the page's CSS does not reach inside", async () => {
  const figure = await show(`${ALL_PANELS} step="5" style="width:900px"`);
  const layout = () =>
    figure.element.evaluate((element) => {
      const origin = element.getBoundingClientRect();
      return [...element.shadowRoot.querySelectorAll('canvas, button, p, td, .line')].map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [...[x - origin.x, y - origin.y, width, height].map(Math.round), getComputedStyle(part).color];
      });
    });
  const before = await layout();
  await figure.page.addStyleTag({
    content: `html { font-size: 40px } h1 { display: none } canvas, button, div, table { display: none !important }
      * { color: red; font: italic 30px/3 serif; letter-spacing: 5px; white-space: pre; direction: rtl; --ink: red }`,
  });
  expect(await layout()).toEqual(before);
});

test('in a given height the board gives way and the controls stay in view', async () => {
  const figure = await show(`${ALL_PANELS} style="position:fixed;inset:0"`, CUP, {
    viewport: { width: 700, height: 350 },
  });
  for (const part of [figure.button('Play'), figure.button('Wall'), figure.element.locator('.story')]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(350);
  }
  expect((await figure.element.locator('canvas').boundingBox()).height).toBeGreaterThan(160);
});

test('it runs from another origin under a strict security policy', async () => {
  const script = otherOriginUrl('/starmaze.js');
  const policy = `default-src 'none'; script-src ${script} 'wasm-unsafe-eval'`;
  const figure = await openPage(
    `<script src="${script}"></script><star-maze ${ALL_PANELS}>${CUP}</star-maze>`,
    {
      headers: { 'content-security-policy': policy },
    },
  );
  await figure.drag([6, 0], [6, 3]);
  await figure.drag([6, 4]);
  expect(await figure.story()).toContain('No path');
});

test('it runs from a file, with the script in the head', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'starmaze-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const head = `<head><script src="${pathToFileURL(join(DIST, 'starmaze.js'))}"></script></head>`;
  writeFileSync(join(folder, 'page.html'), `<!doctype html>${head}<star-maze>${CUP}</star-maze>`);
  expect(await new FigureDriver(await open(pathToFileURL(join(folder, 'page.html')).href)).cost()).toBe(10);
});

test('importing it on a server does nothing', () => {
  const code = `await import('${pathToFileURL(join(DIST, 'element.js'))}'); console.log(typeof customElements)`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' })).toBe(
    'undefined\n',
  );
});
