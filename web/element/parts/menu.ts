import { html, nothing, type TemplateResult } from 'lit/html.js';
import { VIEW_FIELDS } from '../../model/scene/view.js';
import { button, iconButton, select } from '../../ui/controls.js';
import type { Context, MenuPlace } from './context.js';
import { switchButtons } from './switches.js';
import { needsPanning, pickTool, zoomButtons } from './top-bar.js';

const RATES = [0.5, 1, 2, 5, 15, 60, 300, 3000, 30_000, 300_000];
const MUD_COSTS = ['2', '3', '5', '9'];
const ROOM_FOR_MENU = 170;
/** On a narrower player the menu hides the narration or much of the board. */
const ROOMY_PLAYER = 660;

export function speedSelect({ t, settings: { speed }, element }: Context): TemplateResult {
  const rates = [...new Set([...RATES, ...(typeof speed === 'number' ? [speed] : [])])].sort((a, b) => a - b);
  const choices: [string, string][] = [
    ['auto', t('speed.auto')],
    ...rates.map((rate): [string, string] => [
      String(rate),
      t('speed.rate', { rate: rate >= 1000 ? `${rate / 1000}k` : rate }),
    ]),
    ['instant', t('speed.instant')],
  ];
  return select(t('speed'), choices, String(speed), (value) => element.setAttribute('speed', value));
}

/** Inside the figure, which a frame may clip, and clear of the board if there is room. */
function placeMenu({ root, element }: Context): MenuPlace {
  const bar = (root.querySelector('.bar') as Element).getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  const above = bar.top - Math.max(top, 0);
  const below = Math.min(bottom, innerHeight) - bar.bottom;
  return below >= Math.min(above, ROOM_FOR_MENU)
    ? { side: 'below', room: below }
    : { side: 'above', room: above };
}

function viewSelects({ t, session }: Context): TemplateResult[] {
  const choices = {
    labels: VIEW_FIELDS.labels.map((value): [string, string] => [value, t(`labels.${value}`)]),
    coordinates: VIEW_FIELDS.coordinates.map((value): [string, string] => [value, t(`coordinates.${value}`)]),
  };
  const names = session.kind === 'maze' ? (['coordinates', 'labels'] as const) : (['labels'] as const);
  return names.map((name) =>
    select(t(name), choices[name], session.view[name], (value) => session.changeView({ [name]: value })),
  );
}

function closeMenu(context: Context): void {
  context.root.querySelector<HTMLElement>('.more > button')?.focus();
  context.open({ menu: undefined });
}

function choices(context: Context, { side, room }: MenuPlace): TemplateResult {
  const { t, settings, session, root } = context;
  const mudCosts = MUD_COSTS.map((cost): [string, string] => [cost, `${t('mudCost')} ${cost}`]);
  const setMudCost = (cost: string) => {
    session.editor.mudCost = Number(cost);
    pickTool(context, 'mud');
  };
  const listKeys = () => {
    // The focus comes back to here, where all the keys work.
    root.querySelector('canvas')?.focus({ preventScroll: true });
    context.open({ keys: true, menu: undefined });
  };
  // The zoom buttons, which are pressed again and again, have a group of their own.
  const giveWay = ({ type, target }: Event) => {
    const chosen = type === 'change' || (target as Element).matches('.menu > button');
    const { clientWidth } = root.querySelector('.player') as Element;
    if (chosen && clientWidth < ROOMY_PLAYER && context.opened.menu) closeMenu(context);
  };
  return html`<div class="card menu ${side}" .style=${`max-height:${room - 4}px`} @click=${giveWay} @change=${giveWay}>
    ${switchButtons(context, false)} ${viewSelects(context)}
    <span class="when-narrow">${speedSelect(context)}</span>
    ${settings.editable && session.kind === 'maze' ? select(t('mudCost'), mudCosts, String(session.editor.mudCost), setMudCost) : nothing}
    ${needsPanning(context) && settings.panels.includes('tools') ? nothing : zoomButtons(context)}
    ${button(t('keys'), listKeys)}
  </div>`;
}

/** The player's last button. What it opens lies over the figure, so that nothing has to make way. */
export function menu(context: Context): TemplateResult {
  const { t, opened } = context;
  const toggle = () => context.open({ menu: opened.menu ? undefined : placeMenu(context) });
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key === 'Escape' && opened.menu) closeMenu(context);
  };
  return html`<div class="more" @keydown=${closeOnEscape}>
    ${iconButton('more', t('more'), toggle, { expanded: opened.menu !== undefined })}
    ${opened.menu ? choices(context, opened.menu) : nothing}
  </div>`;
}
