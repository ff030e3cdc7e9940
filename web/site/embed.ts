// embed.html: one figure for the link in the fragment. starmaze.js has already defined the element.
import { preferredTheme, resolveTheme, systemIsDark } from '../page/preferences.js';

/** The element's attributes that the query may set. The link holds the rest. */
const ATTRIBUTES = [
  'panels',
  'autoplay',
  'speed',
  'editable',
  'layer',
  'quiz',
  'neighbours',
  'walker',
  'code',
  'tree',
];

const figure = document.createElement('star-maze');
let reported = 0;

/** The figure shrinks to fit the frame, so what it wants is its height with that limit lifted. */
function reportHeight(): void {
  figure.classList.add('measuring');
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  figure.classList.remove('measuring');
  if (height === reported) return;
  reported = height;
  parent.postMessage({ type: 'starmaze:height', height }, '*');
}

function applyTheme(): void {
  const theme = resolveTheme(preferredTheme());
  document.documentElement.dataset.theme = theme;
  figure.setAttribute('theme', theme);
}

async function showLink(): Promise<void> {
  figure.setAttribute('link', location.hash.slice(1));
  if (!figure.isConnected) document.querySelector('main')?.append(figure);
  await figure.ready;
  reportHeight();
  requestAnimationFrame(reportHeight);
}

for (const [name, value] of new URLSearchParams(location.search)) {
  if (ATTRIBUTES.includes(name)) figure.setAttribute(name, value);
}
figure.addEventListener('score', ({ detail }) =>
  parent.postMessage({ type: 'starmaze:score', ...detail }, '*'),
);
applyTheme();
systemIsDark().addEventListener('change', applyTheme);
addEventListener('hashchange', showLink);
showLink().then(() => {
  new ResizeObserver(reportHeight).observe(figure);
  figure.addEventListener('finish', () => requestAnimationFrame(reportHeight));
});
