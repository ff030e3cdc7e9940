/** @module-tag slow */
import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bin, ROOT } from '../../tools/shell.mjs';
import { encodeLink, parseMaze } from '../../web/index.js';
import { useBrowser } from '../browser/harness.js';
import { Consumer } from './consumer.js';

const web = useBrowser();
let app: Consumer;

beforeAll(async () => {
  app = await Consumer.create();
  await app.install('--offline', await app.pack());
  for (const name of ['react', 'react-dom', 'vue', '@types'])
    await symlink(join(ROOT, 'node_modules', name), app.path(`node_modules/${name}`));
});
afterAll(() => app.remove());

/** Each gives the page `show(props)`, which renders at once. Another `key` mounts another element. */
const APPS = {
  React: `import { createElement } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    const root = createRoot(document.querySelector('main'));
    const onstep = ({ detail }) => heard.push(detail.step);
    window.show = (props) => flushSync(() => root.render(createElement('star-maze', { ...props, onstep })));`,
  Vue: `import { h, render } from 'vue';
    const onStep = ({ detail }) => heard.push(detail.step);
    window.show = (props) => render(h('star-maze', { ...props, onStep }), document.querySelector('main'));`,
};

const linkOf = (text, rest) => encodeLink({ maze: parseMaze(text), ...rest });
const FIRST = linkOf('S....E', { options: { algorithm: 'greedy', diagonal: 'always' }, step: 1 });
const SECOND = linkOf('S......E', { options: { algorithm: 'dfs' }, step: 3 });

describe.each(Object.keys(APPS))('%s', (name) => {
  test('props beside link hold in any order, and undefined and null are harmless', async () => {
    const { outputFiles } = await build({
      stdin: {
        contents: `import 'starmaze/element'; window.heard = []; ${APPS[name]}`,
        resolveDir: app.folder,
      },
      bundle: true,
      write: false,
      define: { 'process.env.NODE_ENV': '"production"' },
    });
    const page = await web.openHtml(
      `<main></main><script src="${web.serve(`/${name}.js`, outputFiles[0].text)}"></script>`,
    );
    const look = (props) =>
      page.evaluate(async (props) => {
        window.show(props);
        const figure = document.querySelector('star-maze');
        await figure.ready;
        const { maze, options, step, scene } = figure;
        return {
          width: maze?.width,
          goal: maze?.goals[0].x,
          ...options,
          step,
          compared: scene?.compare?.length,
        };
      }, props);

    const beside = { algorithm: 'bfs', goal: '4,0', compare: 'dijkstra', step: 2 };
    const held = { algorithm: 'bfs', goal: 4, compared: 1, step: 2 };
    for (const [key, order] of [(link) => ({ link, ...beside }), (link) => ({ ...beside, link })].entries()) {
      expect(await look({ key, ...order(FIRST) })).toEqual({ ...held, width: 6, diagonal: 'always' });
      expect(await look({ key, ...order(SECOND) })).toEqual({ ...held, width: 8 });
    }
    await look({ key: 1, ...beside, step: 4, link: SECOND });
    expect((await page.evaluate(() => window.heard)).at(-1)).toBe(4);

    const options = { weight: 2 };
    expect(await look({ key: 2, options, link: FIRST })).toEqual({ width: 6, goal: 5, weight: 2, step: 1 });
    expect(await look({ key: 2, options, link: SECOND })).toEqual({ width: 8, goal: 7, weight: 2, step: 3 });

    for (const nothing of [undefined, null]) {
      const none = { link: nothing, maze: nothing, scene: nothing, options: nothing, step: nothing };
      const props = { key: `${nothing}`, ...none, algorithm: 'bfs' };
      const loaded = { width: 8, goal: 7, algorithm: 'bfs', step: 3 };
      await look(props);
      expect(await look({ ...props, link: SECOND })).toEqual(loaded);
      await look({ ...props, link: SECOND, step: 5 });
      expect(await look(props)).toEqual({ ...loaded, step: 5 });
    }
  });
});

test('JSX knows the attributes, properties and events', async () => {
  const compilerOptions = { module: 'preserve', jsx: 'react-jsx', strict: true, noEmit: true, types: [] };
  await app.write({
    'typed/tsconfig.json': JSON.stringify({ compilerOptions }),
    'typed/figure.tsx': `import { useRef } from 'react';
      import type { StarMaze } from 'starmaze/element';
      export function Figure({ link }: { link?: string }) {
        return <>
          <star-maze key="a" ref={useRef<StarMaze>(null)} className="wide" style={{ height: 300 }} link={link}
            cost-model="textbook" weight={2} step="end" autoplay quiz options={{ algorithm: 'bfs' }}
            onstep={({ detail }) => detail.step.toFixed()} onfinish={({ detail }) => detail.result.path}
            onchange={({ currentTarget }) => currentTarget.link}>S.E</star-maze>
          {/* @ts-expect-error */}
          <star-maze algorithm="best" />
          {/* @ts-expect-error */}
          <star-maze onstep={({ detail }) => detail.result} />
        </>;
      }`,
  });
  expect((await app.run(bin('tsc'), ['-p', 'typed'])).stdout).toBe('');
});
