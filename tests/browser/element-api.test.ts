import { beforeAll, expect, test } from 'vitest';
import { writeScene } from '../../web/formats/scene-file.js';
import { decodeLink, encodeLink, init, parseMaze, solve } from '../../web/index.js';
import { CUP, SCRIPT, useFigures } from './figure.js';

const { show, openPage, serve, allowError } = useFigures();
beforeAll(init);

test('result, steps and step are right straight after each change', async () => {
  const figure = await show('step="4" diagonal="no-corners" cost-model="textbook"');
  const seen = await figure.run((element) => {
    const look = () => [element.step, element.steps, element.result.cost];
    const looks = [look()];
    element.setAttribute('algorithm', 'dijkstra');
    looks.push(look());
    element.step = 1000;
    looks.push(look());
    element.setAttribute('goal', '1,0');
    looks.push(look());
    element.removeAttribute('goal');
    element.maze = {
      width: 3,
      height: 1,
      costs: Uint8Array.of(1, 5, 1),
      start: { x: 0, y: 0 },
      goals: [{ x: 2, y: 0 }],
    };
    element.setAttribute('step', '1');
    return [...looks, look()];
  });
  const rules = { diagonal: 'no-corners', costModel: 'textbook' } as const;
  const steps = (query) => solve(parseMaze(CUP), { ...rules, ...query }).expanded;
  const [all, near] = [
    steps({ algorithm: 'dijkstra' }),
    steps({ algorithm: 'dijkstra', goal: { x: 1, y: 0 } }),
  ];
  expect(seen).toEqual([
    [4, steps({}), 88],
    [4, all, 88],
    [all, all, 88],
    [near, near, 20],
    [1, 3, 60],
  ]);
});

test('play, pause and prose drive it, and events say so', async () => {
  const figure = await show('speed="instant"');
  const heard = await figure.listen();
  const steps = await figure.read('steps');
  expect(await figure.read('step')).toBe(steps);
  await figure.run((element) => element.play());
  await expect.poll(heard).toEqual(['step0', `step${steps}`, 'finish']);
  await figure.run((element) => {
    element.step = 2;
    element.options = { algorithm: 'bfs' };
  });
  await expect.poll(async () => (await heard()).slice(3)).toEqual(['step2', 'change']);
  expect(await figure.element.getAttribute('algorithm')).toBe('bfs');

  const plain = await figure.picture();
  await figure.run((element) => element.highlight([{ x: 8, y: 4 }]));
  expect(await figure.picture()).not.toBe(plain);
  await figure.run((element) => element.highlight([]));
  expect(await figure.picture()).toBe(plain);
  await expect(figure.run((element) => element.highlight([{ x: 9, y: 0 }]))).rejects.toThrow('outside');
});

test('autoplay runs to the end, and rests under reduced motion', async () => {
  const playing = await show('autoplay speed="1"');
  expect(await playing.read('playing')).toBe(true);
  await playing.element.getByLabel('Speed').first().selectOption('300');
  await expect.poll(playing.story).toContain('Reached the goal (7, 2). The path costs 10');
  expect(await playing.read('playing')).toBe(false);

  const calm = await show('autoplay speed="1"', CUP, { reducedMotion: 'reduce' });
  expect(await calm.run((element) => [element.playing, element.step === element.steps])).toEqual([
    false,
    true,
  ]);
});

test('link and src bring a scene, and attributes win over it', async () => {
  const scene = {
    maze: parseMaze(CUP),
    options: { algorithm: 'greedy', diagonal: 'always' },
    step: 3,
  } as const;
  const figure = await show(`link="https://example.org/#${encodeLink(scene)}" algorithm="bfs"`, '');
  expect(decodeLink(await figure.read('link'))).toEqual({
    ...scene,
    options: { ...scene.options, algorithm: 'bfs' },
  });

  await figure.run((element) => element.removeAttribute('link'));
  await figure.set('src', serve('/numbers.csv', 'S,7,0\r\n3,7,0\r\n0,0,E\r\n'));
  await figure.set('wall', '7');
  expect(await figure.cost()).toBe(6);
  await figure.set('src', serve('/scene.json', writeScene(scene)));
  expect(await figure.read('options')).toEqual({ algorithm: 'bfs', diagonal: 'always' });
  await figure.run((element, link) => Object.assign(element, { link }).link, encodeLink(scene));
  expect(await figure.run(({ options, step }) => ({ options, step }))).toEqual({
    options: scene.options,
    step: 3,
  });
});

