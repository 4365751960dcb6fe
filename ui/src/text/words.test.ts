import { expect, test } from 'vitest';
import type { Stats } from '../bindings';
import { text } from '.';
import { termIn } from './glossary';

test('an all-clear is explained however it is spelt', () => {
  for (const sentence of ['The I passes up an all-clear.', text.play.allClear])
    expect(termIn([sentence])?.[0]).toBe('All-clear');
});

test('the glossary, which every rule set shows, names no points', () => {
  for (const [term] of text.help.terms) expect(termIn([term])?.[1]).not.toMatch(/\d|pay|points/);
});

test('a puzzle speaks of hold only in a game that has it', () => {
  const asks = [true, false].map((hasHold) => text.practice.findBetter(3, hasHold));
  expect(asks.map((ask) => ask.includes('hold'))).toEqual([true, false]);
});

test.each([
  [0, 0, 'Finesse: no extra keys in 110 pieces'],
  [1, 2, 'Finesse: 2 extra keys, in 1 of 110 pieces'],
])('%i faults with %i extra keys', (finesse_faults, extra_keys, words) => {
  expect(text.finesse.ofGame({ finesse_judged: 110, finesse_faults, extra_keys } as Stats)).toBe(
    words,
  );
});
