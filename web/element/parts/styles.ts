import { paletteCss } from '../../board/palette.js';
import type { Feature } from '../../features/feature.js';
import controls from './controls.css?raw';
import layout from './layout.css?raw';
import panels from './panels.css?raw';

const BASE = `.light{${paletteCss('light')}}.dark{${paletteCss('dark')}}${layout}${controls}${panels}`;

/** Shared by every figure. Unlike a <style>, a sheet needs no leave from a security policy. */
const sheets = new Map<string, CSSStyleSheet>();

export function adoptStyles(root: ShadowRoot, features: Feature[]): void {
  for (const css of [BASE, ...features.flatMap((feature) => feature.css ?? [])]) {
    const sheet = sheets.get(css) ?? new CSSStyleSheet();
    if (!sheets.has(css)) sheet.replaceSync(css);
    sheets.set(css, sheet);
    if (!root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
