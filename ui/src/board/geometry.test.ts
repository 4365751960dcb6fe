import { expect, test } from 'vitest';
import { corner, fitBoard } from './geometry';

test('every board fits every room with whole-pixel cells, and could not be larger', () => {
  for (const ratio of [1, 1.25, 1.5, 1.75, 2]) {
    for (const room of [
      { width: 270, height: 900 },
      { width: 1500, height: 451 },
    ]) {
      for (let width = 4; width <= 32; width += 1) {
        for (let height = 12; height <= 40; height += 1) {
          const drawn = fitBoard({ width, height }, room, ratio);
          const spare = [
            room.width * ratio - drawn.width,
            room.height * ratio - drawn.height,
          ] as const;
          expect(Number.isInteger(drawn.cell) && Math.min(...spare) >= 0).toBe(true);
          expect(spare[0] < width || spare[1] < height + 3).toBe(true);
        }
      }
    }
  }
});

test('two rows above the field are drawn, so a new piece is seen whole', () => {
  const drawn = fitBoard({ width: 10, height: 20 }, { width: 400, height: 600 }, 1);
  expect(corner(drawn, 0, 21)[1]).toBeGreaterThanOrEqual(0);
});
