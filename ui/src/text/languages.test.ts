import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readMessages } from '../../../scripts/fluent.js';
import { text } from '.';
import { aClear } from './clears';
import { current } from './current.svelte';
import { clock, count, day } from './format';
import { termIn } from './glossary';
import { LANGUAGES, translationFor } from './languages';

const english = readMessages('ui/locales/en.ftl');

/** Each message as it reads with `value` for every variable. */
function said(words: unknown, value: number): string[] {
  if (typeof words === 'string') return [words];
  if (typeof words !== 'function')
    return Object.values(words as object).flatMap((it) => said(it, value));
  const variables = [...english.values()].flatMap((message) => message.variables);
  return [words(Object.fromEntries([...new Set(variables)].map((name) => [name, value])))];
}

test('each file is a language', () => {
  const files = Object.values(LANGUAGES).map(({ tag }) => `${tag}.ftl`);
  expect(readdirSync('ui/locales').sort()).toEqual(files.sort());
});

describe.each(Object.values(LANGUAGES))('$tag', (translation) => {
  const messages = readMessages(`ui/locales/${translation.tag}.ftl`);

  test('has the messages of English, and no others', () => {
    expect([...messages.keys()].sort()).toEqual([...english.keys()].sort());
  });

  test('shows every variable that English shows, and uses no unknown one', () => {
    const faults = [...messages].flatMap(([id, { variables, shown }]) => {
      const source = english.get(id) ?? { variables: [], shown: [] };
      const unknown = variables.filter((name) => !source.variables.includes(name));
      const lost = source.shown.filter((name) => !shown.includes(name));
      return [...unknown, ...lost].map((name) => `${id}: $${name}`);
    });
    expect(faults).toEqual([]);
  });

  test('says something for every message, whatever the amount', async () => {
    await current.load(translation);
    for (const amount of [0, 1, 2])
      expect(said(text, amount).filter((words) => /^\s*$|[{}\n]/.test(words))).toEqual([]);
  });

  test('spells the coach’s terms as its glossary does', async () => {
    await current.load(translation);
    const { tSpin, quad, allClear } = text.help.terms;
    const clears = [
      { spin: 'full', lines: 2 },
      { spin: 'none', lines: 4 },
      { spin: 'none', lines: 2, all_clear: true },
    ] as const;
    expect(clears.map((clear) => termIn([aClear(clear)]))).toEqual([tSpin, quad, allClear]);
  });
});

/**
 * The paths into the catalogue that a source file reads, such as `review.time.parts`. One that
 * ends at a group has taken all of it. `const words = text.review` only begins a path.
 */
function pathsIn(source: string): string[] {
  let words = '';
  const uses = source.matchAll(/(const words = )?(?<![\w./-])(text|words)((?:\s*\.\w+)+|(?=\[))/g);
  return [...uses].flatMap(([, isAlias, root, rest = '']) => {
    const path = (root === 'words' ? words : '') + rest.replace(/\s/g, '');
    if (isAlias) words = path;
    return isAlias ? [] : path.slice(1);
  });
}

test('a path goes on from the last short name', () => {
  const source = 'const words = text.a; f(words.b, text.c[d]); const words = text.e; words[g]';
  expect(pathsIn(source)).toEqual(['a.b', 'c', 'e']);
});

test('no message is unused', () => {
  const paths = readdirSync('ui/src', { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.(ts|svelte)$/.test(name))
    .flatMap((name) => pathsIn(readFileSync(`ui/src/${name}`, 'utf8')));
  const unused = [...english.keys()].filter((id) => {
    const own = `${id.replace(/^[^.]+/, (message) => message.replaceAll('-', '.'))}.`;
    return !paths.some((path) => own.startsWith(`${path}.`));
  });
  expect(unused).toEqual([]);
});

test.each([
  ['system', ['C'], 'en', 'en-GB'],
  ['system', ['de-CH', 'en-US'], 'de', 'de-CH'],
  ['system', ['nl-NL', 'fr-FR'], 'fr', 'nl-NL'],
  ['system', ['pt-PT'], 'pt-BR', 'pt-PT'],
  ['system', ['zh-CN'], 'zh-Hans', 'zh-CN'],
  ['system', ['zh-Hant-TW'], 'en', 'zh-Hant-TW'],
  ['english', ['ja-JP', 'en-US'], 'en', 'en-US'],
  ['spanish', ['ja-JP', 'POSIX'], 'es', 'es'],
] as const)(
  '%s on a system of %j is %s, with the numbers of %s',
  (language, system, tag, locale) => {
    expect(translationFor(language, [...system])).toMatchObject({ tag, locale });
  },
);

test('numbers follow the locale, and plurals the language', async () => {
  await current.load(translationFor('german', []));
  expect([count(12_345), clock(62_018, 3), day(0)]).toEqual(['12.345', '1:02,018', '01.01.1970']);
  await current.load(translationFor('system', ['id-ID']));
  expect(text.insights.basis({ games: 1, pieces: 12_345 })).toBe('1 game, 12.345 pieces');
});
