// The settings of the sets that were printed or saved in this browser, so that they can be marked days later.
import { checkHomework, type Homework } from '../sheets/sheets.js';

const KEY = 'starmaze.v1.homework';
const TRIAL_KEY = `${KEY}.trial`;
/** More than one set's settings take. */
const TRIAL_LENGTH = 1000;
const MOST_KEPT = 500;

export type MadeSet = { madeAt: number; homework: Homework };

const settingsOf = ({ kind, seed, level, coordinates, options, terrain, also = [], maze }: Homework) =>
  JSON.stringify([kind, maze ?? [seed, level], coordinates, options, Boolean(terrain), also]);

export const isSameSet = (one: Homework | undefined, other: Homework): boolean =>
  !!one && settingsOf(one) === settingsOf(other);

/** With any that this version cannot make, which must outlast the next set that is kept. */
function storedSets(): MadeSet[] {
  try {
    return [...JSON.parse(localStorage.getItem(KEY) ?? '[]')];
  } catch {
    return [];
  }
}

function canBeMade(set: MadeSet): boolean {
  try {
    checkHomework(set.homework);
    return true;
  } catch {
    return false;
  }
}

/** The latest first. */
export const madeSets = (): MadeSet[] => storedSets().filter(canBeMade);

export function canKeepSets(): boolean {
  try {
    localStorage.setItem(TRIAL_KEY, ' '.repeat(TRIAL_LENGTH));
    localStorage.removeItem(TRIAL_KEY);
    return true;
  } catch {
    return false;
  }
}

/** False if the browser refuses. */
export function keepSet(homework: Homework): boolean {
  const sets = storedSets();
  const old = sets.find((set) => isSameSet(set?.homework, homework));
  // One more copy of sheet 1 must not make the page forget the others.
  const count = Math.max(homework.count, old?.homework.count ?? 0);
  const kept = [
    { madeAt: old?.madeAt ?? Date.now(), homework: { ...homework, count } },
    ...sets.filter((set) => set !== old),
  ];
  try {
    localStorage.setItem(KEY, JSON.stringify(kept.slice(0, MOST_KEPT)));
  } catch {
    return false;
  }
  // Otherwise a browser may clear a site's storage before the homework comes back.
  navigator.storage?.persist?.().catch(() => {});
  return true;
}
