import type { FeatureEntry, Host } from '../feature.js';

/** A window that holds a graph, its tree and the side panels, all legible. */
const ROOMY = '(width >= 1100px) and (height >= 600px)';

/** The view has the last word. Without one, a figure that fills a page shows a graph's tree where there is room. */
export function showsTree({ session, panels, element }: Host): boolean {
  if (session.view.tree !== 'auto') return session.view.tree === 'on';
  if (panels.includes('tree')) return true;
  const fillsPage =
    session.kind === 'graph' && panels.includes('open-list') && element.hasAttribute('standalone');
  return fillsPage && matchMedia(ROOMY).matches;
}

export const tree: FeatureEntry = {
  switches: [
    {
      label: { en: 'Search tree', 'zh-Hans': '搜索树', 'zh-Hant': '搜尋樹' },
      offered: (session) => session.pace !== 'pilot',
      isOn: (_view, host) => showsTree(host),
      turn: (on) => ({ tree: on ? 'on' : 'off' }),
    },
  ],
  // A walker is on show in place of the search.
  wanted: (host) => host.session.runs.main !== undefined && host.session.pace !== 'pilot' && showsTree(host),
  load: async () => (await import('./tree-panel.js')).TreePanel,
};
