import { LANGUAGES, type Language, translator } from '../../language/catalogue.js';
import { MazeError } from '../../model/errors.js';
import type { Maze, Options } from '../../model/types.js';
import { prepare, type Routes } from '../../solver/prepared/index.js';
import { en } from './texts/en.js';
import { zhHans } from './texts/zh-Hans.js';
import { zhHant } from './texts/zh-Hant.js';

const text = translator({ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant });

/** A large and cluttered maze can take minutes. After a fair try, one that is heading past this is left out. */
const LONGEST_MS = 30_000;
const FAIR_TRY_MS = 3000;

type Entrant = { routes: Routes; names: Record<Language, string> };

/** The maze prepared for the race's rules, unless that is impossible or too slow. */
export async function enterPrepared(
  maze: Maze,
  { diagonal = 'never', costModel, size = 1 }: Options,
  onProgress: (share: number) => void,
): Promise<Entrant | undefined> {
  if ((diagonal !== 'never' && diagonal !== 'no-corners') || size !== 1) return undefined;
  const began = performance.now();
  const patience = new AbortController();
  const watch = (share: number) => {
    if (performance.now() - began > Math.max(FAIR_TRY_MS, share * LONGEST_MS)) patience.abort();
    onProgress(share);
  };
  try {
    const routes = await prepare(maze, { diagonal, costModel, onProgress: watch, signal: patience.signal });
    const seconds = Number(((performance.now() - began) / 1000).toPrecision(2));
    const names = LANGUAGES.map((language) => [language, text(language)('prepared', { seconds })]);
    return { routes, names: Object.fromEntries(names) };
  } catch (error) {
    // Too little memory: the other times still stand.
    if (error instanceof MazeError || patience.signal.aborted) return undefined;
    throw error;
  }
}
