// The outlines with which the command letters an experiment's PNG. A whole Chinese font takes megabytes,
// so only the characters of the catalogues that a chart draws on are bundled.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import opentype from 'opentype.js';
import { Failure, ROOT } from '../shell.mjs';

const NAME = '#chart-glyphs';
const FONT = join(ROOT, 'node_modules/@fontsource/noto-sans-sc');
/** The font comes in parts. `chinese-simplified` has the common characters of both scripts, and the numbered ones arrows and signs. */
const PARTS = ['chinese-simplified', '90', '100', '105', '109'];
const CATALOGUES = ['web/experiment/texts', 'web/model/texts/terms'];
/** What is written outside the catalogues: printable ASCII, and the signs between figures. */
const SIGNS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, place) => 32 + place))}±×·–`;
/** The font sets these in a full square, as among Chinese characters. */
const NARROWED = '±×·’';
const UNITS_TO_THE_EM = 200;

async function wantedCharacters() {
  const files = CATALOGUES.flatMap((folder) =>
    ['en', 'zh-Hans', 'zh-Hant'].map((language) => join(ROOT, folder, `${language}.ts`)),
  );
  const texts = await Promise.all(files.map((file) => readFile(file, 'utf8')));
  return new Set((SIGNS + texts.join('')).replace(/\n/g, ''));
}

/** A curve is cut in two, which is smooth enough for small letters. @param {import('opentype.js').Glyph} glyph */
function contoursOf(glyph) {
  /** @type {number[][]} */
  const contours = [];
  for (const step of glyph.getPath(0, 0, UNITS_TO_THE_EM).commands) {
    if (step.type === 'Z') continue;
    if (step.type === 'M') contours.push([]);
    const contour = contours[contours.length - 1];
    const [x, y] = contour.slice(-2);
    if (step.type === 'Q') contour.push((x + 2 * step.x1 + step.x) / 4, (y + 2 * step.y1 + step.y) / 4);
    if (step.x !== x || step.y !== y) contour.push(step.x, step.y);
  }
  return contours.map((contour) => contour.map(Math.round));
}

/** Its advance and its contours, with only a small margin on each side. @param {number[][]} contours */
function narrowed(contours) {
  const xs = contours.flat().filter((_, place) => place % 2 === 0);
  const margin = UNITS_TO_THE_EM / 20;
  const shift = Math.min(...xs) - margin;
  const shifted = contours.map((contour) =>
    contour.map((value, place) => (place % 2 ? value : value - shift)),
  );
  return [Math.max(...xs) - shift + margin, ...shifted];
}

async function glyphs() {
  const wanted = await wantedCharacters();
  /** @type {Record<string, unknown>} */
  const found = {};
  for (const part of PARTS) {
    const file = join(FONT, `files/noto-sans-sc-${part}-400-normal.woff`);
    const font = opentype.parse(new Uint8Array(await readFile(file)).buffer, { lowMemory: true });
    for (const character of [...wanted].filter((each) => font.charToGlyphIndex(each) > 0)) {
      const glyph = font.charToGlyph(character);
      const advance = Math.round(((glyph.advanceWidth ?? 0) * UNITS_TO_THE_EM) / font.unitsPerEm);
      const contours = contoursOf(glyph);
      found[character] = NARROWED.includes(character) ? narrowed(contours) : [advance, ...contours];
      wanted.delete(character);
    }
  }
  if (wanted.size > 0)
    throw new Failure(
      `The chart's font lacks ${[...wanted].join(' ')}: add the parts that its unicode.json names.`,
    );
  return found;
}

/** The module is named as if it lay in the font's package, so that the font's licence is shipped. */
const ID = join(FONT, 'chart-glyphs.js');

/** @type {import('rolldown').Plugin} */
export const chartGlyphs = {
  name: 'chart-glyphs',
  resolveId: { filter: { id: new RegExp(`^${NAME}$`) }, handler: () => ID },
  load: {
    filter: { id: /chart-glyphs\.js$/ },
    // As JSON in a string, it costs the other commands no time to parse.
    handler: async () => `export const UNITS_TO_THE_EM = ${UNITS_TO_THE_EM};
      export const GLYPHS = JSON.parse(${JSON.stringify(JSON.stringify(await glyphs()))});`,
  },
};
