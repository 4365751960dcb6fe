// The language in use. Whatever has read a message or written a number follows a change of it.

import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Translation } from './languages';
import { pseudo } from './pseudo';

const FILES = import.meta.glob<string>('../../locales/*.ftl', { query: '?raw', import: 'default' });

class Current {
  bundle = $state.raw(new FluentBundle([]));
  /** How numbers and dates are written. */
  locale = $state('');

  /** What is done to every word, in the pseudo-language. */
  transform: typeof pseudo | undefined;

  #wanted = '';

  /** Only this language's file is read. Of two calls at once, the later one holds. */
  async load(translation: Translation, isPseudo = false): Promise<void> {
    const wanted = JSON.stringify([translation, isPseudo]);
    if (this.#wanted === wanted) return;
    this.#wanted = wanted;
    const source = await FILES[`../../locales/${translation.tag}.ftl`]?.();
    if (this.#wanted !== wanted) return;
    this.transform = isPseudo ? pseudo : undefined;
    // None of the languages runs from right to left, so none needs marks around its variables.
    const options = { useIsolating: false, transform: this.transform };
    const bundle = new FluentBundle(translation.tag, options);
    bundle.addResource(new FluentResource(source ?? ''));
    [this.bundle, this.locale] = [bundle, translation.locale];
  }
}

export const current = new Current();
