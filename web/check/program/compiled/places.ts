// From offsets in a binary to the line of the program's that they belong to.
import { type Spot, spotIn } from './diagnostics.js';
import type { Toolchain } from './types.js';

const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;

/** Debugging information counts from here, and a stack trace from the start of the file. */
function startOfCode(binary: string): number {
  for (let at = PREAMBLE_BYTES; at < binary.length; ) {
    const section = binary.charCodeAt(at++);
    let size = 0;
    for (let shift = 0, byte = 128; byte & 128; shift += 7) {
      byte = binary.charCodeAt(at++);
      size += (byte & 127) * 2 ** shift;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}

/** The innermost of a stack's places that is in the program's own files, and whether the library's code ran below it. */
export function spotFinder(binary: string, toolchain: Toolchain) {
  const start = startOfCode(binary);
  const known = new Map<number, string>();
  return async (places: number[]): Promise<{ spot?: Spot; isInLibrary: boolean }> => {
    const fresh = places.filter((place) => !known.has(place));
    if (fresh.length > 0) {
      const addresses = fresh.map((place) => `0x${(place - start).toString(16)}`);
      const args = [
        'addr2line',
        '--output-style=LLVM',
        '--no-inlines',
        '--functions=none',
        '-e',
        'binary',
        ...addresses,
      ];
      const lines = (await toolchain({ args, files: { binary } })).made?.['-'].split(/\n+/) ?? [];
      for (const [index, place] of fresh.entries()) known.set(place, lines[index] ?? '');
    }
    const lines = places.map((place) => known.get(place) ?? '').filter((line) => !line.startsWith('?'));
    const spots = lines.map(spotIn);
    return { spot: spots.find(Boolean), isInLibrary: !spots[0] };
  };
}
