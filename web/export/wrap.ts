import { textWidth } from '../board/paint/text.js';

/** A line may end after a space or a Chinese character, though never before its punctuation. */
const WORD = /[（]?(?:[\u3400-\u9fff]|[^ \u3400-\u9fff（，。：；、）]+)[，。：；、）]* *|[^ ] */g;

/** Joins items into as few lines as fit the width. */
export function wrapItems(items: string[], joint: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = lines.at(-1) + joint + item;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}

export const wrapText = (text: string, size: number, width: number): string[] =>
  wrapItems(text.match(WORD) ?? [], '', size, width).map((line) => line.trim());
