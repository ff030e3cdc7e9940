import { paletteCss } from '../../board/paint/palette.js';
import type { Feature } from '../../features/feature.js';
import controls from './controls.css?raw';
import layout from './layout.css?raw';
import panels from './panels.css?raw';

const BASE = `.light{${paletteCss('light')}}.dark{${paletteCss('dark')}}${layout}${controls}${panels}`;

/**
 * Shared by the figures of a document, and of no use in another. Unlike a <style>, a sheet needs no leave
 * from a security policy.
 */
const sheetsOf = new WeakMap<Document, Map<string, CSSStyleSheet>>();

export function adoptStyles(root: ShadowRoot, features: Feature[]): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const sheets = sheetsOf.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsOf.set(page, sheets);
  for (const css of [BASE, ...features.flatMap((feature) => feature.css ?? [])]) {
    const sheet = sheets.get(css) ?? new page.defaultView.CSSStyleSheet();
    if (!sheets.has(css)) sheet.replaceSync(css);
    sheets.set(css, sheet);
    if (!root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
