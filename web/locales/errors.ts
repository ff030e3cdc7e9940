import { MazeError } from '../lib/errors.js';
import { fill, type Language } from './catalogue.js';
import { zhHans as linkHans } from './link-errors/zh-Hans.js';
import { zhHant as linkHant } from './link-errors/zh-Hant.js';
import { zhHans as readHans } from './read-errors/zh-Hans.js';
import { zhHant as readHant } from './read-errors/zh-Hant.js';
import { zhHans as searchHans } from './search-errors/zh-Hans.js';
import { zhHant as searchHant } from './search-errors/zh-Hant.js';

const TRANSLATIONS = {
  'zh-Hans': { ...searchHans, ...readHans, ...linkHans },
  'zh-Hant': { ...searchHant, ...readHant, ...linkHant },
};

export function describeError(error: unknown, language: Language): string {
  if (error instanceof MazeError && language !== 'en') {
    return fill(TRANSLATIONS[language][error.code], error.details);
  }
  return error instanceof Error ? error.message : String(error);
}
