import type { Point } from '../lib/types.js';

// A font of pen strokes, for pictures made where there is no canvas. Capitals run from y = 0 down to
// the baseline at 10. Strokes are parted by "|", and each is a run of points "x,y" and of elliptical
// arcs "x,y,xRadius,yRadius,from,to", in degrees clockwise from the right.
const BOWL = '2.7,6.4,2.7,3.6,0,360';
const HUMP = '2.5,5.3,2.5,2.5,180,360 5,10';
const OVAL = '4.2,5,4.2,5,0,360';
const LOOP = '0,10 0,0 3.4,2.9,2.9,2.9,-90,90 0,5.8';
const GLYPHS: Record<string, string | undefined> = {
  0: '2.8,3.4,2.8,3.4,180,360 2.8,6.6,2.8,3.4,0,180 0,3.4',
  1: '0.8,1.9 3.4,0 3.4,10',
  2: '2.8,2.7,2.6,2.7,190,395 0.1,10 5.6,10',
  3: '2.7,2.4,2.5,2.4,200,450|2.7,7.4,2.8,2.6,-95,160',
  4: '4.4,10 4.4,0 -0.2,7.3 5.9,7.3',
  5: '5.1,0 0.9,0 0.4,4.7 2.6,6.8,2.9,3.2,228,510',
  6: '2.8,6.8,2.8,3.2,0,360|3.1,4.6,3.1,4.6,305,180 0,6.8',
  7: '0,0 5.6,0 1.6,10',
  8: '2.8,2.3,2.4,2.3,0,360|2.8,7.3,2.8,2.7,0,360',
  9: '2.8,3.2,2.8,3.2,0,360|2.5,5.4,3.1,4.6,125,0 5.6,3.2',
  a: '2.6,4.9,2.3,2.1,205,360 4.9,10|4.9,6.1 2.3,8.1,2.3,1.9,-80,-320 4.9,8.2',
  b: `0,0 0,10|${BOWL}`,
  c: '2.9,6.4,2.9,3.6,45,315',
  d: `5.4,0 5.4,10|${BOWL}`,
  e: '0,6.4 2.7,6.4,2.7,3.6,360,40',
  f: '1,10 2.8,1.8,1.8,1.8,180,280|-0.3,3 3,3',
  g: `${BOWL}|5.4,2.8 2.8,10.5,2.6,2.5,0,145`,
  h: `0,0 0,10|${HUMP}`,
  i: '0,2.9 0,10|0,0 0,0.3',
  j: '1,2.9 -0.4,11.5,1.4,1.4,0,90|1,0 1,0.3',
  k: '0,0 0,10|4.4,2.9 0,7.3|1.7,5.8 4.8,10',
  l: '0,0 0,10',
  m: '0,2.9 0,10|2.1,5,2.1,2.2,180,360 4.2,10|6.3,5,2.1,2.2,180,360 8.4,10',
  n: `0,2.9 0,10|${HUMP}`,
  o: BOWL,
  p: `0,2.9 0,13|${BOWL}`,
  q: `5.4,2.9 5.4,13|${BOWL}`,
  r: '0,2.9 0,10|2.6,5.6,2.6,2.8,180,280',
  s: '2.4,4.5,2.2,1.7,335,110 2.4,8.2,2.4,1.8,290,515',
  t: '1,0.9 2.5,8.5,1.5,1.5,180,70|-0.3,3 3,3',
  u: '0,2.9 2.5,7.5,2.5,2.5,180,0|5,2.9 5,10',
  v: '0,2.9 2.6,10 5.2,2.9',
  w: '0,2.9 2,10 4,3.2 6,10 8,2.9',
  x: '0,2.9 5,10|5,2.9 0,10',
  y: '0,2.9 2.7,10|5.2,2.9 1.8,12.5 0.6,13',
  z: '0,2.9 4.8,2.9 0,10 4.8,10',
  A: '0,10 3.7,0 7.4,10|1.2,6.8 6.2,6.8',
  B: '0,4.7 3.3,2.35,2.4,2.35,90,-90 0,0 0,10 3.6,7.35,2.7,2.65,90,-90',
  C: '4.3,5,4.3,5,42,318',
  D: '0,0 0,10 2.8,5,4.3,5,90,-90 0,0',
  E: '5.8,0 0,0 0,10 5.8,10|0,4.9 5.3,4.9',
  G: '4.3,5,4.3,5,318,30 8,5.3 4.7,5.3',
  H: '0,0 0,10|6.8,0 6.8,10|0,4.9 6.8,4.9',
  J: '4.4,0 2.2,7.6,2.2,2.4,0,170',
  L: '0,0 0,10 5.4,10',
  M: '0,10 0,0 4.2,9.5 8.4,0 8.4,10',
  N: '0,10 0,0 6.8,10 6.8,0',
  O: OVAL,
  P: LOOP,
  R: `${LOOP}|3.4,5.8 6.4,10`,
  S: '3.2,2.5,2.9,2.5,335,110 3.2,7.4,3.2,2.6,290,518',
  T: '0,0 7,0|3.5,0 3.5,10',
  W: '0,0 2.6,10 5.3,0.4 8,10 10.6,0',
  Z: '0,0 6.6,0 0,10 6.6,10',
  '.': '0,9.7 0,10',
  ',': '0.5,9.5 0,11.6',
  ':': '0,3.3 0,3.6|0,9.7 0,10',
  '·': '0,5.5 0,5.8',
  '-': '0,6 3.2,6',
  '+': '0,5.6 5.4,5.6|2.7,2.9 2.7,8.3',
  '×': '0,3.6 4.6,8.2|4.6,3.6 0,8.2',
  '*': '2,0 2,4.2|0.1,1 3.9,3.2|3.9,1 0.1,3.2',
  '/': '0,11 3.2,-0.3',
  '(': '4.6,5.8,4.6,7.6,125,235',
  ')': '-2.6,5.8,4.6,7.6,-55,55',
  '∞': '2,5.6,2,2,0,360|6,5.6,2,2,0,360',
};

const DIGIT_WIDTH = 5.6;
const SPACING = 2.4;
const SPACE_WIDTH = 1.4;
/** The height of a capital's strokes as a share of the font size; the pen's width makes up the rest. */
const CAP_HEIGHT = 0.64;

function readPiece(piece: string): Point[] {
  const [x, y, xRadius, yRadius, from, to] = piece.split(',').map(Number);
  if (xRadius === undefined) return [{ x, y }];
  const steps = Math.ceil(Math.abs(to - from) / 15);
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = ((from + ((to - from) * i) / steps) * Math.PI) / 180;
    return { x: x + xRadius * Math.cos(angle), y: y + yRadius * Math.sin(angle) };
  });
}

/** The strokes of a text that starts at x = 0 and is centred on y = 0, and its width. */
export function letter(text: string, size: number): { strokes: Point[][]; width: number } {
  const scale = (size * CAP_HEIGHT) / 10;
  const strokes: Point[][] = [];
  let left = SPACING / 2;
  for (const character of text) {
    const glyph = GLYPHS[character]?.split('|').map((stroke) => stroke.split(' ').flatMap(readPiece)) ?? [];
    for (const stroke of glyph) {
      strokes.push(stroke.map(({ x, y }) => ({ x: (left + x) * scale, y: (y - 5) * scale })));
    }
    const drawn = glyph.length > 0 ? Math.max(...glyph.flat().map(({ x }) => x)) : SPACE_WIDTH;
    left += (/\d/.test(character) ? DIGIT_WIDTH : drawn) + SPACING + 0.3;
  }
  return { strokes, width: (left - SPACING / 2) * scale };
}
