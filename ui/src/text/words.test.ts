import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { GradeView, Stats } from '../bindings';
import { text } from '.';
import { termIn } from './glossary';
import { keyName } from './keys';
import { explain } from './moves';
import { aimOf } from './openers';
import { finesseOf } from './review';

test('an all-clear is explained however it is spelt', () => {
  for (const sentence of ['The I passes up an all-clear.', text.play.allClear])
    expect(termIn([sentence])?.term).toBe('All-clear');
});

test('the glossary, which every rule set shows, names no points', () => {
  for (const { meaning } of Object.values(text.help.terms))
    expect(meaning).not.toMatch(/\d|pay|points/);
});

test.each([
  [0, 0, 'Finesse: no extra keys in 110 pieces'],
  [1, 2, 'Finesse: 2 extra keys, in 1 of 110 pieces'],
])('%i faults with %i extra keys', (finesse_faults, extra_keys, words) => {
  expect(finesseOf({ finesse_judged: 110, finesse_faults, extra_keys } as Stats)).toBe(words);
});

test.each([
  [{ count: 1, columns: 1, better: 0 }, 'a hole in column 4', 'none'],
  [{ count: 3, columns: 2, better: 1 }, '3 holes, from column 4 on', 'only one'],
])('the coach counts holes: %o', (holes, covered, instead) => {
  const reason = { kind: 'holes', column: 4, ...holes };
  const move = { grade: 'mistake', played: 'S', best: 'L', holds: true, reason } as GradeView;
  expect(explain(move, 0)).toEqual([
    `The S covers ${covered}.`,
    `With hold, the outlined L covers ${instead}.`,
  ]);
});

test('keys and pads have names', () => {
  const codes = ['arrowup', 'numpad5', 'numpadenter', 'leftstickpress', 'leftstickleft', 'keya'];
  expect(codes.map(keyName)).toEqual([
    '↑',
    'Num 5',
    'Num Enter',
    'L stick press',
    'L stick ←',
    undefined,
  ]);
});

test('each opener of the book has an aim, and no other', () => {
  const drawings = readFileSync('crates/robot/data/openers.txt', 'utf8').split('\n\n').slice(1);
  const names = new Set(drawings.map((drawing) => drawing.split(/\n| \/ /)[0] ?? ''));
  expect([...names].map(aimOf).sort()).toEqual(Object.values(text.openers.aims).sort());
});
