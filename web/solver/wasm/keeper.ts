import { MazeError } from '../../model/errors.js';

export type Handle = { delete(): void };
/** Where a search keeps its object in the core. Emptied, the search runs again when it is next read. */
export type Slot<Kept extends Handle = Handle> = { kept?: Kept };
type Dependant = { dispose(): void };

/** How many searches on one finder keep their memory at once. */
export const MOST_KEPT = 64;

const forgotten = new FinalizationRegistry<{ finder: Handle; slots: Set<Slot> }>(({ finder, slots }) => {
  for (const { kept } of slots) kept?.delete();
  finder.delete();
});

/** Owns a finder inside the wasm, and the memory of the searches that are made from it. */
export class Keeper<Finder extends Handle> {
  #finder: Finder | undefined;
  /** The filled ones, the least recently used first. */
  readonly #slots = new Set<Slot>();
  #dependants: WeakRef<Dependant>[] = [];

  constructor(finder: Finder) {
    this.#finder = finder;
    forgotten.register(this, { finder, slots: this.#slots }, this);
  }

  get finder(): Finder {
    if (!this.#finder) throw new MazeError('disposed', { what: 'Pathfinder' });
    return this.#finder;
  }

  /** Runs a call into the core. Short of memory, it takes back what the searches keep and tries again. */
  attempt<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      if ((error as MazeError).code !== 'out-of-memory' || this.#slots.size === 0) throw error;
      this.keepOnly(0);
      return call();
    }
  }

  /**
   * Reads what the slot keeps, after `make` if it is empty. Dropped searches are not collected inside a
   * synchronous loop, so beyond `most` the least recently used gives up its memory.
   */
  use<Kept extends Handle, T>(
    slot: Slot<Kept>,
    most: number,
    make: (finder: Finder) => Kept,
    read: (kept: Kept, isNew: boolean) => T,
  ): T {
    const { finder } = this;
    return this.attempt(() => {
      const isNew = !this.#slots.delete(slot);
      try {
        if (isNew) this.keepOnly(most - 1);
        slot.kept ??= make(finder);
        const answer = read(slot.kept, isNew);
        this.#slots.add(slot);
        return answer;
      } catch (error) {
        this.empty(slot);
        throw error;
      }
    });
  }

  /** Its scratch memory stays with the finder, for the next search. */
  empty(slot: Slot): void {
    this.#slots.delete(slot);
    slot.kept?.delete();
    slot.kept = undefined;
  }

  protected keepOnly(count: number): void {
    if (this.#slots.size <= count) return;
    for (const slot of this.#slots) {
      if (this.#slots.size <= count) return;
      this.empty(slot);
    }
  }

  /** The dependant is disposed with the finder, if it is still about. */
  adopt(dependant: Dependant): void {
    this.#dependants.push(new WeakRef(dependant));
  }

  release(dependant: Dependant): void {
    this.#dependants = this.#dependants.filter((each) => (each.deref() ?? dependant) !== dependant);
  }

  dispose(): void {
    for (const each of this.#dependants.splice(0)) each.deref()?.dispose();
    this.keepOnly(0);
    forgotten.unregister(this);
    this.#finder?.delete();
    this.#finder = undefined;
  }
}
