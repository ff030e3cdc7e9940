import { LANGUAGES, type Language, matchLanguage } from '../language/catalogue.js';

export const THEMES = ['auto', 'light', 'dark'] as const;
export type ThemeChoice = (typeof THEMES)[number];

const KEYS = { lang: 'starmaze.v1.lang', theme: 'starmaze.v1.theme' };
type Preference = keyof typeof KEYS;

/** The address outranks the saved choice, so that a link can ask for a language. */
function recall(name: Preference): string | null {
  const asked = new URLSearchParams(location.search).get(name);
  try {
    return asked ?? localStorage.getItem(KEYS[name]);
  } catch {
    return asked; // A sandboxed frame has no storage.
  }
}

export function remember(name: Preference, value: string): void {
  const url = new URL(location.href);
  try {
    if (url.searchParams.has(name)) {
      url.searchParams.set(name, value);
      history.replaceState(history.state, '', url);
    }
    localStorage.setItem(KEYS[name], value);
  } catch {
    // Where storage is blocked, the choice lasts for this visit.
  }
}

export function preferredLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return matchLanguage(recall('lang') ?? known ?? LANGUAGES[0]);
}

export function preferredTheme(): ThemeChoice {
  const saved = recall('theme');
  return THEMES.find((theme) => theme === saved) ?? 'auto';
}

export const CHECKING_KEY = 'starmaze.v1.checking';

/** Check stays open over a reload of its tab, and `?check` opens it. Neither runs anything. */
export function wasChecking(): boolean {
  try {
    return (
      new URLSearchParams(location.search).has('check') || sessionStorage.getItem(CHECKING_KEY) === 'true'
    );
  } catch {
    return false;
  }
}

export const isPhone = () => matchMedia('(max-width: 480px)').matches;
export const systemIsDark = () => matchMedia('(prefers-color-scheme: dark)');

export function resolveTheme(choice: ThemeChoice): 'light' | 'dark' {
  if (choice !== 'auto') return choice;
  return systemIsDark().matches ? 'dark' : 'light';
}
