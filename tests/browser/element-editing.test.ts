import { expect, test } from 'vitest';
import { ALL_PANELS, CUP, useFigures } from './figure.js';
import { PHONE } from './harness.js';

const { show } = useFigures();

test('a drawn wall moves the path, and is one change and one undo', async () => {
  const figure = await show('editable', 'S....\n.....\n.....\nE....');
  const heard = await figure.listen();
  const straight = await figure.picture();
  await figure.drag([0, 1], [3, 1]);
  expect(await figure.cost()).toBe(11);
  expect(await figure.picture()).not.toBe(straight);
  expect((await heard()).filter((type) => type === 'change')).toHaveLength(1);

  await figure.drag([4, 1]);
  expect(await figure.story()).toContain('No path: the goal is walled off from the start');
  await figure.press('Undo');
  await figure.press('Undo');
  expect(await figure.cost()).toBe(3);
  await figure.press('Redo');
  expect(await figure.cost()).toBe(11);

  await figure.press('Erase');
  await figure.drag([1, 1]);
  expect(await figure.cost()).toBe(5);
  await figure.press('Mud');
  await figure.drag([1, 1]);
  expect(await figure.cost()).toBe(9);
});

test('the answer follows a dragged end, and the board holds still meanwhile', async () => {
  const figure = await show(`${ALL_PANELS} algorithm="dfs" autoplay speed="0.5" style="height:500px"`);
  const place = await figure.locate(8, 4);
  await figure.point(7, 2);
  await figure.page.mouse.down();
  await figure.point(4, 2);
  await expect.poll(figure.story).toContain('Reached the goal (4, 2). The path costs 3');
  await figure.point(0, 2);
  await expect.poll(figure.story).toContain('Not the shortest');
  expect(await figure.locate(8, 4)).toEqual(place);
  await figure.page.mouse.up();
});

test('a finger adds and removes goals, but not the last', async () => {
  const figure = await show('editable', CUP, PHONE);
  const tap = async (x, y) => figure.page.touchscreen.tap(...(await figure.locate(x, y)));
  await figure.press('Goal');
  await tap(1, 0);
  await expect.poll(figure.cost).toBe(2);
  await tap(1, 0);
  await expect.poll(figure.cost).toBe(10);
  await tap(7, 2);
  await expect.poll(() => figure.text('.note')).toContain('A maze needs a goal');
});

test('the keyboard draws, moves an end, undoes, steps and lists its keys', async () => {
  const figure = await show('editable', 'S..E\n....');
  const type = async (keys: string) => {
    for (const key of keys.split(' ')) await figure.page.keyboard.press(key);
  };
  await figure.element.locator('canvas').focus();
  await type('s ArrowRight Enter');
  expect(await figure.cost()).toBe(5);
  await type('g Enter ArrowDown Enter');
  expect(await figure.cost()).toBe(4);
  await type('Control+z Control+z 3 s ArrowRight Enter');
  expect(await figure.costAt(1, 0)).toBe(5);
  await type('Home . . ,');
  expect(await figure.read('step')).toBe(1);
  await type('ArrowLeft');
  await expect.poll(() => figure.text('[role=status]')).toBe('(0, 0), start, floor, closed, g 0, h 3, f 3');
  await type('?');
  expect(await figure.element.getByRole('dialog').innerText()).toContain('Play or pause');
  await type('Escape');
  await expect.poll(() => figure.element.getByRole('dialog').count()).toBe(0);
});

test('setting a scene is undone with its options', async () => {
  const figure = await show('algorithm="bfs"');
  const looks = await figure.run((element) => {
    const look = () => [element.maze.start.x, element.options, element.getAttribute('compare')];
    const maze = { ...element.maze, start: { x: 0, y: 0 } };
    element.scene = { maze, options: { weight: 2 }, compare: [{ weight: 1, mistakes: ['no-reparent'] }] };
    const set = look();
    element.undo();
    return [set, look()];
  });
  expect(looks).toEqual([
    [0, { weight: 2 }, 'weight=1&mistakes=no-reparent'],
    [1, { algorithm: 'bfs' }, null],
  ]);
});

test('under autoplay a scene replays, unless it names a step', async () => {
  const figure = await show('autoplay speed="0.01"');
  const looks = await figure.run((element) =>
    [{ options: { algorithm: 'bfs' }, step: 3 }, { options: { algorithm: 'dfs' } }].map((scene) => {
      const { maze } = element;
      element.pause();
      element.scene = { maze, ...scene };
      return [element.step, element.playing];
    }),
  );
  expect(looks).toEqual([
    [3, false],
    [0, true],
  ]);
});

test('jump point search on terrain says why not, and offers A*', async () => {
  const figure = await show('editable algorithm="jps"');
  await figure.press('Mud');
  await figure.drag([0, 0]);
  expect(await figure.text('[role=alert]')).toMatch(/^Jump point search .* uneven terrain/);
  expect(await figure.read('result')).toBeUndefined();
  await figure.press('Use A*');
  expect([await figure.cost(), await figure.read('options'), await figure.costAt(0, 0)]).toEqual([10, {}, 5]);
});

test('the walker repairs its plan, waits when walled in, and goes on when freed', async () => {
  const figure = await show('editable algorithm="dstar-lite" walker speed="60"', 'S.....\n......\n.....E');
  const heard = await figure.listen();
  expect(await figure.story()).toContain('The first plan costs 7');
  await figure.press('Next step');
  await figure.drag([3, 0], [3, 1]);
  expect(await figure.story()).toMatch(/repaired by D\* Lite: \d+\. A fresh A\* would expand [1-9]/);
  await figure.drag([3, 2]);
  await figure.press('Play');
  await expect.poll(figure.story).toContain('Walled in');
  await figure.press('Erase');
  await figure.drag([3, 2]);
  await expect.poll(figure.story).toContain('Arrived. Moves walked: 7');
  expect((await heard()).at(-1)).toBe('finish');
});

test('the walker ends the quiz, and frees the tools', async () => {
  const figure = await show('editable algorithm="dstar-lite" quiz speed="0.01"');
  await figure.press('Walker');
  await figure.drag([8, 4]);
  expect([await figure.costAt(8, 4), await figure.element.getAttribute('quiz')]).toEqual([0, null]);
});

test('each read of the maze is a copy of its own', async () => {
  const figure = await show('');
  const costs = await figure.run((element) => {
    element.maze.costs.fill(0);
    element.scene.maze.costs.fill(0);
    return [element.maze.costs[0], element.scene.maze.costs[0], element.result.cost];
  });
  expect(costs).toEqual([1, 1, 10]);
});

test('drifting obstacles force repairs and leave the maze as it was', async () => {
  const figure = await show('algorithm="dstar-lite" speed="300"');
  const link = await figure.read('link');
  await figure.press('Drifting obstacles');
  await expect.poll(figure.story).toMatch(/Arrived.*Over all repairs \([1-9]/);
  expect((await figure.read('link')).split('maze=')[1]).toBe(link.split('maze=')[1]);
});
