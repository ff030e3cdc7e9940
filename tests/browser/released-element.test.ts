// What pages written against the first release rely on. Every test here passes against that release too.
import { beforeAll, expect, test } from 'vitest';
import { decodeLink, encodeLink, init, parseMaze, solve } from '../../web/index.js';
import { CUP, SCRIPT, useFigures } from './figure.js';

const { openPage } = useFigures();
beforeAll(init);

const TOOLS = `<script>
  const CUP = \`${CUP}\`;
  const heard = [];
  for (const type of ['change', 'step', 'finish'])
    document.addEventListener(type, ({ detail }) => heard.push(type + (detail?.step ?? detail?.result?.cost ?? '')));
  const row = (width) => ({
    width, height: 1, costs: new Uint8Array(width).fill(1), start: { x: 0, y: 0 }, goals: [{ x: width - 1, y: 0 }],
  });
  async function make(attributes = '', text = CUP) {
    document.body.insertAdjacentHTML('afterbegin', '<star-maze ' + attributes + '>' + text + '</star-maze>');
    const element = document.body.firstElementChild;
    await element.ready;
    return element;
  }
  /** The events that reach the document, from an action until the element is ready again. */
  async function eventsOf(element, action) {
    heard.length = 0;
    action();
    await element.ready;
    return heard.join(' ');
  }
  const finish = (element) => new Promise((resolve) => element.addEventListener('finish', resolve));
  const attributesOf = (element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const alertOf = (element) => element.shadowRoot.querySelector('[role=alert]')?.textContent.trim() ?? '';
</script>${SCRIPT}`;

async function inPage(script, argument?) {
  return (await openPage(TOOLS)).page.evaluate(script, argument);
}

const linkOf = (rest) => encodeLink({ maze: parseMaze('S.....E'), options: {}, ...rest });

test('loading fires no event, and autoplay fires steps in order and then one finish', async () => {
  const seen = await inPage(async () => {
    await make('', 'S...E');
    await make('step="2"', 'S...E');
    const loading = heard.join(' ');
    await finish(await make('autoplay speed="20"', 'S...E'));
    return { loading, playing: heard };
  });
  expect(seen.loading).toBe('');
  expect(seen.playing.slice(-2)).toEqual(['step5', 'finish4']);
  const steps = seen.playing.slice(0, -1);
  expect(steps).toEqual([...new Set(steps)].filter((name) => /^step[1-5]$/.test(name)).sort());
});

test('events bubble, and come as change, step, finish, once for a batch of changes', async () => {
  const seen = await inPage(async () => {
    const element = await make('step="2"', 'S...E');
    const of = (action) => eventsOf(element, action);
    const set = (properties) => of(() => Object.assign(element, properties));
    return {
      sameStep: await set({ step: 2 }),
      step: await set({ step: 3 }),
      end: await set({ step: 'end' }),
      endAgain: await set({ step: 'end' }),
      longerAtEnd: await set({ maze: row(7) }),
      back: await set({ step: 4 }),
      shorterThanStep: await set({ maze: row(3) }),
      undo: await of(() => element.undo()),
      attributes: await of(() => {
        element.setAttribute('algorithm', 'greedy');
        element.setAttribute('diagonal', 'always');
      }),
      sameOptions: await set({ options: element.options }),
      aDefault: await of(() => element.setAttribute('weight', '1')),
      looks: await of(() => {
        for (const [name, value] of Object.entries({ theme: 'dark', speed: 9, layer: 'h', panels: 'code' }))
          element.setAttribute(name, value);
        element.highlight([{ x: 1, y: 0 }]);
      }),
      goal: await of(() => element.setAttribute('goal', '5,0')),
      compare: await of(() => element.setAttribute('compare', 'bfs')),
      scene: await set({ scene: { maze: row(9), options: {}, step: 1 } }),
      nothingToRedo: await of(() => element.redo()),
    };
  });
  expect(seen).toEqual({
    sameStep: '',
    step: 'step3',
    end: 'step5 finish4',
    endAgain: '',
    longerAtEnd: 'change step7',
    back: 'step4',
    shorterThanStep: 'change step3 finish2',
    undo: 'change step4',
    attributes: 'change',
    sameOptions: '',
    aDefault: '',
    looks: '',
    goal: 'change',
    compare: 'change',
    scene: 'change step1',
    nothingToRedo: '',
  });
});

test('a listener finds every property up to date, and may drive this element or another', async () => {
  const seen = await inPage(async () => {
    const [element, follower] = [await make('', 'S...E'), await make('step="0"', 'S.......E')];
    const looks = [];
    element.addEventListener('change', () =>
      looks.push([element.maze.width, element.result.cost, element.steps]),
    );
    element.addEventListener('step', ({ detail }) => {
      looks.push(detail.step === element.step);
      follower.step = detail.step;
    });
    element.maze = row(7);
    await element.ready;
    const followed = follower.step;
    const looping = await make('speed="instant"', 'S...E');
    let laps = 0;
    await new Promise((resolve) => {
      looping.addEventListener('finish', () => (++laps < 3 ? looping.play() : resolve()));
      looping.play();
    });
    return { looks, followed, laps, playing: looping.playing };
  });
  expect(seen).toEqual({ looks: [[7, 6, 7], true], followed: 7, laps: 3, playing: false });
});

