import { html, type TemplateResult } from 'lit/html.js';
import { SWATCH_SIDE, type Swatch, type SwatchName, swatchOf } from '../board/paint/swatches.js';
import { kebabCase } from '../model/options/schema.js';

const colour = (name: string | undefined) => (name ? `var(--maze-${kebabCase(name)})` : 'none');

/** The sample beside a legend's words. It needs no style sheet, only the palette's variables. */
export function swatch(given: SwatchName | Swatch): TemplateResult {
  const { outline, fill, edge, width = 1, dash = 0 } = swatchOf(given);
  const box = `display:inline-block;width:${SWATCH_SIDE}px;height:${SWATCH_SIDE}px;margin-right:4px;vertical-align:-2px`;
  const pen = `fill:${colour(fill)};stroke:${colour(edge)};stroke-width:${width};stroke-dasharray:${dash};stroke-linecap:round`;
  return html`<svg viewBox="-7 -7 14 14" aria-hidden="true" .style=${box}>
    <path d=${`M${outline.map(({ x, y }) => `${x} ${y}`).join(' ')}`} .style=${pen} />
  </svg>`;
}
