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

test('two pads that drop out together come back to their own seats, in either order', () => {
  for (const order of [
    [4, 9],
    [9, 4],
  ]) {
    const seats = new PadSeats();
    for (const step of ['join', 'leave'] as const) for (const pad of [4, 9]) seats[step](pad);
    for (const pad of order) seats.join(pad);
    expect([seats.seatOf(4), seats.seatOf(9), seats.vacated]).toEqual([0, 1, undefined]);
  }
});