test('a property is right in the line after a change', async () => {
  const seen = await inPage(
    async (link) => {
      const element = await make('', 'S...E');
      const after = (action) => {
        action();
        const { maze, options, step, steps, playing, result, scene } = element;
        return [maze.width, options.algorithm, step, steps, playing, result.cost, scene.step].join();
      };
      const set = (properties) => after(() => Object.assign(element, properties));
      return [
        set({}),
        after(() => element.play()),
        after(() => element.pause()),
        set({ step: -3 }),
        set({ step: 2 }),
        set({ options: { algorithm: 'dfs' } }),
        set({ maze: row(6) }),
        set({ link }),
        after(() => element.undo()),
        after(() => element.redo()),
        set({ step: 'end' }),
        set({ scene: { maze: row(4), options: {}, step: 1 } }),
        set({ scene: { maze: row(3) } }),
        after(() => element.setAttribute('step', '2')),
        set({ step: 1 }),
        after(() => element.setAttribute('step', '2')),
        after(() => element.setAttribute('start', '1,0')).split(',')[5],
        after(() => element.removeAttribute('start')).split(',')[5],
      ];
    },
    linkOf({ options: { algorithm: 'bfs' }, step: 3 }),
  );
  expect(seen).toEqual([
    '5,,5,5,false,4,',
    '5,,0,5,true,4,',
    '5,,0,5,false,4,0',
    '5,,0,5,false,4,0',
    '5,,2,5,false,4,2',
    '5,dfs,2,5,false,4,2',
    '6,dfs,2,6,false,5,2',
    '7,bfs,3,7,false,6,3',
    '6,dfs,3,6,false,5,3',
    '7,bfs,3,7,false,6,3',
    '7,bfs,7,7,false,6,',
    '4,,1,4,false,3,1',
    '3,,3,3,false,2,',
    '3,,2,3,false,2,2',
    '3,,1,3,false,2,1',
    '3,,2,3,false,2,2',
    '1',
    '2',
  ]);
});

test('link outranks src, which outranks the text; attributes outrank a link, until they are removed', async () => {
  const link = linkOf({
    options: { algorithm: 'greedy', diagonal: 'always' },
    compare: [{ algorithm: 'bfs' }],
    step: 3,
  });
  const seen = await inPage(async (given) => {
    const src = URL.createObjectURL(new Blob(['S..E']));
    const over = 'diagonal="never" compare="dfs" step="1" goal="4,0"';
    const element = await make(`link="${given}" src="${src}" ${over}`, 'S.E');
    const look = () => {
      const { maze, ...rest } = element.scene;
      return { width: maze.width, goal: maze.goals[0].x, ...rest };
    };
    const without = async (...names) => {
      for (const name of names) element.removeAttribute(name);
      await element.ready;
      return look();
    };
    return [
      look(),
      await without('diagonal', 'compare', 'goal'),
      await without('link'),
      await without('src'),
    ];
  }, link);
  const greedy = { algorithm: 'greedy' };
  expect(seen).toEqual([
    { width: 7, goal: 4, options: greedy, compare: [{ algorithm: 'dfs' }], step: 1 },
    {
      width: 7,
      goal: 6,
      options: { ...greedy, diagonal: 'always' },
      compare: [{ algorithm: 'bfs' }],
      step: 1,
    },
    { width: 4, goal: 3, options: {}, step: 1 },
    { width: 3, goal: 2, options: {}, step: 1 },
  ]);
});

test('a new link attribute brings its step, and a property stands until the markup next changes', async () => {
  const links = [linkOf({ step: 2 }), linkOf({ options: { algorithm: 'bfs' }, step: 4 }), linkOf({})];
  const seen = await inPage(async ([first, second, stepless]) => {
    const element = await make(`link="${first}"`, '');
    const look = () => [element.maze.width, element.options.algorithm, element.step].join();
    const looks = [look()];
    element.setAttribute('link', second);
    looks.push(look());
    element.maze = row(9);
    element.setAttribute('theme', 'dark');
    looks.push(look());
    element.setAttribute('link', stepless);
    return [...looks, look(), attributesOf(element)];
  }, links);
  expect(seen).toEqual(['7,,2', '7,bfs,4', '9,bfs,4', '7,,7', { link: links[2], theme: 'dark' }]);
});

test('options and scenes write their attributes, and undo writes them back', async () => {
  const seen = await inPage(async () => {
    const element = await make('algorithm="bfs" compare="dfs" goal="1,0" speed="7"');
    element.options = {
      costModel: 'textbook',
      weight: 1.5,
      nearest: true,
      mistakes: ['no-reparent'],
      tieBreak: 'last',
    };
    const options = attributesOf(element);
    element.scene = {
      maze: row(4),
      options: { weight: 2 },
      compare: [{ weight: 1 }, { algorithm: 'bfs' }],
      step: 1,
    };
    const scene = attributesOf(element);
    const { link } = element;
    element.undo();
    return { options, scene, link, undone: attributesOf(element) };
  });
  const written = { 'cost-model': 'textbook', weight: '1.5', nearest: 'true', mistakes: 'no-reparent' };
  expect(seen.options).toEqual({ ...written, compare: 'algorithm=dfs', goal: '1,0', speed: '7' });
  expect(seen.scene).toEqual({ weight: '2', compare: 'weight=1; algorithm=bfs', speed: '7' });
  expect(seen.undone).toEqual({ ...written, compare: 'algorithm=dfs', speed: '7' });
  expect(decodeLink(seen.link)).toMatchObject({ compare: [{ weight: 1 }, { algorithm: 'bfs' }], step: 1 });
});

