import { expect, test } from 'vitest';
import { atLevel, PALETTES, WELLS } from './colours';

const channels = (hex: string) =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
const linear = (value: number) =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
const luminance = ([r = 0, g = 0, b = 0]: number[]) =>
  0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
const contrast = (...pair: number[][]) => {
  const [dark = 0, light = 0] = pair.map(luminance).sort();
  return (light + 0.05) / (dark + 0.05);
};

test('the ghost has 3:1 contrast at its default strength, in every theme and palette, in danger too', () => {
  for (const well of Object.values(WELLS)
    .flatMap(({ sky, well, danger }) => [sky, well, danger])
    .map(channels)) {
    for (const { G: _, ...shapes } of Object.values(PALETTES)) {
      for (const colour of Object.values(shapes)) {
        const ghost = channels(colour).map(
          (value, index) => 0.8 * value + 0.2 * (well[index] ?? 0),
        );
        expect(contrast(ghost, well), colour).toBeGreaterThanOrEqual(3);
      }
    }
  }
});

test.each(['red_green', 'blue_yellow'] as const)(
  'in %s the mirror pairs differ in lightness alone',
  (name) => {
    const { S, Z, J, L } = PALETTES[name];
    for (const pair of [
      [S, Z],
      [J, L],
    ])
      expect(contrast(...pair.map(channels))).toBeGreaterThan(1.8);
  },
);

test('at every level of Classic the pieces stand out from the well, and mirror pairs from each other', () => {
  for (let level = 0; level < 10; level += 1) {
    const { S, Z, J, L, I } = atLevel('standard', level);
    for (const colour of [S, Z, J, L, I])
      expect(contrast(channels(colour), channels(WELLS.light.well)), colour).toBeGreaterThan(4.5);
    expect(contrast(channels(S), channels(Z)), S).toBeGreaterThan(1.8);
    expect(contrast(channels(J), channels(L)), J).toBeGreaterThan(1.8);
    expect(atLevel('standard', level + 1).S).not.toBe(S);
    expect(atLevel('red_green', level)).toEqual(PALETTES.red_green);
  }
});
