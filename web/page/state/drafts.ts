// The mazes and graphs that the visitor drew or imported, in IndexedDB. docs/page.md describes the records.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type AnyScene, checkGraph } from '../../model/graph.js';
import { checkMaze } from '../../model/maze.js';
import type { Scene } from '../../model/types.js';
import { type PackedScene, pack, unpack } from '../work/packed-scene.js';
import { type Content, contentOf, sameContent } from './content.js';

const DATABASE_VERSION = 1;
/** A page that knows only mazes passes over a record of any other version than 1. */
const versionFor = (scene: AnyScene) => ('graph' in scene ? 2 : 1);
const DELETIONS = 'starmaze.deleted';

type StoredDraft = { version: number; id: string; savedAt: number; name?: string; scene: PackedScene };
export type Draft = { id: string; savedAt: number; name?: string; scene: AnyScene };
export type DraftSettings = Pick<Scene, 'options' | 'compare' | 'view'>;

interface Schema extends DBSchema {
  mazes: { key: string; value: StoredDraft; indexes: { savedAt: number } };
}

/** Closes after each use, so that an open tab never blocks a later version's upgrade. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('starmaze', DATABASE_VERSION, {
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

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

const isKnown = ({ version }: StoredDraft) => version === 1 || version === 2;

const holds = (stored: StoredDraft, content: Content) =>
  isKnown(stored) && sameContent(contentOf(stored.scene), content);

/**
 * Overwrites draft `id` only if it still holds `expected`. Otherwise another tab has drawn on it,
 * and the scene goes under a new id. Resolves to the id used.
 */
export function saveDraft(id: string, expected: Content, scene: AnyScene): Promise<string> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('mazes', 'readwrite');
    const write = async () => {
      const stored = await store.get(id);
      const ours = !stored || holds(stored, expected);
      return store.put({
        version: versionFor(scene),
        id: ours ? id : newId(),
        savedAt: Date.now(),
        ...(stored?.name && { name: stored.name }),
        scene: pack(scene),
      });
    };
    const [usedId] = await Promise.all([write(), done]);
    return usedId;
  });
}

/** Changes draft `id` if it exists and holds `expected`. Resolves to whether it did. */
export function saveDraftSettings(id: string, expected: Content, settings: DraftSettings): Promise<boolean> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('mazes', 'readwrite');
    const stored = await store.get(id);
    const ours = stored !== undefined && holds(stored, expected);
    await Promise.all([ours && store.put({ ...stored, scene: { ...stored.scene, ...settings } }), done]);
    return ours;
  });
}

export async function loadDraft(id: string): Promise<Draft | undefined> {
  const stored = await withDatabase((database) => database.get('mazes', id));
  if (!stored || !isKnown(stored)) return undefined;
  if ('graph' in stored.scene) checkGraph(stored.scene.graph);
  else checkMaze(stored.scene.maze);
  return { id, savedAt: stored.savedAt, name: stored.name, scene: unpack(stored.scene) };
}

/** Latest first. */
export async function listDraftIds(): Promise<string[]> {
  return (await withDatabase((database) => database.getAllKeysFromIndex('mazes', 'savedAt'))).reverse();
}

export const hasDraft = async (id: string) =>
  (await withDatabase((database) => database.count('mazes', id))) > 0;

export function nameDraft(id: string, name: string): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('mazes', 'readwrite');
    const stored = await store.get(id);
    await Promise.all([stored && store.put({ ...stored, name }), done]);
  });
}

/** Resolves to the way to put it back, which in turn resolves to its id. */
export async function deleteDraft(id: string): Promise<() => Promise<string>> {
  const stored = await withDatabase(async (database) => {
    const { store, done } = database.transaction('mazes', 'readwrite');
    return (await Promise.all([store.get(id), store.delete(id), done]))[0];
  });
  const channel = new BroadcastChannel(DELETIONS);
  channel.postMessage(id);
  channel.close();
  // A tab that still shows the maze may have saved it again since, with more strokes.
  return () =>
    withDatabase(async (database) =>
      stored
        ? database.add('mazes', { ...stored, id: (await database.count('mazes', id)) ? newId() : id })
        : id,
    );
}

/** Hears of deletions in every tab, this one too. */
export function onDraftDeleted(listener: (id: string) => void): void {
  new BroadcastChannel(DELETIONS).onmessage = ({ data }) => listener(data);
}
