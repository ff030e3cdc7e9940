import {
  COLOUR_NAMES,
  colourVariable,
  PALETTES,
  type Palette,
  type Theme,
} from '../../board/paint/palette.js';

/**
 * No event says that a style has changed, but a transition ends after one does. This shadow changes with
 * every colour variable and, through CanvasText, with the colour scheme.
 */
const SENSOR_STYLE = `position:absolute;visibility:hidden;transition:text-shadow 1ms;text-shadow:0 0 CanvasText${COLOUR_NAMES.map((name) => `,0 0 var(${colourVariable(name)},#0000)`).join('')}`;

/** Any CSS colour, laid over an opaque one, as the #rrggbb that the painters need. */
function flatten(colour: string, under: string): string {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) return under;
  for (const layer of [under, colour]) {
    context.fillStyle = layer;
    context.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
}

function* selfAndAncestors(element: Element): Generator<Element> {
  for (let node: Node | undefined = element; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    if (node.nodeType === Node.ELEMENT_NODE) yield node as Element;
  }
}

/** The colour scheme and the colour variables that the page's CSS gives a figure. */
export class HostColours {
  theme: Theme = 'light';
  readonly #element: HTMLElement;
  readonly #changed: () => void;
  readonly #sensor = document.createElement('span');
  readonly #systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  #given: [keyof Palette, string][] = [];
  #palettes: Partial<Record<Theme, Palette>> = {};

  constructor(element: HTMLElement, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
    this.#sensor.style.cssText = SENSOR_STYLE;
    this.#sensor.addEventListener('transitionend', this.read);
  }

  /** The same object until a colour changes. */
  palette(theme: Theme): Palette {
    const own = PALETTES[theme];
    if (this.#given.length === 0) return own;
    this.#palettes[theme] ??= {
      ...own,
      ...Object.fromEntries(this.#given.map(([name, colour]) => [name, flatten(colour, own.floor)])),
    };
    return this.#palettes[theme];
  }

  watch(signal: AbortSignal): void {
    this.#element.shadowRoot?.prepend(this.#sensor);
    this.#systemIsDark.addEventListener('change', this.read, { signal });
    // Sooner than the sensor, which also cannot tell `light` from no scheme at all.
    const toggles = new MutationObserver(this.read);
    for (const each of selfAndAncestors(this.#element)) toggles.observe(each, { attributes: true });
    signal.addEventListener('abort', () => toggles.disconnect());
    queueMicrotask(this.read);
  }

  readonly read = (): void => {
    if (!this.#element.isConnected) return;
    const style = getComputedStyle(this.#element);
    const theme = this.#themeFor(style.colorScheme);
    const given = COLOUR_NAMES.flatMap((name): [keyof Palette, string][] => {
      const value = style.getPropertyValue(colourVariable(name));
      return CSS.supports('color', value) ? [[name, this.#resolve(value)]] : [];
    });
    if (theme === this.theme && String(given) === String(this.#given)) return;
    this.theme = theme;
    this.#given = given;
    this.#palettes = {};
    this.#changed();
  };

  #themeFor(scheme: string): Theme {
    // The meta tag does not show in the computed style.
    const tag = this.#element.ownerDocument.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
    const declared = scheme === 'normal' ? (tag?.content ?? '') : scheme;
    const [light, dark] = [/\blight\b/.test(declared), /\bdark\b/.test(declared)];
    return (light === dark ? this.#systemIsDark.matches : dark) ? 'dark' : 'light';
  }

  /** A canvas knows nothing of `currentcolor` or `light-dark()`. */
  #resolve(colour: string): string {
    this.#sensor.style.backgroundColor = colour;
    return getComputedStyle(this.#sensor).backgroundColor;
  }
}
