import { html, nothing, type TemplateResult } from 'lit/html.js';
import { fillOptions, OPTION_NAMES } from '../../lib/options.js';
import type { Maze, Options } from '../../lib/types.js';
import { terms } from '../../locales/terms/index.js';
import type { Figure } from '../figure.js';
import type { View } from './view.js';

/** The algorithm of each compared search, and whatever else sets it apart from the others. */
export function runNames({ searches, surroundings }: Figure): string[] {
  const name = terms(surroundings.language);
  const all = searches.runs.map((run) => fillOptions(run.options));
  const defaults = fillOptions({});
  function describe(options: Required<Options>, option: keyof Options): string[] {
    const differs = (other: Options) => String(other[option]) !== String(options[option]);
    if (option !== 'algorithm' && !all.some(differs)) return [];
    if (option === 'mistakes') return options.mistakes.map((mistake) => name(`mistakes.${mistake}`));
    if (!differs(defaults) && !['algorithm', 'diagonal', 'costModel'].includes(option)) return [];
    if (option === 'weight') return [`${options.weight} × h`];
    if (option === 'nearest') return [name('option.nearest')];
    return [name(`${option}.${options[option]}` as Parameters<typeof name>[0])];
  }
  return all.map((options) => OPTION_NAMES.flatMap((option) => describe(options, option)).join(' · '));
}

export function boards({ figure, root }: View, { width, height }: Maze): TemplateResult {
  const { t, searches } = figure;
  const names = searches.runs.length > 1 ? runNames(figure) : [''];
  const label = (name: string) =>
    [name, t('board', { width, height }), t('board.keys')].filter(Boolean).join('. ');
  // Whatever a stroke makes the panels say, the cells must stay under the pointer.
  const drawnOn = figure.editor.inGesture && root.querySelector('.boards');
  const held = drawnOn ? `flex:none;height:${getComputedStyle(drawnOn).height}` : '';
  // Set through the CSSOM: a strict security policy forbids the style attribute.
  return html`<div class="boards of-${names.length}" .style=${`--columns:${width};--rows:${height};${held}`}>
    ${names.map(
      (name) => html`<div class="board">
        ${name ? html`<div class="name" title=${name}>${name}</div>` : nothing}
        <div class="surface"><canvas tabindex="0" role="application" aria-label=${label(name)}></canvas></div>
      </div>`,
    )}
  </div>`;
}
