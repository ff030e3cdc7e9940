import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type LegendEntry, legendOf } from '../../board/legend.js';
import type { ToolButton } from '../../features/ground.js';
import { TOOLS, type Tool } from '../../session/editor.js';
import { button, iconButton } from '../../ui/controls.js';
import { swatch } from '../../ui/swatch.js';
import type { Context } from './context.js';

const ZOOM_STEP = 1.6;
/** Past this many cells a side, numbers no longer fit and zooming is worth its place in view. */
const LARGE_SIDE = 32;
const MOST_IN_A_LINE = 5;

export const needsPanning = ({ session: { mazeDrawing: drawing }, stage }: Context): boolean =>
  drawing ? Math.max(drawing.maze.width, drawing.maze.height) > LARGE_SIDE : Boolean(stage.ground?.isSmall);

export function pickTool({ session, wake }: Context, tool: Tool): void {
  session.editor.tool = tool;
  wake();
}

/** The graph's tools take the place of the maze's. */
export function toolsOf(context: Context): ToolButton[] {
  const { t, session, stage } = context;
  if (session.kind === 'graph') return stage.ground?.tools ?? [];
  return TOOLS.map((tool) => ({
    label: t(`tool.${tool}`),
    pressed: session.editor.tool === tool,
    pick: () => pickTool(context, tool),
  }));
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
      settings.editable && context.session.kind === 'maze'
        ? iconButton('pan', t('tool.pan'), () => pickTool(context, panning ? 'wall' : 'pan'), {
            pressed: panning,
          })
        : nothing
    }
  </div>`;
}

function toolbar(context: Context): TemplateResult {
  const { t, session, features } = context;
  const idle = session.pace === 'reader';
  return html`<div class="tools" part="tools" role="group" aria-label=${t('tools')}>
      ${toolsOf(context).map(({ label, pick, pressed }) => button(label, pick, { pressed, idle }))}
      ${features.map((feature) => feature.lock?.('tools'))}
    </div>
    <div class="group">
      ${(['undo', 'redo'] as const).map((way) => iconButton(way, t(way), () => session[way](), { idle: !session.history.next(way) }))}
    </div>`;
}

function legendEntries({ features, session, language }: Context): LegendEntry[] {
  const { runs, view, pace, withholding } = session;
  const added = features.flatMap(({ addedLegend = [] }) => addedLegend);
  return (
    features.find(({ legend }) => legend)?.legend ??
    legendOf(runs, view, language, { replaced: pace === 'pilot', withholding, added })
  );
}

export function topBar(context: Context): unknown {
  const { panels, t } = context;
  if (panels.length === 0) return nothing;
  const entries = legendEntries(context);
  const crowded = entries.filter(({ minor }) => !minor).length > MOST_IN_A_LINE;
  const tools = panels.includes('tools');
  return html`<div class="top">
    ${tools ? toolbar(context) : nothing} ${tools && needsPanning(context) ? zoomButtons(context) : nothing}
    <ul part="legend" class="legend ${crowded ? 'crowded' : ''}" tabindex="0" aria-label=${t('legend')}>
      ${entries.map((entry) => html`<li class=${entry.minor ? 'minor' : ''}>${swatch(entry.swatch)}${entry.text}</li>`)}
    </ul>
  </div>`;
}
