// The settings of the sets that were printed or saved in this browser, so that they can be marked days later.
import { checkHomework, type Homework } from '../../classroom/sheets.js';

const KEY = 'starmaze.v1.homework';
const MOST_KEPT = 20;

export type MadeSet = { madeAt: number; homework: Homework };

export const isSameSet = (one: Homework, other: Homework): boolean =>
  JSON.stringify({ ...one, count: 0 }) === JSON.stringify({ ...other, count: 0 });

/** The latest first. */
export function madeSets(): MadeSet[] {
  try {
    const sets: MadeSet[] = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    for (const { homework } of sets) checkHomework(homework);
    return sets;
  } catch {
    return [];
  }
}

export function keepSet(homework: Homework): void {
  const sets = madeSets();
  const old = sets.find((set) => isSameSet(set.homework, homework));
  // One more copy of sheet 1 must not make the page forget the others.
  const count = Math.max(homework.count, old?.homework.count ?? 0);
  const kept = [
    { madeAt: old?.madeAt ?? Date.now(), homework: { ...homework, count } },
    ...sets.filter((set) => set !== old),
  ];
  try {
    localStorage.setItem(KEY, JSON.stringify(kept.slice(0, MOST_KEPT)));
  } catch {
    // The key prints the settings too.
  }
}
