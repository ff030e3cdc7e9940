// Even naming a storage throws where the browser blocks it.
type Store = 'localStorage' | 'sessionStorage';

export function recall(store: Store, key: string): string | undefined {
  try {
    return window[store].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if the browser refuses. */
export function keep(store: Store, key: string, value: string): boolean {
  try {
    window[store].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
