// The class that is being graded, in IndexedDB, so that a reload loses nothing. docs/grading.md describes the records.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Grade } from '../../grading/grade.js';
import type { GradingRules } from '../../grading/grader.js';
import type { Submission } from '../../grading/submission.js';
import { type Stored, sealed, unsealed } from './seal.js';

export type GradedRow = { submission: Submission; grade?: Grade };
/** `id` is new whenever the files or the rules are. */
export type GradedClass = { id: string; name: string; rules: GradingRules; rows: GradedRow[] };

interface Schema extends DBSchema {
  class: { key: 'current'; value: { id: string } & Stored<Omit<GradedClass, 'rows'>> };
  rows: { key: number; value: Stored<GradedRow> };
}

const STORES = ['class', 'rows'] as const;

async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('starmaze.grades', 1, {
    upgrade(fresh) {
      for (const name of STORES) fresh.createObjectStore(name);
    },
  });
  return work(database).finally(() => database.close());
}

export const keptClass = (): Promise<GradedClass | undefined> =>
  withDatabase(async (database) => {
    const transaction = database.transaction(STORES);
    const [kept, rows] = await Promise.all([
      transaction.objectStore('class').get('current'),
      transaction.objectStore('rows').getAll(),
    ]);
    const head = kept && (await unsealed<Omit<GradedClass, 'rows'>>(kept).catch(() => undefined));
    return head && { ...head, rows: await Promise.all(rows.map(unsealed)) };
  });

/** Sealing takes a moment, and a later write must not overtake an earlier one. */
let lastWrite: Promise<unknown> = Promise.resolve();

function write(work: (database: IDBPDatabase<Schema>) => Promise<unknown>): Promise<unknown> {
  const written = lastWrite.then(() => withDatabase(work));
  lastWrite = written.catch(() => {});
  return written;
}

/** In place of the class before it. Without one, nothing is kept. */
export const keepClass = (graded?: GradedClass): Promise<unknown> =>
  write(async (database) => {
    const head = graded && { id: graded.id, name: graded.name, rules: graded.rules };
    const kept = head && { id: head.id, ...(await sealed(head)) };
    const rows = await Promise.all(graded?.rows.map(sealed) ?? []);
    const transaction = database.transaction(STORES, 'readwrite');
    return Promise.all([
      ...STORES.map((name) => transaction.objectStore(name).clear()),
      kept && transaction.objectStore('class').put(kept, 'current'),
      ...rows.map((row, at) => transaction.objectStore('rows').put(row, at)),
      transaction.done,
    ]);
  });

/** Rejects if another tab has put another class in its place. */
export const keepRow = ({ id, rows }: GradedClass, at: number): Promise<unknown> =>
  write(async (database) => {
    const row = await sealed(rows[at]);
    const transaction = database.transaction(STORES, 'readwrite');
    const put = async () => {
      const kept = await transaction.objectStore('class').get('current');
      if (kept?.id !== id) throw new Error('Another class is kept');
      await transaction.objectStore('rows').put(row, at);
    };
    return Promise.all([put(), transaction.done]);
  });
