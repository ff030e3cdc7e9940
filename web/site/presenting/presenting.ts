// The page on a projector: laid out as for a small laptop, and magnified to fill the screen.
import { html, render } from 'lit/html.js';
import { teachText } from '../../classroom/page/texts/index.js';
import { screenOf } from '../../element/star-maze.js';
import type { Page } from '../../page/page.js';
import { adoptStyles } from '../../ui/adopt-styles.js';
import { button } from '../../ui/controls.js';
import figureStyles from './presented-figure.css?raw';
import styles from './presenting.css?raw';

adoptStyles(document, styles);

/** The least room, in CSS pixels, in which the board and its panels are all of use. */
const LAYOUT = { width: 1200, height: 675 };
const CLICKER: Record<string, 'back' | 'forward' | undefined> = { PageUp: 'back', PageDown: 'forward' };

export function present(page: Page): void {
  const root = document.documentElement;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const exit = Object.assign(document.createElement('div'), { className: 'stop-presenting' });

  let scale = 1;
  const frame = () => ({ projected: scale });
  const dismiss = screenOf(page.figure).admit({ css: figureStyles, frame, graphFrame: frame });

  function magnify(): void {
    scale = Math.max(1, Math.min(innerWidth / LAYOUT.width, innerHeight / LAYOUT.height));
    root.style.setProperty('--scale', String(scale));
  }

  function leave(): void {
    lifetime.abort();
    exit.remove();
    dismiss();
    root.classList.remove('presenting');
    page.figure.classList.remove('presented');
    if (document.fullscreenElement) document.exitFullscreen();
    document.getElementById('teach')?.focus();
  }

  function press(event: KeyboardEvent): void {
    const direction = CLICKER[event.key];
    if (document.querySelector('dialog[open]') || page.figure.shadowRoot?.querySelector('dialog')) return;
    const hasMenu = document.querySelector('.panel') ?? page.figure.shadowRoot?.querySelector('.menu');
    if (event.key === 'Escape' && !hasMenu) leave();
    if (!direction) return;
    // Before the board or a list of choices, whichever was clicked last, can take the key for its own.
    event.preventDefault();
    event.stopPropagation();
    page.session.stepBy(direction);
  }

  render(html`${button(teachText(page.language)('stopPresenting'), leave)}`, exit);
  document.querySelector('header .bar')?.append(exit);
  root.classList.add('presenting');
  page.figure.classList.add('presented');
  if (page.session.pace === 'pilot') page.session.stepBy('back');
  else page.session.goTo(0);
  page.checking = false;
  page.redraw();
  magnify();
  addEventListener('resize', magnify, { signal });
  addEventListener('keydown', press, { signal, capture: true });
  // A lesson scrolls, which a magnified page does not.
  addEventListener('popstate', () => page.address.lesson === undefined || leave(), { signal });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave(), { signal });
  // Where the browser will not go full screen, the view fills the window.
  root.requestFullscreen?.().catch(() => {});
}
