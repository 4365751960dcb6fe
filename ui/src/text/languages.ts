// The languages, and which of them a player gets.

import type { Language } from '../bindings';

/** `tag` names the file in `ui/locales`. `locale` is for a system that does not have the language. */
export const LANGUAGES: Record<Exclude<Language, 'system'>, Translation> = {
  english: { tag: 'en', locale: 'en-GB', name: 'English' },
  german: { tag: 'de', locale: 'de', name: 'Deutsch' },
  spanish: { tag: 'es', locale: 'es', name: 'Español' },
  french: { tag: 'fr', locale: 'fr', name: 'Français' },
  portuguese: { tag: 'pt-BR', locale: 'pt-BR', name: 'Português' },
  japanese: { tag: 'ja', locale: 'ja', name: '日本語' },
  korean: { tag: 'ko', locale: 'ko', name: '한국어' },
  chinese: { tag: 'zh-Hans', locale: 'zh-Hans', name: '简体中文' },
};

export interface Translation {
  tag: string;
  /** How numbers and dates are written. */
  locale: string;
  /** What the language calls itself. */
  name: string;
}

/** Such as `zh-Hant`. */
function written(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/** Linux also has locales such as `C` and `POSIX`, which name no language. */
const isLanguageTag = (tag: string): boolean =>
  /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag);

/** `system` is the system's locales, the most wanted first. */
export function translationFor(language: Language, system: string[]): Translation {
  const locales = system.filter(isLanguageTag);
  if (language !== 'system') {
    const chosen = LANGUAGES[language];
    const regional = locales.find((locale) => written(locale) === written(chosen.tag));
    return { ...chosen, locale: regional ?? chosen.locale };
  }
  const [known = LANGUAGES.english] = locales.flatMap((locale) =>
    Object.values(LANGUAGES).filter(({ tag }) => written(tag) === written(locale)),
  );
  return { ...known, locale: locales[0] ?? known.locale };
}
