import type { PANELS } from '../../element/panels.js';
import type { AnyScene } from '../../model/graph.js';

export const SNIPPET_KINDS = ['iframe', 'script', 'picture'] as const;

export type Embedding = {
  kind: (typeof SNIPPET_KINDS)[number];
  panels: (typeof PANELS)[number][];
  autoplay: boolean;
};
export type Target = { link: string; title: string; language: string; scene: AnyScene };

/** What each part of the figure takes in a frame, in pixels: in an article's column, and on a phone. */
const NEEDS = {
  column: { width: 688, frame: 42, tools: 22, controls: 68, narration: 68, result: 150 },
  phone: { width: 378, frame: 42, tools: 48, controls: 68, narration: 84, result: 150 },
};
const SIDE = { 'open-list': 200, code: 260, result: 150, width: 284, underBoard: 170 };
const BOARD = { least: 120, most: 340, cell: 72, name: 26, tableRow: 24, tree: 200 };
/** Names and costs need all the height that a board may have. */
const GRAPH_AS_CELLS = { width: 10, height: 9 };

/** Many hosts strip scripts, so a frame cannot count on being resized: one height has to suit both widths. */
export function frameHeight({ panels }: Embedding, scene: AnyScene): number {
  const { compare = [] } = scene;
  const maze = 'graph' in scene ? GRAPH_AS_CELLS : scene.maze;
  const sum = <Name extends string>(sizes: Record<Name, number>) =>
    panels.reduce((total, name) => total + (sizes[name as Name] ?? 0), 0);
  const hasSide = panels.includes('open-list') || panels.includes('code');
  const boards = compare.length + 1;
  const [across, down] = [Math.min(boards, 2), Math.ceil(boards / 2)];
  const comparing = boards > 1 ? down * BOARD.name + (boards + 2) * BOARD.tableRow : 0;
  function main(needs: typeof NEEDS.phone, width: number): number {
    const fitting = Math.min(((width / across) * maze.height) / maze.width, maze.height * BOARD.cell);
    const board = down * Math.max(BOARD.least, Math.min(fitting, BOARD.most / down));
    const tree = scene.view?.tree === 'on' ? BOARD.tree : 0;
    return needs.frame + board + tree + comparing + sum(hasSide ? { ...needs, result: 0 } : needs);
  }
  const { column, phone } = NEEDS;
  const needed = hasSide
    ? [main(column, column.width - SIDE.width), sum(SIDE), main(phone, phone.width) + SIDE.underBoard]
    : [main(column, column.width), main(phone, phone.width)];
  return 10 * Math.ceil(Math.max(...needed) / 10);
}

/** The DOM does the escaping. */
function tag(name: string, attributes: Record<string, string>): string {
  // An element of an inert document loads nothing and is never upgraded.
  const element = document.implementation.createHTMLDocument().createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element.outerHTML;
}

function figureAttributes({ panels, autoplay }: Embedding, language: string): Record<string, string> {
  return { lang: language, panels: panels.join(' '), ...(autoplay && { autoplay: '' }) };
}

export function frameAddress(embedding: Embedding, { link, language }: Target, base: string): string {
  const query = new URLSearchParams(figureAttributes(embedding, language));
  return new URL(`embed.html?${query}#${link}`, base).href;
}

/** `base` is the address of a site. Without one there is nothing to frame or link to, and authors host the script. */
export function snippet(embedding: Embedding, target: Target, base: string | undefined): string {
  const { link, title, language } = target;
  if (embedding.kind === 'picture') {
    const picture = `![${title.replace('*', '\\*')}](starmaze.gif)`;
    return base ? `[${picture}](<${base}#${link}>)` : picture;
  }
  if (embedding.kind === 'script' || !base) {
    const script = tag('script', { src: base ? new URL('starmaze.js', base).href : 'starmaze.js' });
    return `${script}\n${tag('star-maze', { ...figureAttributes(embedding, language), link })}`;
  }
  return tag('iframe', {
    title,
    width: '100%',
    height: String(frameHeight(embedding, target.scene)),
    frameborder: '0',
    sandbox: 'allow-scripts',
    loading: 'lazy',
    src: frameAddress(embedding, target, base),
  });
}

/** Whether an address works only on this computer or its own network. */
export function isPrivate({ hostname }: URL): boolean {
  const name = /^$|(^|\.)localhost$|\.local$|^\[::1\]$/;
  const address = /^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;
  return name.test(hostname) || address.test(hostname);
}
