// Drawing the three still layers of a board: grid, stack and falling piece.

import type { Figure } from '../bindings';
import type { Letter, WellColours } from './colours';
import { corner, type Geometry, ROWS_ABOVE } from './geometry';
import { type Look, tile } from './tiles.svelte';

type Pen = CanvasRenderingContext2D;

export function drawGrid(
  pen: Pen,
  geometry: Geometry,
  colours: WellColours,
  inDanger: boolean,
): void {
  const { columns, rows, cell, wall, width, height } = geometry;
  const top = ROWS_ABOVE * cell;
  pen.clearRect(0, 0, width, height);
  pen.fillStyle = colours.sky;
  pen.fillRect(0, 0, width, top);
  pen.fillStyle = colours.wall;
  pen.fillRect(0, top, width, height - top);
  pen.fillStyle = inDanger ? colours.danger : colours.well;
  pen.fillRect(wall, top, columns * cell, rows * cell);
  pen.fillStyle = colours.grid;
  for (let x = 1; x < columns; x += 1) pen.fillRect(wall + x * cell, top, 1, rows * cell);
  for (let y = 0; y < rows; y += 1) pen.fillRect(wall, top + y * cell, columns * cell, 1);
}

/** `stack` is rows of letters, the last on the floor. */
export function drawStack(pen: Pen, geometry: Geometry, stack: string[]): void {
  pen.clearRect(0, 0, geometry.width, geometry.height);
  stack.forEach((letters, index) => {
    [...letters].forEach((letter, column) => {
      if (letter === '.') return;
      const [x, y] = corner(geometry, column, stack.length - 1 - index);
      pen.drawImage(tile(letter as Letter, 'locked', geometry.cell), x, y);
    });
  });
}

export function drawFigure(pen: Pen, geometry: Geometry, figure: Figure, look: Look): void {
  for (const [column, row] of figure.cells) {
    pen.drawImage(tile(figure.shape, look, geometry.cell), ...corner(geometry, column, row));
  }
}

/** Erases only the figure's cells, so the web view repaints little for a move. */
export function eraseFigure(pen: Pen, geometry: Geometry, figure: Figure): void {
  for (const [column, row] of figure.cells) {
    pen.clearRect(...corner(geometry, column, row), geometry.cell, geometry.cell);
  }
}
