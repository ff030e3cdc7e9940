// What the sandboxes of both languages share.

/** How to start an interpreter that confines itself, reads `opening` with the harness, and then answers a line at a time. */
export type Launch = {
  program: string;
  args: string[];
  env: Record<string, string | undefined>;
  opening?: object;
};

export const MOST_MEMORY_BYTES = 768 * 2 ** 20;
export const MOST_SCRATCH_BYTES = 128 * 2 ** 20;

/** The only variables that are passed on: an interpreter may need them to start. */
export function inheritedVariables(...others: string[]): Launch['env'] {
  const names = ['LD_LIBRARY_PATH', 'DYLD_LIBRARY_PATH', 'SystemRoot', ...others];
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}
