// How a solid cell is shaded. Each skin paints over the cell's colour, inside the pen's current path.

import type { Skin } from '../bindings';

interface Shading {
  /** The radius of the corners, as a share of the cell's side. */
  radius: number;
  /** `isFalling` is the piece in play, which is the brightest. */
  shade: (pen: CanvasRenderingContext2D, size: number, isFalling: boolean) => void;
}

function fillFading(
  pen: CanvasRenderingContext2D,
  fade: CanvasGradient,
  stops: [number, string][],
): void {
  for (const stop of stops) fade.addColorStop(...stop);
  pen.fillStyle = fade;
  pen.fill();
}

export const SKINS: Record<Skin | 'soft', Shading> = {
  soft: {
    radius: 1 / 8,
    shade: (pen, size, isFalling) =>
      fillFading(pen, pen.createLinearGradient(0, 0, 0, size), [
        [0, isFalling ? '#ffffff70' : '#ffffff40'],
        [0.16, isFalling ? '#ffffff24' : '#00000008'],
        [1, isFalling ? '#00000010' : '#00000040'],
      ]),
  },
  flat: {
    radius: 0,
    shade(pen, _, isFalling) {
      pen.fillStyle = isFalling ? '#ffffff20' : '#0000001c';
      pen.fill();
    },
  },
  ingot: {
    radius: 1 / 16,
    shade(pen, size, isFalling) {
      const [near, far] = [0.22 * size, 0.78 * size];
      const facets: [string, string][] = [
        [`M0 0H${size}L${far} ${near}H${near}z`, '#ffffff70'],
        [`M0 0V${size}L${near} ${far}V${near}z`, '#ffffff28'],
        [`M${size} 0V${size}L${far} ${far}V${near}z`, '#00000038'],
        [`M0 ${size}H${size}L${far} ${far}H${near}z`, '#00000068'],
        [`M0 0H${size}V${size}H0z`, isFalling ? '#ffffff1c' : '#00000018'],
      ];
      for (const [path, light] of facets) {
        pen.fillStyle = light;
        pen.fill(new Path2D(path));
      }
    },
  },
  bead: {
    radius: 0.36,
    shade: (pen, size, isFalling) =>
      fillFading(
        pen,
        pen.createRadialGradient(0.35 * size, 0.3 * size, 0, 0.45 * size, 0.42 * size, 0.7 * size),
        [
          [0, isFalling ? '#ffffffb0' : '#ffffff80'],
          [0.4, isFalling ? '#ffffff18' : '#00000008'],
          [1, isFalling ? '#00000030' : '#00000068'],
        ],
      ),
  },
};
