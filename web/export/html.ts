import { PALETTES } from '../board/paint/palette.js';
import { PANELS } from '../element/panels.js';
import { encodeLink } from '../formats/link/index.js';
import { escapeMarkup, isWebAddress, plainLink } from './markup.js';
import type { ExportRequest } from './request.js';
import { exportTexts } from './texts/index.js';
import { sceneTitle } from './words.js';

/** One file that needs no network. */
export function html({ scene, settings, language, theme }: ExportRequest): string {
  if (!settings.script) throw new TypeError('An HTML export needs the text of starmaze.js as `script`.');
  // Either would end the script early. The escape means the same in a string and in a pattern.
  const script = settings.script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const texts = exportTexts(language);
  const palette = PALETTES[theme];
  const link = escapeMarkup(plainLink(settings.link ?? ''));
  const title = escapeMarkup(sceneTitle(scene, language));
  // A maze's tree is left to the view, and to the figure's menu.
  const panels = PANELS.filter((panel) => panel !== 'tree' || 'graph' in scene);
  const start = scene.step === undefined ? ' autoplay' : '';
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>
body { margin: 0; background: ${palette.floor}; color: ${palette.ink}; color-scheme: ${theme}; font: 1rem system-ui, sans-serif; }
main { max-width: 75rem; margin: auto; padding: 1rem; }
h1 { font-size: 1.1rem; }
a { color: ${palette.path}; }
</style>
<main>
<h1>${title}</h1>
<star-maze lang="${language}" theme="${theme}" panels="${panels.join(' ')}" editable${start} link="${escapeMarkup(encodeLink(scene))}"></star-maze>
<noscript><p>${texts('needsScript')}</p></noscript>
${isWebAddress(link) ? `<p><a href="${link}">${texts('live')}</a></p>` : ''}
</main>
<script>${script}</script>
</html>
`;
}
