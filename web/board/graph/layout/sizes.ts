// What nodes and edges say, and the room that it takes. Lengths are pixels at the picture's natural size.

import type { Size } from '../../../model/cells.js';
import type { Graph } from '../../../model/graph.js';
import { formatScore, shortScore } from '../../../model/numbers.js';
import { scoreWriter } from '../../../session/wording.js';

export const TEXT_SIZE = { name: 14, scores: 10.5, cost: 12 } as const;
export const NODE_HEIGHT = 38;
/** Between a node's text and its sides. */
export const NODE_PADDING = 5;

const LEAST_NODE_WIDTH = 44;
const COST_HEIGHT = 16;
/** In font sizes. A longer name is cut short on the board. */
const WIDEST_NAME = 14;

/** In font sizes, on the generous side for a bold face. */
const WIDTHS: [characters: RegExp, width: number][] = [
  [/\p{M}/u, 0],
  [/[ijlI.,:;'!| ]/, 0.33],
  [/[frt()[\]-]/, 0.44],
  [/[mwMW@%]/, 1],
  [/[a-z\d]/, 0.62],
  [/[ -\u024f]/, 0.76],
  [/\p{Extended_Pictographic}/u, 1.3],
];

/** Unlike the numbers that `textWidth` is made for, a name may be all wide letters, in any script. */
export function nameWidth(name: string, size = 1): number {
  const widths = Array.from(name, (character) => WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1);
  return size * widths.reduce((sum, width) => sum + width, 0);
}

/** The font size, at most `size`, at which any text fits `width`. */
export const fitName = (text: string, size: number, width: number): number =>
  Math.floor(2 * Math.min(size, width / nameWidth(text))) / 2;

export function drawnName(name: string): string {
  const characters = Array.from(name.slice(0, 16 * WIDEST_NAME).replace(/[\s\p{Cc}]/gu, ' '));
  const fits = () => nameWidth(characters.join('')) <= WIDEST_NAME;
  if (fits()) return characters.join('');
  while (!fits()) characters.pop();
  return `${characters.join('')}…`;
}

/** A cost or an h as it was written, less any long tail of decimals. */
export const givenNumber = (value: number): string =>
  String(value >= 1000 ? Number(value.toFixed(2)) : Number(value.toPrecision(6)));

/** A score as the lists give it, if that is short enough for a node. */
export const nodeScore = (score: number): string =>
  [scoreWriter('graph')(score), formatScore(score)].find((text) => text.length <= 6) ?? shortScore(score);

export const costSize = (cost: number): Size => ({
  width: Math.ceil(nameWidth(givenNumber(cost), TEXT_SIZE.cost)) + 6,
  height: COST_HEIGHT,
});

/** Each has room for its name, and for `f=g+h` with numbers as long as the graph's usually are. Sides are even. */
export function nodeSizes({ nodes, edges }: Graph): Size[] {
  const numbers = [0, ...nodes.map(({ h = 0 }) => h), ...edges.map(({ cost }) => cost)];
  const digits = numbers.reduce((sum, value) => sum + nodeScore(value).length, 0) / numbers.length;
  const sum = nodes.some(({ h }) => h > 0) ? 3 * Math.min(digits, 4) + 2.6 : digits + 3;
  return nodes.map(({ name }) => {
    const text = Math.max(nameWidth(drawnName(name), TEXT_SIZE.name), 0.62 * sum * TEXT_SIZE.scores);
    const width = Math.max(LEAST_NODE_WIDTH, text + 2 * NODE_PADDING);
    return { width: 2 * Math.ceil(width / 2), height: NODE_HEIGHT };
  });
}
