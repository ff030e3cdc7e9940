import { type Language, translator } from '../../language/catalogue.js';

/** An exception, or the loop that was stopped. Lines count from 1. */
export type Thrown = { message: string; line?: number };

const texts = translator({
  en: {
    thrown: 'Line {line}: {message}',
    stopped: 'It was still running at line {line}.',
  },
  'zh-Hans': {
    thrown: '第 {line} 行：{message}',
    stopped: '中止时正运行到第 {line} 行。',
  },
  'zh-Hant': {
    thrown: '第 {line} 行：{message}',
    stopped: '中止時正執行到第 {line} 行。',
  },
});

export function describeThrown({ message, line }: Thrown, language: Language): string[] {
  if (!line) return message ? [message] : [];
  return [texts(language)(message ? 'thrown' : 'stopped', { line, message })];
}
