/** Whether the browser has the newest things that a figure is built on. `init()` checks WebAssembly. */
export const canShowFigures = (): boolean =>
  'adoptedStyleSheets' in document &&
  'roundRect' in CanvasRenderingContext2D.prototype &&
  typeof HTMLDialogElement === 'function' &&
  CSS.supports('container-type', 'inline-size') &&
  CSS.supports('height', '1dvh');
