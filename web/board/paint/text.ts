/** The font size, at most `size`, at which a text fits `width`. */
export function fitText(text: string, size: number, width: number): number {
  return Math.round(2 * Math.min(size, width / textWidth(text, 1))) / 2;
}

/** An estimate, so that every painter lays a picture out alike. */
export function textWidth(text: string, size: number): number {
  let width = 0;
  for (const character of text) {
    const fullWidth = character >= '\u2e80';
    width += fullWidth ? 1 : '. '.includes(character) ? 0.28 : '+×>'.includes(character) ? 0.78 : 0.58;
  }
  return width * size;
}
