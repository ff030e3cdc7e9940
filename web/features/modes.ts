// Apart from features.ts, so that an export can know of the modes without their code.
import type { Language } from '../language/catalogue.js';
import type { Mode } from '../session/modes.js';
import { quizMode } from './quiz/mode.js';
import { walkerMode } from './walker/mode.js';

type Hint = Record<Language, string>;

/** With the line that the page shows above the board while it is on. `<b>` marks the words to stress. */
export const MODES: readonly (Mode & { hint: Hint; graphHint?: Hint })[] = [quizMode, walkerMode];