test('bad input is named in an alert, as text, and mending it clears the alert', async () => {
  allowError(/404/);
  const faults = {
    'link="v=1&maze=AAAA"': /link/i,
    'src="/missing.txt"': /missing\.txt.*404/,
    'algorithm="<img src=x>"': /algorithm cannot be "<img src=x>"/,
    'panels="contols"': /panels cannot be "contols"/,
    'speed="fast"': /speed must be/,
    'step="1.5"': /step must be a whole number/,
    'start="1"': /start must be written as x,y/,
    'goals="1,1 20,1"': /\(20, 1\) is outside/,
    'compare="bfs dfs jps hpa"': /at most 3/,
    'walker lang="zh-TW"': /行走者需要/,
  };
  const figures = Object.keys(faults).map((attributes) => `<star-maze ${attributes}>${CUP}</star-maze>`);
  const figure = await openPage(`${SCRIPT}<star-maze>\nS..\n..\n..E</star-maze>${figures.join('')}`);
  await figure.page.$$eval('star-maze', (all) => Promise.all(all.map((element) => element.ready)));
  const expected = [/Line 2/, ...Object.values(faults)].map((pattern) => expect.stringMatching(pattern));
  expect(await figure.page.getByRole('alert').allInnerTexts()).toEqual(expected);

  await figure.run((element) => element.replaceChildren('S..E'));
  expect(await figure.cost()).toBe(3);
  expect(await figure.element.getByRole('alert').count()).toBe(0);
});

test('properties set before the element is defined, or before it is ready, hold', async () => {
  const link = encodeLink({ maze: parseMaze('S....E'), options: { algorithm: 'bfs' }, step: 1 });
  const { page } = await openPage(`<star-maze id="early" autoplay>${CUP}</star-maze>
    <script>
      early.step = 2;
      early.maze = { width: 4, height: 1, costs: Uint8Array.of(1, 1, 1, 1), start: { x: 0, y: 0 }, goals: [{ x: 3, y: 0 }] };
    </script>${SCRIPT}${SCRIPT}
    <script>
      const loose = Object.assign(document.createElement('star-maze'), { link: '${link}' });
      const stepped = Object.assign(document.createElement('star-maze'), { link: '${link}', step: 4 });
      document.body.append(stepped);
      window.all = [early, loose, stepped];
    </script>`);
  const looks = await page.evaluate(async () => {
    await Promise.all(window.all.map((element) => element.ready));
    return window.all.map(({ step, result, playing }) => [step, result.cost, playing]);
  });
  expect(looks).toEqual([
    [2, 3, false],
    [1, 5, false],
    [4, 5, false],
  ]);
});

test('indented text, a <pre>, late children and a move in the page all work', async () => {
  const figure = await show('step="2"', '\n      #####\n      #S E#\n      #####\n    ');
  expect(await figure.run(({ maze }) => [maze.width, maze.start])).toEqual([5, { x: 1, y: 1 }]);
  const costs = await figure.run((element) => {
    element.innerHTML = '<img alt="Shown without scripts"><pre><code>S.#\n..E</code></pre>A caption';
    const first = element.result.cost;
    element.querySelector('code').firstChild.data = 'S...E';
    return [first, element.result.cost];
  });
  expect(costs).toEqual([3, 4]);

  const before = await figure.picture();
  await figure.run(async (element) => {
    const { parentNode } = element;
    parentNode.prepend(element);
    element.remove();
    await element.ready;
    parentNode.append(element);
  });
  await expect.poll(figure.picture).toBe(before);
  await figure.press('Next step');
  expect(await figure.read('step')).toBe(3);
});
