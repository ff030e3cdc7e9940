/** When to hand the thread back, on the clock of `performance.now()`. */
export type Deadline = number;

/**
 * Calls `advance` with amounts that each take about a millisecond, until it returns true or time is up.
 * The amount is found by trial: one expansion may be ten nanoseconds or a scan across the whole map.
 */
export function inSlices(deadline: Deadline, advance: (amount: number) => boolean): boolean {
  for (let amount = 32, before = performance.now(); !advance(amount); ) {
    const now = performance.now();
    if (now >= deadline) return false;
    if (now - before < 0.5) amount = Math.min(amount * 2, 2 ** 24);
    else if (now - before > 2) amount = Math.ceil(amount / 2);
    before = now;
  }
  return true;
}
