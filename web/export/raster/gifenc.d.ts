// The package ships no types. These are the parts in use.
declare module 'gifenc' {
  export type Rgb = number[];
  export function quantize(rgba: Uint8Array, colours: number): Rgb[];
  export function nearestColorIndex(palette: Rgb[], colour: Rgb): number;
  export function GIFEncoder(): {
    stream: { writeBytes(bytes: ArrayLike<number>): void };
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Rgb[];
        delay: number;
        dispose: number;
        transparent: boolean;
        transparentIndex: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
    bytesView(): Uint8Array;
  };
}
