/** A sheet is shared by the figures of a document, and is of no use in another. */
const sheetsOf = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Adds the styles that `root` lacks. Unlike a <style>, a sheet needs no leave from a security policy. */
export function adoptStyles(root: Document | ShadowRoot, ...styles: string[]): void {
  const page = root.ownerDocument ?? root;
  if (!page.defaultView) return;
  const sheets = sheetsOf.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsOf.set(page, sheets);
  for (const css of styles) {
    const sheet = sheets.get(css) ?? new page.defaultView.CSSStyleSheet();
    if (!sheets.has(css)) sheet.replaceSync(css);
    sheets.set(css, sheet);
    if (!root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
