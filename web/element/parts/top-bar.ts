import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { LegendEntry } from '../../features/feature.js';
import { traitsOf } from '../../lib/algorithms.js';
import { fillOptions } from '../../lib/options.js';
import { TOOLS, type Tool } from '../../session/editor.js';
import { button, iconButton } from '../../ui/controls.js';
import type { TextKey } from '../figure.js';
import type { Context } from './context.js';

const ZOOM_STEP = 1.6;
/** Past this many cells a side, numbers no longer fit and zooming is worth its place in view. */
const LARGE_SIDE = 32;

const BASIC = ['open', 'closed', 'wall', 'path'];
const STRUCTURES: Record<string, string[]> = {
  jumps: ['ray'],
  rectangles: ['rectangles'],
  chunks: ['chunks'],
};

export const isLarge = ({ session: { drawing } }: Context): boolean =>
  !!drawing && Math.max(drawing.maze.width, drawing.maze.height) > LARGE_SIDE;

export function pickTool({ session, wake }: Context, tool: Tool): void {
  session.editor.tool = tool;
  wake();
}

/** A feature with a legend of its own draws in place of the open and closed cells. */
function legendEntries({ session: { runs }, features, t }: Context): LegendEntry[] {
  const entry = (swatch: string) => ({ swatch, text: t(`legend.${swatch}` as TextKey) });
  const own = features.flatMap((feature) => feature.legend?.() ?? []);
  const structures = runs.all.flatMap(({ options }) => {
    const { successors, direction } = traitsOf(fillOptions(options).algorithm);
    return direction === 'forward' ? (STRUCTURES[successors] ?? []) : 'closed-backward';
  });
  const search = own.length > 0 ? own : ['open', 'closed', ...new Set(structures)].map(entry);
  const beaten = own.length === 0 && runs.all.some((run) => runs.truth(run)?.excess);
  return [...search, ...['wall', 'path', ...(beaten ? ['best'] : [])].map(entry)];
}

export function zoomButtons(context: Context): TemplateResult {
  const { stage, t, settings } = context;
  const { editor } = context.session;
  const panning = editor.tool === 'pan';
  return html`<div class="group">
    ${iconButton('zoomOut', t('zoomOut'), () => stage.board?.zoomBy(1 / ZOOM_STEP))}
    ${iconButton('zoomIn', t('zoomIn'), () => stage.board?.zoomBy(ZOOM_STEP))}
    ${iconButton('fit', t('fit'), () => stage.board?.fit())}
    ${
      settings.editable
        ? iconButton('pan', t('tool.pan'), () => pickTool(context, panning ? 'wall' : 'pan'), {
            pressed: panning,
          })
        : nothing
    }
  </div>`;
}

function toolbar(context: Context): TemplateResult {
  const { t, session } = context;
  const state = (tool: string) => ({
    pressed: session.editor.tool === tool,
    disabled: session.pace === 'reader',
  });
  return html`<div class="tools" role="group" aria-label=${t('tools')}>
      ${TOOLS.map((tool) => button(t(`tool.${tool}`), () => pickTool(context, tool), state(tool)))}
    </div>
    <div class="group">
      ${(['undo', 'redo'] as const).map((way) => iconButton(way, t(way), () => session[way](), { disabled: !session.history.next(way) }))}
    </div>`;
}

export function topBar(context: Context): unknown {
  const { panels } = context;
  if (panels.length === 0) return nothing;
  const entries = legendEntries(context);
  const basic = (...some: LegendEntry[]) =>
    some.every(({ swatch }) => BASIC.includes(swatch)) ? 'basic' : '';
  const tools = panels.includes('tools');
  return html`<div class="top">
    ${tools ? toolbar(context) : nothing} ${tools && isLarge(context) ? zoomButtons(context) : nothing}
    <ul class="legend ${basic(...entries)}">
      ${entries.map((entry) => html`<li class=${basic(entry)}><i class=${entry.swatch}></i>${entry.text}</li>`)}
    </ul>
  </div>`;
}
