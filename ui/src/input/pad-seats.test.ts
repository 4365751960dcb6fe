import { expect, test } from 'vitest';
import { PadSeats } from './pad-seats.svelte';

test('pads take the seats from the left, and a third gets none', () => {
  const seats = new PadSeats();
  expect([7, 7, 0, 3].map((pad) => seats.join(pad))).toEqual([true, false, true, false]);
  expect([7, 0, 3].map((pad) => seats.seatOf(pad))).toEqual([0, 1, undefined]);
});

test('a pad that is plugged in again gets its seat back, under any number', () => {
  const seats = new PadSeats();
  seats.join(0);
  seats.swap();
  seats.leave(0);
  seats.join(1);
  expect([seats.seatOf(1), seats.hasPad(0)]).toEqual([1, false]);
});
