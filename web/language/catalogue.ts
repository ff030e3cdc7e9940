// A catalogue is a folder: en.ts, and model-made translations in zh-Hans.ts and zh-Hant.ts.

export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Values = Readonly<Record<string, string | number>>;
export type Translation<English> = Record<keyof English, string>;
export type Translate<Key> = (key: Key, values?: Values) => string;

/** Replaces each `{name}` in a message. */
export function fill(message: string, values: Values = {}): string {
  return message.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

/** For a catalogue that comes, in every language, with the part that is loaded on first use. */
export function translator<Key extends string>(
  catalogue: Record<Language, Record<Key, string>>,
): (language: Language) => Translate<Key> {
  return (language) => (key, values) => fill(catalogue[language][key], values);
}

/** The language to show for a BCP 47 tag such as `zh-TW`. */
export function matchLanguage(tag: string): Language {
  if (!/^zh\b/i.test(tag)) return 'en';
  return /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
