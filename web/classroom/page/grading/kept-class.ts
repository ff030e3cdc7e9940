// The class that is being graded, in IndexedDB, so that a reload loses nothing. docs/grading.md describes the records.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Grade } from '../../grading/grade.js';
import type { GradingRules } from '../../grading/grader.js';
import type { Submission } from '../../grading/submission.js';

export type GradedRow = { submission: Submission; grade?: Grade };
/** `id` is new whenever the files or the rules are. */
export type GradedClass = { id: string; name: string; rules: GradingRules; rows: GradedRow[] };

interface Schema extends DBSchema {
  class: { key: 'current'; value: Omit<GradedClass, 'rows'> };
  rows: { key: number; value: GradedRow };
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
    const [head, rows] = await Promise.all([
      transaction.objectStore('class').get('current'),
      transaction.objectStore('rows').getAll(),
    ]);
    return head && { ...head, rows };
  });

/** In place of the class before it. Without one, nothing is kept. */
export const keepClass = (graded?: GradedClass): Promise<unknown> =>
  withDatabase((database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const writes: Promise<unknown>[] = STORES.map((name) => transaction.objectStore(name).clear());
    if (graded) {
      const { rows, ...head } = graded;
      writes.push(transaction.objectStore('class').put(head, 'current'));
      writes.push(...rows.map((row, at) => transaction.objectStore('rows').put(row, at)));
    }
    return Promise.all([...writes, transaction.done]);
  });

/** Rejects if another tab has put another class in its place. */
export const keepRow = ({ id, rows }: GradedClass, at: number): Promise<unknown> =>
  withDatabase((database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const write = async () => {
      const head = await transaction.objectStore('class').get('current');
      if (head?.id !== id) throw new Error('Another class is kept');
      await transaction.objectStore('rows').put(rows[at], at);
    };
    return Promise.all([write(), transaction.done]);
  });
