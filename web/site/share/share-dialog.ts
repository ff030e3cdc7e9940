import { html, nothing } from 'lit/html.js';
import { LONGEST_FOR_CHAT } from '../../model/limits.js';
import { checkbox } from '../../page/controls.js';
import { openDialog } from '../../page/dialog.js';
import { isLoneFile, pageAddress } from '../../page/own-files.js';
import type { Page } from '../../page/page.js';
import { resolveTheme } from '../../page/preferences.js';
import { LONGEST_FOR_BROWSERS } from '../../page/state/links.js';
import { Task } from '../../page/work/task.js';
import { button } from '../../ui/controls.js';
import { type DialogKey, dialogText } from '../texts/index.js';
import { embedTab } from './embed-tab.js';
import { ExportTab } from './export-tab.js';
import { exportAs } from './exports.js';
import { qrCode } from './qr.js';
import { isPrivate } from './snippets.js';

const TABS = ['link', 'embed', 'export'] as const;

export async function showShareDialog(page: Page): Promise<void> {
  page.session.pause();
  const { language } = page;
  const scene = { ...page.scene, ...page.session.bookmark };
  const { withholding } = page.session;
  const t = dialogText(language);
  const base = pageAddress();
  const redraw = () => dialog.redraw();
  const linking = new Task(redraw);
  let tab: (typeof TABS)[number] = 'link';
  let { step } = scene;
  let link: string | undefined;
  let linked: Promise<unknown>;
  let copied: { text: string; outcome: DialogKey } | undefined;

  const fits = () => !!link && link.length <= LONGEST_FOR_BROWSERS;
  /** Undefined until the link is made, and where no browser could open it. */
  const address = () => (base && fits() ? `${base}#${link}` : undefined);

  function makeLink(atStep: boolean): void {
    step = atStep ? scene.step : undefined;
    link = undefined;
    linked = linking.run('busy.linking', async (supervision) => {
      link = await page.address.autosave?.link({ ...scene, step }, supervision);
    });
  }

  const exporting = new ExportTab(language, withholding, redraw, async (format, panels, supervision) => {
    await linked;
    const settings = { link: address(), language, theme: resolveTheme(page.theme), panels };
    // Once the quiz is over, a picture may show its end.
    const view = withholding || format === 'html' ? scene.view : { ...scene.view, quiz: false };
    return exportAs(format, { ...scene, step, view }, settings, supervision);
  });

  function copyable(label: string, text: string, rows: number) {
    const copy = async (event: Event) => {
      const field = (event.target as Element).parentElement?.querySelector('textarea');
      try {
        await navigator.clipboard.writeText(text);
        copied = { text, outcome: 'share.copied' };
      } catch {
        // Pages served over plain http have no clipboard.
        field?.select();
        copied = { text, outcome: 'share.copyByHand' };
      }
      redraw();
    };
    return html`<div class="copyable">
      <textarea readonly rows=${rows} aria-label=${label} .value=${text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
      ${button(t('share.copy'), copy, { look: 'primary' })}
      <span class="hint" role="status">${copied?.text === text ? t(copied.outcome) : ''}</span>
    </div>`;
  }

  function warning(length: number) {
    const values = { length: length.toLocaleString(language), host: location.hostname };
    const warnings: DialogKey[] = fits() ? [] : ['share.tooLarge'];
    if (fits() && tab === 'link' && length > LONGEST_FOR_CHAT) warnings.push('share.tooLong');
    if (base && fits() && isPrivate(new URL(base))) warnings.push('share.private');
    if (warnings.length === 0) return nothing;
    return html`<div class="warning row">
      <div class="grow wide">${warnings.map((key) => html`<p>${t(key, values)}</p>`)}</div>
      ${button(t('share.fileInstead'), () => exporting.save('html'))}
    </div>`;
  }

  /** What a page with no address has to send: the figure as a file, or a link's fragment alone. */
  const withoutAddress = (code: string) => html`<div class="note row">
      <span class="grow wide">${t('share.noAddress')}</span>
      ${button(t('share.file'), () => exporting.save('html'), { look: 'primary' })}
    </div>
    <p>${t('share.codeHint')}</p>
    ${code.length > LONGEST_FOR_CHAT ? html`<p class="warning">${t('share.codeTooLong', { length: code.length.toLocaleString(language) })}</p>` : nothing}
    ${copyable(t('share.code'), code, 2)}`;

  const embed = embedTab({
    t,
    redraw,
    copyable,
    withholding,
    base: isLoneFile() ? undefined : base,
    saveGif: () => exporting.save('gif'),
    saveScript: () => exporting.saveScript(),
  });

  function content() {
    if (tab === 'export') return exporting.template();
    if (link === undefined) return nothing;
    const whole = base ? `${base}#${link}` : link;
    const above = warning(whole.length);
    if (!fits()) return above;
    const title = t('graph' in scene ? 'share.graphTitle' : 'share.figureTitle');
    if (tab === 'embed') return [above, embed({ link, title, language, scene })];
    if (!base) return withoutAddress(link);
    const code = whole.length <= LONGEST_FOR_CHAT ? qrCode(whole, t('share.qr')) : nothing;
    return [above, copyable(t('share.link'), whole, 2), code];
  }

  function tabButton(name: typeof tab) {
    const choose = () => {
      tab = name;
      redraw();
    };
    return html`<button type="button" class="button" aria-pressed=${name === tab} @click=${choose}>
      ${t(`share.${name}`)}
    </button>`;
  }

  const atStep = (shown: number) =>
    checkbox(
      t(scene.tried === undefined ? 'share.atStep' : 'share.atNeighbour', {
        step: shown,
        tried: scene.tried ?? 0,
      }),
      step !== undefined,
      makeLink,
    );
  const dialog = openDialog(
    { title: page.t('share'), language, until: page.unchanged },
    () => html`<div class="stack">
      <div class="row">
        ${TABS.map(tabButton)} <span class="grow"></span> ${scene.step === undefined ? nothing : atStep(scene.step)}
      </div>
      ${withholding ? html`<p class="note">${t('share.quiz')}</p>` : nothing}
      ${linking.template(language)} ${content()} ${exporting.progress()}
    </div>`,
  );
  makeLink(true);
  await dialog.closed;
  linking.cancel();
  exporting.cancel();
}
