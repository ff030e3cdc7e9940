// In our own sentences, `<b>` marks the words to stress. People's words may hold `<b>` too, and must stay text.

/** A word joiner, which shows as nothing. */
const BROKEN = '<\u2060';

/** Somebody's words, to be put into a sentence. */
export const unmarked = (words: string): string => words.replaceAll('<', BROKEN);

/** The text between the marks. Every second part is stressed. */
export const sentenceParts = (sentence: string): string[] =>
  sentence.split(/<\/?b>/).map((part) => part.replaceAll(BROKEN, '<'));

export const plainSentence = (sentence: string): string => sentenceParts(sentence).join('');
