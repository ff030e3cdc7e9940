// Keeping text as text in the files that exports write.

/** For XML and HTML, in text or in a quoted attribute. Drops the characters that XML forbids. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The link in printable ASCII, with nothing that could close a quotation, a tag or a Markdown link. */
export function plainLink(link: string): string {
  return link.replace(/[^!#-&(-;=?-[\]-_a-z~]/gu, (character) =>
    Array.from(new TextEncoder().encode(character), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(
      '',
    ),
  );
}

/** Only a web address becomes something to click: `javascript:` and the like stay text. */
export const isWebAddress = (link: string): boolean => /^https?:\/\//i.test(link);
