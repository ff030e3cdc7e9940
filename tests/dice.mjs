// Plain JavaScript, since Node runs the benchmark as it stands.

/** A seeded source of whole numbers below a bound. */
export function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
