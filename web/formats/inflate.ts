import { type Gunzip, Inflate, type Unzlib } from 'fflate';

type Inflater = typeof Inflate | typeof Unzlib | typeof Gunzip;

/** Small enough that one piece inflates to 4 MB at most. */
const PIECE_BYTES = 4096;
/** A stored deflate block, of up to 64 KB, is the most that can be read with nothing to show for it. */
const MOST_IDLE_PIECES = 18;

/** Works piece by piece, so that a bomb is stopped as soon as it passes the limit: then undefined. Throws on damage. */
export function inflateUpTo(
  limit: number,
  packed: Uint8Array,
  Kind: Inflater = Inflate,
): Uint8Array | undefined {
  const bytes = new Uint8Array(limit);
  let length = 0;
  let idlePieces = 0;
  const inflater = new Kind((piece: Uint8Array) => {
    idlePieces = piece.length > 0 ? 0 : idlePieces + 1;
    if (idlePieces > MOST_IDLE_PIECES) throw new RangeError();
    if (length + piece.length <= limit) bytes.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length && length <= limit; at += PIECE_BYTES) {
    inflater.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return length > limit ? undefined : bytes.subarray(0, length);
}
