// A browser sets no limit on a worker's memory but a crash. These are the limits that a script can set.

const MOST_BYTES = 768 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;
/** An item of a plain array, at most. */
const ITEM_BYTES = 8;
const BUFFERS = /^(ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;

/** All of Python lives in one WebAssembly memory, so this holds it fully: it raises `MemoryError`. */
export function capWasmMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MOST_BYTES) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/**
 * JavaScript's heap can't be measured, so what one step can take in bulk is counted: buffers, `fill` and `Array.from`.
 * The rest grows a step at a time, and the harness limits steps. Returns what starts the count afresh.
 */
export function meterBulkMemory(exceeded: () => void): () => void {
  let taken = 0;
  function take(count: unknown, bytesEach: number): void {
    taken += Math.max(0, Number(count) || 0) * bytesEach;
    if (taken <= MOST_BYTES) return;
    exceeded();
    throw new RangeError('Out of memory');
  }
  for (const name of Object.getOwnPropertyNames(globalThis).filter((each) => BUFFERS.test(each))) {
    const Kind = Reflect.get(globalThis, name);
    Kind.prototype.constructor = new Proxy(Kind, {
      construct(target, given, made) {
        // A view of a buffer that exists has no `length` to give, and takes nothing.
        take(typeof given[0] === 'object' ? given[0]?.length : given[0], Kind.BYTES_PER_ELEMENT ?? 1);
        return Reflect.construct(target, given, made);
      },
    });
    Reflect.set(globalThis, name, Kind.prototype.constructor);
  }
  Array.prototype.fill = new Proxy(Array.prototype.fill, {
    apply(fill, array, given) {
      // Only an empty one takes more: a search may clear its tables as often as it likes.
      if (!(0 in array)) take(array.length, ITEM_BYTES);
      return Reflect.apply(fill, array, given);
    },
  });
  Array.from = new Proxy(Array.from, {
    apply(from, kind, given) {
      take(given[0]?.length, ITEM_BYTES);
      return Reflect.apply(from, kind, given);
    },
  });
  return () => {
    taken = 0;
  };
}
