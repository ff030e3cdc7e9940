// Apart from features.ts, so that an export can know of the modes without their code.
import type { Language } from '../language/catalogue.js';
import type { Mode } from '../session/modes.js';
import { quizMode } from './quiz/mode.js';
import { walkerMode } from './walker/mode.js';

/** With the line that the page shows above the maze while it is on. `<b>` marks the words to stress. */
export const MODES: readonly (Mode & { hint: Record<Language, string> })[] = [quizMode, walkerMode];
