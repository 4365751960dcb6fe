import { expect, test } from 'vitest';
import { text } from '.';
import { current } from './current.svelte';
import { LANGUAGES } from './languages';
import { pseudo } from './pseudo';

test('every word changes, with a vowel or without', () => {
  expect(pseudo('Ctrl SRS+ T-spin 10 s')).toBe('Ctrlø SRSø+ T-spíín 10 sø');
});

test('words from outside the catalogue are not translated on their way through a sentence', async () => {
  await current.load(LANGUAGES.english, true);
  expect(text.savedAs({ file: 'my game' })).toBe('Sáávééd áás my game');
});
