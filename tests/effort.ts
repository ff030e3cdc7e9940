/** Under `npm run test:all`, which also runs the tests that are tagged `slow`. */
export const THOROUGH = process.env.STARMAZE_THOROUGH === '1';

const STRIDE = 4;

/** How many random cases to try, of `all` that a thorough run tries. */
export const runs = (all: number) => (THOROUGH ? all : Math.ceil(all / STRIDE));

/** The first of the cases and every fourth after it, or all in a thorough run. */
export const sample = <Case>(all: readonly Case[]) => all.filter((_, at) => THOROUGH || at % STRIDE === 0);
