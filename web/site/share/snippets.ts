import type { PANELS } from '../../element/panels.js';

export const SNIPPET_KINDS = ['iframe', 'script', 'picture'] as const;

export type Embedding = {
  kind: (typeof SNIPPET_KINDS)[number];
  panels: (typeof PANELS)[number][];
  autoplay: boolean;
};
/** `base` is the page's address without its query or fragment. */
export type Target = { base: string; link: string; title: string; language: string };

export const FRAME_HEIGHT = 350;

/** The DOM does the escaping. */
function tag(name: string, attributes: Record<string, string>): string {
  // An element of an inert document loads nothing and is never upgraded.
  const element = document.implementation.createHTMLDocument().createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element.outerHTML;
}

function figureAttributes({ panels, autoplay }: Embedding, language: string): Record<string, string> {
  return { lang: language, panels: panels.join(' '), ...(autoplay && { autoplay: '' }) };
}

export function frameAddress(embedding: Embedding, { base, link, language }: Target): string {
  const query = new URLSearchParams(figureAttributes(embedding, language));
  return new URL(`embed.html?${query}#${link}`, base).href;
}

export function snippet(embedding: Embedding, target: Target): string {
  const { base, link, title, language } = target;
  if (embedding.kind === 'picture')
    return `[![${title.replace('*', '\\*')}](starmaze.gif)](<${base}#${link}>)`;
  if (embedding.kind === 'script') {
    const script = tag('script', { src: new URL('starmaze.js', base).href });
    return `${script}\n${tag('star-maze', { ...figureAttributes(embedding, language), link })}`;
  }
  return tag('iframe', {
    title,
    width: '100%',
    height: String(FRAME_HEIGHT),
    frameborder: '0',
    sandbox: 'allow-scripts',
    loading: 'lazy',
    src: frameAddress(embedding, target),
  });
}

/** Whether an address works only on this computer or its own network. */
export function isPrivate({ hostname }: URL): boolean {
  const name = /^$|(^|\.)localhost$|\.local$|^\[::1\]$/;
  const address = /^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;
  return name.test(hostname) || address.test(hostname);
}
