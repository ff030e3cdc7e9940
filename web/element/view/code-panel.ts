import { guard } from 'lit/directives/guard.js';
import { html, nothing } from 'lit/html.js';
import { cpp } from '../code/cpp.js';
import { type Line, RUNNABLE } from '../code/listing.js';
import { pseudocode } from '../code/pseudocode.js';
import { python } from '../code/python.js';
import { runningRoles } from '../code/running.js';
import { CODE_LANGUAGES } from '../settings.js';
import { button, select } from './controls.js';
import type { View } from './view.js';

const PROGRAMS = { python, cpp };
const MOST_CELLS_LISTED = 64 * 64;

async function copy(view: View, lines: Line[]): Promise<void> {
  const { figure } = view;
  try {
    await navigator.clipboard.writeText(`${lines.map(({ text }) => text).join('\n')}\n`);
    figure.note = { key: 'copied' };
  } catch {
    getSelection()?.selectAllChildren(view.root.querySelector('code') as Node);
    figure.note = { key: 'copyFailed' };
  }
  view.redraw();
}

export function codePanel(view: View): unknown {
  const { t, maze, settings, player, surroundings, searches, host, revision } = view.figure;
  const trace = searches.main?.trace;
  if (!trace || !maze) return nothing;
  const { language } = surroundings;
  const runnable = RUNNABLE.includes(trace.options.algorithm);
  const program = runnable && settings.code !== 'pseudocode' ? PROGRAMS[settings.code] : undefined;
  const { now, visited } = runningRoles(trace, player.byNeighbour);
  const lines = () =>
    program?.(trace, maze, maze.costs.length <= MOST_CELLS_LISTED, language) ?? pseudocode(trace, language);
  const line = ({ text, role, faulty }: Line) => {
    const state = role === now ? 'now' : role && visited.includes(role) ? 'visited' : '';
    return html`<span class="line ${state} ${faulty ? 'faulty' : ''}"  .style=${`--indent:${Math.max(0, text.search(/\S/))}`} aria-current=${role === now || nothing}>${`${text}\n`}</span>`;
  };
  const choices = CODE_LANGUAGES.map((name): [string, string] => [name, t(`code.${name}`)]);
  const listed = guard([revision, program, language, now, [...new Set(visited)].sort().join()], () =>
    lines().map(line),
  );
  return html`<div class="card code">
    <div class="heading">
      <span class="title">${t('code')}</span>
      ${program ? button(t('copy'), () => copy(view, program(trace, maze, true, language))) : nothing}
      ${select(t('code.language'), choices, settings.code, (value) => host.setAttribute('code', value))}
    </div>
    <div class="scroll" tabindex="0" role="group" aria-label=${t('code')}><code>${listed}</code></div>
    ${settings.code !== 'pseudocode' && !runnable ? html`<p class="detail">${t('code.only')}</p>` : nothing}
  </div>`;
}
