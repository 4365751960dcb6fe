import { expect, test, vi } from 'vitest';
import { Afterglow } from './afterglow';
import type { Geometry } from './geometry';

test('however fast pieces lock, nothing flashes more than three times a second', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const glow = new Afterglow({} as CanvasRenderingContext2D, {} as Geometry);
  let flashes = 0;
  for (let ms = 0; ms < 10_000; ms += 10) {
    flashes += Number(glow.takeTurn());
    vi.advanceTimersByTime(10);
  }
  vi.useRealTimers();
  expect(flashes).toBe(30);
});
