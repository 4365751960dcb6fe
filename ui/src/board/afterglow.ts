// What lingers after a lock: the trail of its drop, its flash, the sweep over cleared rows, and sparks.
// It is drawn on a layer of its own, over a game that has already gone on.

import type { Figure } from '../bindings';
import { SPARKS } from './colours';
import { corner, type Geometry } from './geometry';
import type { Occasion } from './occasion';

/** Nothing flashes more than three times a second. */
const LEAST_GAP_MS = 334;

type Box = [x: number, y: number, width: number, height: number];

interface Glow {
  start: number;
  duration: number;
  boxes: Box[];
  /** `left` falls from 1 to 0. */
  draw: (box: Box, left: number) => void;
}

export class Afterglow {
  readonly #pen: CanvasRenderingContext2D;
  readonly #geometry: Geometry;
  #startedAt = Number.NEGATIVE_INFINITY;
  #glows: Glow[] = [];

  constructor(pen: CanvasRenderingContext2D, geometry: Geometry) {
    this.#pen = pen;
    this.#geometry = geometry;
  }

  /** Whether a flash or a sweep may start now. If so, the next may not for a while. */
  takeTurn(): boolean {
    const now = performance.now();
    const isDue = now - this.#startedAt >= LEAST_GAP_MS;
    if (isDue) this.#startedAt = now;
    return isDue;
  }

  /** A streak above each column of a piece that has dropped `rows`. */
  trail({ cells }: Figure, rows: number, colour: string): void {
    const { cell } = this.#geometry;
    const length = Math.min(rows, 6);
    const tops = cells.filter(
      ([x, y]) => !cells.some(([other, above]) => other === x && above > y),
    );
    const boxes = tops.map(
      ([x, y]): Box => [...corner(this.#geometry, x, y + length), cell, length * cell],
    );
    this.#add(140, boxes, ([x, y, width, height], left) => {
      const fade = this.#pen.createLinearGradient(0, y + height * (1 - left), 0, y + height);
      fade.addColorStop(0, `${colour}00`);
      fade.addColorStop(1, `${colour}50`);
      this.#fill(fade, left, [x, y, width, height]);
    });
  }

  flash({ cells }: Figure): void {
    const { cell } = this.#geometry;
    const boxes = cells.map(([x, y]): Box => [...corner(this.#geometry, x, y), cell, cell]);
    this.#add(120, boxes, (box, left) => this.#fill('#ffffff', 0.4 * left, box));
  }

  /** A band of light that closes to a line at once and then fades, so the stack stays readable. */
  sweep(rows: number[]): void {
    const { cell, columns } = this.#geometry;
    const boxes = rows.map((row): Box => [...corner(this.#geometry, 0, row), columns * cell, cell]);
    this.#add(220, boxes, ([x, y, width], left) => {
      const thickness = cell * (0.06 + 0.94 * left ** 3);
      this.#fill('#fff4e8', 0.8 * left, [x, y + (cell - thickness) / 2, width, thickness]);
    });
  }

  /** Sparks that fly up from the cleared rows. A larger occasion has more, and they go higher. */
  burst(rows: number[], { tone, size }: Occasion): void {
    const { cell, columns } = this.#geometry;
    const [bottom, top] = [Math.min(...rows), Math.max(...rows)];
    const reach = (1.5 + 1.5 * size) * cell;
    const [x, y] = corner(this.#geometry, 0, top);
    const box: Box = [x, y - reach, columns * cell, reach + (top - bottom + 1) * cell];
    // Multiples of these, less their whole part, scatter evenly.
    const sparks = Array.from({ length: 10 * size }, (_, index) =>
      [0.819, 0.671, 0.55].map((step) => ((index + 1) * step) % 1),
    );
    this.#add(260 + 50 * size, [box], ([, , width, height], left) => {
      const side = cell * (0.12 + 0.25 * left);
      for (const [across = 0, depth = 0, speed = 0] of sparks) {
        const risen = reach * (0.25 + 0.75 * speed) * (1 - left * left);
        const from = y + depth * (height - reach - side);
        const spark: Box = [x + 1 + across * (width - side - 2), from - risen, side, side];
        this.#fill(SPARKS[tone], Math.min(1, 2 * left), spark);
      }
    });
  }

  #fill(style: string | CanvasGradient, strength: number, box: Box): void {
    this.#pen.fillStyle = style;
    this.#pen.globalAlpha = strength;
    this.#pen.fillRect(...box);
  }

  #add(duration: number, boxes: Box[], draw: Glow['draw']): void {
    const start = performance.now();
    if (this.#glows.push({ start, duration, boxes, draw }) === 1)
      requestAnimationFrame(() => this.#frame());
  }

  #frame(): void {
    const now = performance.now();
    for (const box of this.#glows.flatMap((glow) => glow.boxes)) this.#pen.clearRect(...box);
    this.#glows = this.#glows.filter(({ start, duration }) => now - start < duration);
    for (const { start, duration, boxes, draw } of this.#glows) {
      for (const box of boxes) draw(box, 1 - (now - start) / duration);
    }
    if (this.#glows.length > 0) requestAnimationFrame(() => this.#frame());
  }
}
