// Clang's messages, as errors at the program's own lines.
import type { Thrown } from '../thrown.js';
import { bytesAsText } from './bytes.js';

export const OWN_FOLDER = 'own';
/** The program that is checked. No file of Windows can have this name. */
export const MAIN_PATH = `${OWN_FOLDER}/*main`;

const MOST_ERRORS = 5;
const LONGEST_MESSAGE = 300;

/** A line and a column of one of the program's own files. */
export type Spot = { path: string; line: number; column: number };

export function spotIn(text: string): Spot | undefined {
  const [, path, line, column] = new RegExp(`(?:^|/)(${OWN_FOLDER}/.+?):([1-9]\\d*):(\\d+)`).exec(text) ?? [];
  return path ? { path: bytesAsText(path), line: Number(line), column: Number(column) } : undefined;
}

/** `line` is for the editor, which holds the main file. Another file is named in the message. */
export function thrownAt(spot: Spot | undefined, message: string): Thrown {
  const brief = message.slice(0, LONGEST_MESSAGE);
  if (!spot) return { message: brief };
  if (spot.path === MAIN_PATH) return { message: brief, line: spot.line };
  return { message: `${spot.path.slice(OWN_FOLDER.length + 1)}:${spot.line} ${brief}`.trim() };
}

/** Each error with the notes after it. */
export const errorBlocks = (messages: string): string[] =>
  messages.split(/^(?=.*\berror: )/m).filter((block) => /\berror: /.test(block));

/** An error inside a template of the library's is put at the line of the program's that asked for it. */
export function compileErrors(messages: string): Thrown[] {
  const errors = errorBlocks(messages)
    .filter((block) => !/linker command failed|too many errors/.test(block))
    .map((block) => {
      const [, message] = /error: (?:\S+\.o(?:bj\))?: )?(.*)/.exec(block) ?? [];
      const spots = block
        .split('\n')
        .filter((line) => !line.startsWith('In file included'))
        .map(spotIn);
      return thrownAt(spots.find(Boolean), bytesAsText(message));
    });
  const placeOf = ({ line, message }: Thrown) => line ?? message;
  const first = errors.filter((error) => errors.find((each) => placeOf(each) === placeOf(error)) === error);
  return first.length > 0 ? first.slice(0, MOST_ERRORS) : [thrownAt(undefined, bytesAsText(messages))];
}
