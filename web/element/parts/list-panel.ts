import { html, nothing, type TemplateResult } from 'lit/html.js';
import { searchesPaths, traitsOf } from '../../model/algorithms.js';
import { samePoint } from '../../model/cells.js';
import { formatCount } from '../../model/numbers.js';
import { scoreWriter } from '../../session/wording.js';
import type { ListedNode, SeenNode, Trace } from '../../solver/trace/types.js';
import { button } from '../../ui/controls.js';
import type { ElementKey } from '../figure.js';
import type { Context, Opened } from './context.js';

const ROWS = 100;
/** Nobody scrolls a list that changes every frame. */
const ROWS_WHILE_PLAYING = 8;
const SCORES = ['g', 'h', 'f'] as const;

function row(
  { stage, t, opened, coordinates, session }: Context,
  { space }: Trace,
  listed: ListedNode & Partial<SeenNode>,
  first: boolean,
  twoSided: boolean,
): TemplateResult {
  const place = space.placeOf(listed.node);
  const backward = listed.side === 'backward' && twoSided;
  const { node, parent } = listed;
  const pointed = place ? samePoint(place, stage.hover) : node === stage.hoverNode;
  const point = (on: boolean) =>
    place ? stage.point(on ? place : undefined) : stage.pointNode(on ? node : undefined);
  return html`<tr
    class="${first ? 'first' : ''} ${pointed ? 'pointed' : ''}"
    @pointerenter=${() => point(true)}
    @pointerleave=${(event: PointerEvent) => event.pointerType === 'touch' || point(false)}
    @click=${() => stage.reveal(place ?? node)}
  >
    <td class="node">
      ${space.nameOf(node, coordinates)}
      ${parent === undefined ? nothing : html`<small class="by">${t('list.by', { from: space.nameOf(parent, coordinates) })}</small>`}
      ${first && opened.list === 'open' ? html`<small>${t('list.next')}</small>` : nothing}
      ${backward ? html`<i class="closed-backward" role="img" aria-label=${t('list.backward')}></i>` : nothing}
    </td>
    ${SCORES.map((score) => html`<td>${scoreWriter(session.kind)(listed[score])}</td>`)}
  </tr>`;
}

/** What the heading counts. Where a node can be reopened, the closed list has a row for each time it was taken. */
function counting(trace: Trace, list: Opened['list'], count: number): ElementKey {
  const { revisit } = trace.options;
  if (searchesPaths(trace.options)) return count === 1 ? 'list.path' : 'list.paths';
  if (list === 'closed' && revisit === 'reopen' && count > 1) return 'list.times';
  return count === 1 ? 'list.one' : 'list.count';
}

export function listPanel(context: Context): unknown {
  const { t, session, features } = context;
  const { list } = context.opened;
  const { player } = session;
  const trace = session.runs.main?.trace;
  const manner = features.find((feature) => feature.list)?.list;
  if (!trace || manner === 'hidden') return nothing;
  const twoSided = traitsOf(trace.options.algorithm).direction === 'both';
  const ofPaths = searchesPaths(trace.options);
  // A node is listed once for each path to it, and their parents tell them apart.
  const cells = trace[ofPaths && list === 'open' ? 'openWays' : list](
    player.playing ? ROWS_WHILE_PLAYING : ROWS,
  );
  const count = list === 'open' ? trace.openCount : trace.step;
  const shuffled = manner === 'unordered' && list === 'open';
  if (shuffled) cells.sort((a, b) => a.node - b.node);
  // A search that takes a node again has no closed list that holds each once.
  const title = (name: Opened['list']) => t(name === 'closed' && ofPaths ? 'list.taken' : `list.${name}`);
  const tab = (name: Opened['list']) =>
    button(title(name), () => context.open({ list: name }), { pressed: list === name });
  // Once the search has ended, no cell is next.
  const headed = list === 'closed' || !(shuffled || trace.done);
  const unlisted = count - cells.length;
  return html`<div class="card list ${list}" part="panel open-list">
    <div class="heading">
      <div class="tabs">${tab('open')}${tab('closed')}</div>
      <span>${t(counting(trace, list, count), { count: formatCount(count) })}</span>
    </div>
    <div class="scroll" tabindex="0" role="group" aria-label=${title(list)}>
      <table>
        <thead>
          <tr>${[t('list.cell'), ...SCORES].map((name) => html`<th scope="col">${name}</th>`)}</tr>
        </thead>
        <tbody>${cells.map((cell, place) => row(context, trace, cell, place === 0 && headed, twoSided))}</tbody>
      </table>
      <p class="detail">
        ${count === 0 ? t('list.empty') : unlisted > 0 ? t('list.more', { count: formatCount(unlisted) }) : nothing}
      </p>
    </div>
  </div>`;
}
