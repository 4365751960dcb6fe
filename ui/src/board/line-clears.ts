// The sweep over cleared rows. It is drawn over a game that has already gone on.

import { prefersReducedMotion } from 'svelte/motion';
import { corner, type Geometry } from './geometry';

const DURATION_MS = 220;

export class LineClears {
  readonly #pen: CanvasRenderingContext2D;
  readonly #geometry: Geometry;
  #sweeps: { row: number; start: number }[] = [];

  constructor(pen: CanvasRenderingContext2D, geometry: Geometry) {
    this.#pen = pen;
    this.#geometry = geometry;
  }

  add(rows: number[]): void {
    const wasIdle = this.#sweeps.length === 0;
    this.#sweeps.push(...rows.map((row) => ({ row, start: performance.now() })));
    if (wasIdle && rows.length > 0) this.#frame();
  }

  #frame(): void {
    const { cell, columns } = this.#geometry;
    const now = performance.now();
    for (const { row } of this.#sweeps) {
      this.#pen.clearRect(...corner(this.#geometry, 0, row), columns * cell, cell);
    }
    this.#sweeps = this.#sweeps.filter(({ start }) => now - start < DURATION_MS);
    for (const { row, start } of this.#sweeps) this.#drawRow(row, (now - start) / DURATION_MS);
    if (this.#sweeps.length > 0) requestAnimationFrame(() => this.#frame());
  }

  /** A band of light that closes to a line at once and then fades, so the stack stays readable. */
  #drawRow(row: number, progress: number): void {
    const { cell, columns } = this.#geometry;
    const left = 1 - progress;
    const thickness = cell * (prefersReducedMotion.current ? 0.1 : 0.06 + 0.94 * left ** 3);
    const [x, y] = corner(this.#geometry, 0, row);
    this.#pen.fillStyle = `rgba(255, 244, 232, ${0.8 * left})`;
    this.#pen.fillRect(x, y + (cell - thickness) / 2, columns * cell, thickness);
  }
}
