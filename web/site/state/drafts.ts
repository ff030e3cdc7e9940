// The mazes that the visitor drew or imported, in IndexedDB. docs/page.md describes the records.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { checkMaze } from '../../lib/maze.js';
import type { Maze, Point, Scene } from '../../lib/types.js';
import { type PackedScene, pack, unpack } from '../work/packed-scene.js';

const VERSION = 1;

type StoredDraft = { version: number; id: string; savedAt: number; scene: PackedScene };
export type Draft = { id: string; savedAt: number; scene: Scene };

interface Schema extends DBSchema {
  mazes: { key: string; value: StoredDraft; indexes: { savedAt: number } };
}

/** Closes after each use, so that an open tab never blocks a later version's upgrade. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('starmaze', VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore('mazes', { keyPath: 'id' }).createIndex('savedAt', 'savedAt');
    },
  });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export const newDraftId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function sameMaze(a: Maze, b: Maze): boolean {
  const ends = ({ start, goals }: Maze) => [start, ...goals].map((end?: Point) => [end?.x, end?.y]).join();
  return a.width === b.width && ends(a) === ends(b) && indexedDB.cmp(a.costs, b.costs) === 0;
}

/**
 * Overwrites draft `id` only if it still holds `expected`. Otherwise another tab has drawn on it,
 * and the scene goes under a new id. Resolves to the id used.
 */
export function saveDraft(id: string, expected: Maze, scene: Scene): Promise<string> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('mazes', 'readwrite');
    const write = async () => {
      const stored = await store.get(id);
      const ours = !stored || (stored.version === VERSION && sameMaze(stored.scene.maze, expected));
      return store.put({
        version: VERSION,
        id: ours ? id : newDraftId(),
        savedAt: Date.now(),
        scene: pack(scene),
      });
    };
    const [usedId] = await Promise.all([write(), done]);
    return usedId;
  });
}

export async function loadDraft(id: string): Promise<Draft | undefined> {
  const stored = await withDatabase((database) => database.get('mazes', id));
  if (stored?.version !== VERSION) return undefined;
  checkMaze(stored.scene.maze);
  return { id, savedAt: stored.savedAt, scene: unpack(stored.scene) };
}

/** Latest first. */
export async function listDraftIds(): Promise<string[]> {
  return (await withDatabase((database) => database.getAllKeysFromIndex('mazes', 'savedAt'))).reverse();
}

export const deleteDraft = (id: string) => withDatabase((database) => database.delete('mazes', id));
