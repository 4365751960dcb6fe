// Keeps the catalogue in the language that the settings ask for.

import { app } from './state.svelte';
import { current } from './text/current.svelte';
import { translationFor } from './text/languages';

export async function followLanguage(): Promise<void> {
  const { language = 'english', look } = app.settings;
  const isPseudo = look.language === 'pseudo';
  const translation = translationFor(isPseudo ? 'english' : language, app.preferences.locales);
  await current.load(translation, isPseudo);
  // It picks the system's font, and the way lines break.
  document.documentElement.lang = current.bundle.locales[0] ?? '';
}
