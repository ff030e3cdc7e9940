import { breaker } from './breaker/entry.js';
import { code, programs } from './code/entry.js';
import type { Feature, FeatureEntry, Host } from './feature.js';
import { graphBoard } from './graph-board/entry.js';
import { graphEstimates } from './graph-estimates/entry.js';
import { layers } from './layers/entry.js';
import { quiz } from './quiz/entry.js';
import { tree } from './tree/entry.js';
import { walker } from './walker/entry.js';

/** Where two draw or say something in one place, the later has the last word. */
const ENTRIES: FeatureEntry[] = [
  graphBoard,
  code,
  programs,
  tree,
  breaker,
  walker,
  layers,
  graphEstimates,
  quiz,
];

export const SWITCHES = ENTRIES.flatMap((entry) => entry.switches ?? []);

const loaded = new Map<FeatureEntry, Awaited<ReturnType<FeatureEntry['load']>>>();
const load = async (entry: FeatureEntry) => void loaded.set(entry, await entry.load());

export const loadAllFeatures = (): Promise<unknown> => Promise.all(ENTRIES.map(load));

type Slot = { wanted: string | boolean; feature?: Feature; end?: () => void; error?: unknown };

/** Starts and ends a figure's features as its state asks for them, and fetches each on first use. */
export class Features {
  readonly #host: Host;
  readonly #slots = ENTRIES.map((): Slot => ({ wanted: false }));
  readonly #guests = new Set<Feature>();

  constructor(host: Host) {
    this.#host = host;
  }

  get all(): Feature[] {
    return [...this.#slots.flatMap(({ feature }) => feature ?? []), ...this.#guests];
  }

  get loading(): boolean {
    return this.#slots.some(({ wanted, feature, error }) => wanted && !feature && !error);
  }

  get failed(): boolean {
    return this.#slots.some(({ error }) => error);
  }

  /** Starts a feature that the page owns. Returns the way to end it. */
  admit(guest: Feature): () => void {
    const { session, wake } = this.#host;
    const detach = session.attach(guest);
    this.#guests.add(guest);
    wake();
    return () => {
      this.#guests.delete(guest);
      detach();
      wake();
    };
  }

  update(): void {
    const host = this.#host;
    for (const [index, entry] of ENTRIES.entries()) {
      const wanted = entry.wanted(host);
      const Loaded = loaded.get(entry);
      if (wanted !== this.#slots[index].wanted) {
        this.#slots[index].end?.();
        this.#slots[index] = { wanted };
        if (wanted && !Loaded) void this.#fetch(entry, this.#slots[index]);
      }
      const slot = this.#slots[index];
      if (!wanted || !Loaded || slot.feature) continue;
      slot.feature = new Loaded(host);
      slot.end = host.session.attach(slot.feature);
    }
  }

  async #fetch(entry: FeatureEntry, slot: Slot): Promise<void> {
    try {
      await load(entry);
    } catch (error) {
      slot.error = error;
    }
    this.#host.wake();
  }
}
