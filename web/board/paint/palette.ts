import { kebabCase } from '../../model/options/schema.js';

export type Theme = 'light' | 'dark';

// Open against closed is amber against blue, which every common kind of colour blindness keeps apart.
// Whatever else shares a hue differs in shape: open cells are outlined, and the ends are a disc and a star.
const light = {
  floor: '#fdfdfc',
  grid: '#e8e7e2',
  edge: '#d9d8d2',
  wall: '#323b4f',
  tight: '#dddcda',
  terrain: '#9a6a2f',
  terrainInk: '#5c3a10',
  open: '#fdebc2',
  openEdge: '#e9a01b',
  closed: '#cedff8',
  openBackward: '#fbdcec',
  openBackwardEdge: '#c9458c',
  closedBackward: '#bfe5d6',
  ink: '#1b2233',
  faintInk: '#4d5870',
  arrow: '#6f7f9e',
  path: '#1f55d9',
  onPath: '#ffffff',
  best: '#0b8a5c',
  start: '#15803d',
  goal: '#d92d20',
  highlight: '#9333ea',
  ray: '#c2610c',
  structure: '#7c5cc4',
  estimate: '#4fa3c7',
  overestimate: '#d92d20',
  repaired: '#f7c65a',
};

export type Palette = Record<keyof typeof light, string>;

const dark: Palette = {
  floor: '#171b26',
  grid: '#272d3c',
  edge: '#394155',
  wall: '#8c97b0',
  tight: '#343946',
  terrain: '#a8742f',
  terrainInk: '#f3d9ae',
  open: '#4d3c17',
  openEdge: '#f0b23e',
  closed: '#213a63',
  openBackward: '#52243f',
  openBackwardEdge: '#ef86bd',
  closedBackward: '#17483e',
  ink: '#f1f4fa',
  faintInk: '#bcc6da',
  arrow: '#8fa1c4',
  path: '#7db1ff',
  onPath: '#0d1220',
  best: '#4fdba6',
  start: '#46c97a',
  goal: '#ff6f61',
  highlight: '#cf9bff',
  ray: '#ffb066',
  structure: '#ab93ea',
  estimate: '#2b7a9e',
  overestimate: '#ff6f61',
  repaired: '#94701c',
};

export const PALETTES: Record<Theme, Palette> = { light, dark };

export const COLOUR_NAMES = Object.keys(light) as (keyof Palette)[];

/** The CSS variable by which a page sets this colour. */
export const colourVariable = (name: string): string => `--star-maze-${kebabCase(name)}`;

/** Declares a variable such as `--maze-open-edge` for each colour, the page's or the theme's, for the panels. */
export function paletteCss(theme: Theme): string {
  return Object.entries(PALETTES[theme])
    .map(([name, colour]) => `--maze-${kebabCase(name)}:var(${colourVariable(name)},${colour});`)
    .join('');
}
