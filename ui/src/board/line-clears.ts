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

  /** Each cell shrinks away, those in the middle first. */
  #drawRow(row: number, progress: number): void {
    const { cell, columns } = this.#geometry;
    this.#pen.fillStyle = `rgba(236, 238, 242, ${0.75 * (1 - progress ** 2)})`;
    for (let column = 0; column < columns; column += 1) {
      const fromMiddle = Math.abs((column + 0.5) / columns - 0.5);
      const gone = prefersReducedMotion.current ? 0 : progress * 1.5 - fromMiddle;
      const inset = (cell / 2) * Math.min(1, Math.max(0.06, gone));
      const [x, y] = corner(this.#geometry, column, row);
      this.#pen.fillRect(x + inset, y + inset, cell - 2 * inset, cell - 2 * inset);
    }
  }
}
