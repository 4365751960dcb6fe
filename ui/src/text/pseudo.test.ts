import { expect, test } from 'vitest';
import { translateToPseudo } from './pseudo';

const SIDES: Record<string, string> = { left: 'left' };
const catalogue = {
  keys: ['Ctrl', 'SRS+', 'T-spin', '10 s'],
  savedAs: (file: string) => `Saved as ${file}`,
  move: (side: string) => `Move ${SIDES[side]}`,
};
translateToPseudo(catalogue);

test('every word changes, with a vowel or without', () => {
  expect(catalogue.keys).toEqual(['Ctrlø', 'SRSø+', 'T-spíín', '10 sø']);
});

test('words from outside the catalogue are not translated on their way through a sentence', () => {
  expect(catalogue.savedAs('my game')).toBe('Sáávééd áás my game');
  expect(catalogue.move('left')).toBe('Móóvéé lééft');
});