test('a bad property throws and changes nothing, a bad link shows its message, and nothing is no change', async () => {
  const seen = await inPage(async () => {
    const element = await make('algorithm="bfs" step="2"', 'S...E');
    const { link } = element;
    const bad = [
      { maze: { ...row(3), width: 4 } },
      { options: { weight: -2 } },
      { options: { colour: 'red' } },
      { scene: { maze: row(3), options: { algorithm: 'none' } } },
      { scene: { maze: row(3), options: {}, step: 1.5 } },
      { step: 'soon' },
    ];
    const thrown = [];
    const events = await eventsOf(element, () => {
      for (const properties of bad) {
        try {
          Object.assign(element, properties);
        } catch (error) {
          thrown.push(error.name);
        }
      }
      Object.assign(element, { maze: undefined, scene: null, link: '' });
    });
    element.link = 'v=1&maze=AAAA';
    await element.ready;
    return { thrown, events, unchanged: element.link === link, alert: alertOf(element) };
  });
  expect(seen).toEqual({
    thrown: Array(6).fill('MazeError'),
    events: '',
    unchanged: true,
    alert: expect.stringMatching(/link/i),
  });
});

test('it keeps no hold on a maze that it is given, and a maze read earlier stays as it was', async () => {
  const seen = await inPage(async () => {
    const element = await make();
    const given = row(4);
    element.maze = given;
    given.costs[1] = 0;
    const earlier = element.maze;
    const cost = element.result.cost;
    element.maze = given;
    return [cost, [...earlier.costs], element.result.path.length];
  });
  expect(seen).toEqual([3, [1, 1, 1, 1], 0]);
});

test('before it has a maze its properties are empty, and ready still resolves', async () => {
  const seen = await inPage(async () => {
    const element = document.createElement('star-maze');
    const look = () => {
      const { maze, scene, result, link, options, step, steps, playing } = element;
      return { maze, scene, result, link, options, step, steps, playing };
    };
    const early = look();
    document.body.append(element);
    await element.ready;
    return [early, look(), alertOf(element) !== '', alertOf(await make('standalone', ''))];
  });
  const empty = { link: '', options: {}, step: 0, steps: 0, playing: false };
  expect(seen).toEqual([empty, empty, true, '']);
});

test('flags, autoplay and the walker follow their attributes', async () => {
  const seen = await inPage(async () => {
    const off = await make('autoplay="false" nearest="false" quiz="false" walker="false"', 'S...E');
    const resting = [off.playing, off.step, off.options, alertOf(off)];
    off.setAttribute('speed', '0.01');
    off.setAttribute('autoplay', '');
    const started = [off.playing, off.step];
    off.step = 3;
    await off.ready;
    off.options = { algorithm: 'bfs' };
    const replayed = [off.playing, off.step];
    const fromStep = await make('autoplay step="2" speed="0.01"', 'S...E');
    const quiz = await make('autoplay quiz', 'S...E');
    const walker = await make('autoplay walker algorithm="dstar-lite" speed="instant"', 'S...E');
    const { detail } = await finish(walker);
    walker.options = {};
    return {
      resting,
      started,
      replayed,
      fromStep: [fromStep.playing, fromStep.step],
      quiz: [quiz.playing, quiz.step],
      walker: [detail.result.path.at(-1).x, walker.hasAttribute('walker')],
    };
  });
  expect(seen).toEqual({
    resting: [false, 5, {}, ''],
    started: [true, 0],
    replayed: [true, 0],
    fromStep: [true, 2],
    quiz: [false, 0],
    walker: [4, false],
  });
});

test('a compared board inherits what its algorithm can take, mistakes included', async () => {
  const rules = { diagonal: 'no-corners', mistakes: ['stop-on-sight'] } as const;
  const steps = await inPage(async () => {
    const own = 'diagonal="no-corners" mistakes="stop-on-sight"';
    const compared = ['dijkstra', 'algorithm=dijkstra&mistakes=', 'bfs'].map((each) =>
      make(`${own} compare="${each}"`),
    );
    return (await Promise.all(compared)).map((element) => element.steps);
  });
  const expanded = (options) => solve(parseMaze(CUP), { ...rules, ...options }).expanded;
  expect(steps).toEqual([
    expanded({ algorithm: 'dijkstra' }),
    expanded({ algorithm: 'dijkstra', mistakes: [] }),
    expanded({ algorithm: 'bfs', mistakes: [] }),
  ]);
  expect(steps[0]).toBeLessThan(steps[1]);
});
