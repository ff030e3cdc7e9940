// Runs a program's demo once, as it is.
import type { HarnessLine } from '../harness/line.js';
import { fullName } from '../outline/routines.js';
import { type Outline, type Routine, TOP_LOOP, type Watched } from '../wire.js';

/** The first `while` loop at the top of the file, which may be a search that is in no function. */
export function topLoopOf({ statements }: Outline): number | undefined {
  const index = statements.findIndex(({ loops }) => loops);
  return index < 0 ? undefined : index;
}

export async function watchDemo(line: HarnessLine, outline: Outline, searches: Routine[]): Promise<Watched> {
  const routines = outline.routines.map((each) => [fullName(each), each.parameters.map(({ name }) => name)]);
  const watched = await line.ask('watch', {
    statements: [...outline.statements.keys()],
    routines: Object.fromEntries(routines),
    searches: [...searches.map(fullName), TOP_LOOP],
    loop: topLoopOf(outline),
  });
  return watched ?? { bound: [], begun: [], failed: [], finished: false };
}
