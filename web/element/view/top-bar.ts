import { html, nothing, type TemplateResult } from 'lit/html.js';
import { TOOLS } from '../editor.js';
import type { Figure } from '../figure.js';
import { button, iconButton } from './controls.js';
import type { View } from './view.js';

const ZOOM_STEP = 1.6;
/** Past this many cells a side, numbers no longer fit and zooming is worth its place in view. */
const LARGE_SIDE = 32;

const BASIC = ['open', 'closed', 'wall', 'path'];
const STRUCTURES = {
  jps: 'ray',
  bidirectional: 'closed-backward',
  'dstar-lite': 'closed-backward',
  rsr: 'rectangles',
  hpa: 'chunks',
} as const;

export const isLarge = ({ maze }: Figure): boolean =>
  !!maze && Math.max(maze.width, maze.height) > LARGE_SIDE;

function legendEntries({ settings, walker, searches }: Figure) {
  if (settings.layer === 'h') return ['estimate', 'overestimate', 'wall'] as const;
  if (walker) return ['repaired', 'wall', 'path'] as const;
  const structures = Object.entries(STRUCTURES)
    .filter(([algorithm]) => searches.runs.some((run) => run.options.algorithm === algorithm))
    .map(([, entry]) => entry);
  const beaten = searches.runs.some((run) => searches.truth(run)?.excess);
  return [
    'open',
    'closed',
    ...new Set(structures),
    'wall',
    'path',
    ...(beaten ? (['best'] as const) : []),
  ] as const;
}

export function zoomButtons(view: View): TemplateResult {
  const { stage, figure } = view;
  const { t, editor, settings } = figure;
  const panning = editor.tool === 'pan';
  return html`<div class="group">
    ${iconButton('zoomOut', t('zoomOut'), () => stage.board?.zoomBy(1 / ZOOM_STEP))}
    ${iconButton('zoomIn', t('zoomIn'), () => stage.board?.zoomBy(ZOOM_STEP))}
    ${iconButton('fit', t('fit'), () => stage.board?.fit())}
    ${
      settings.editable
        ? iconButton('pan', t('tool.pan'), () => view.pick(panning ? 'wall' : 'pan'), { pressed: panning })
        : nothing
    }
  </div>`;
}

function toolbar(view: View): TemplateResult {
  const { t, editor, quiz } = view.figure;
  const state = (tool: string) => ({ pressed: editor.tool === tool, disabled: quiz !== undefined });
  return html`<div class="tools" role="group" aria-label=${t('tools')}>
      ${TOOLS.map((tool) => button(t(`tool.${tool}`), () => view.pick(tool), state(tool)))}
    </div>
    <div class="group">
      ${iconButton('undo', t('undo'), () => editor.travel('undo'), { disabled: !editor.history.canUndo })}
      ${iconButton('redo', t('redo'), () => editor.travel('redo'), { disabled: !editor.history.canRedo })}
    </div>`;
}

export function topBar(view: View): unknown {
  const { figure } = view;
  const { panels } = figure.settings;
  if (panels.length === 0) return nothing;
  const entries = legendEntries(figure);
  const basic = (...some: string[]) => (some.every((entry) => BASIC.includes(entry)) ? 'basic' : '');
  const tools = panels.includes('tools');
  return html`<div class="top">
    ${tools ? toolbar(view) : nothing} ${tools && isLarge(figure) ? zoomButtons(view) : nothing}
    <ul class="legend ${basic(...entries)}">
      ${entries.map((entry) => html`<li class=${basic(entry)}><i class=${entry}></i>${figure.t(`legend.${entry}`)}</li>`)}
    </ul>
  </div>`;
}
