// Drawing the three still layers of a board: grid, stack and falling piece.

import type { Letter, WellColours } from './colours';
import { corner, type Geometry, ROWS_ABOVE } from './geometry';
import { type Look, tile } from './tiles.svelte';

type Pen = CanvasRenderingContext2D;

interface Figure {
  shape: Letter;
  cells: [column: number, row: number][];
}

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

/** Draws the cells in which `stack` differs from `drawn`. Both are rows of letters, the last on the floor. */
export function redrawStack(
  pen: Pen,
  geometry: Geometry,
  drawn: string[],
  stack: string[],
  level?: number,
): void {
  for (let row = 0; row < Math.max(drawn.length, stack.length); row += 1) {
    const [before, after] = [drawn.at(-1 - row), stack.at(-1 - row)];
    for (let column = 0; before !== after && column < geometry.columns; column += 1) {
      const [old, letter] = [before?.[column] ?? '.', after?.[column] ?? '.'];
      if (old === letter) continue;
      const [x, y] = corner(geometry, column, row);
      if (old !== '.') pen.clearRect(x, y, geometry.cell, geometry.cell);
      if (letter !== '.')
        pen.drawImage(tile(letter as Letter, 'locked', geometry.cell, level), x, y);
    }
  }
}

export function drawFigure(
  pen: Pen,
  geometry: Geometry,
  figure: Figure,
  look: Look,
  level?: number,
): void {
  for (const [column, row] of figure.cells) {
    pen.drawImage(tile(figure.shape, look, geometry.cell, level), ...corner(geometry, column, row));
  }
}

/** Erases only the figure's cells, so the web view repaints little for a move. */
export function eraseFigure(pen: Pen, geometry: Geometry, figure: Figure): void {
  for (const [column, row] of figure.cells) {
    pen.clearRect(...corner(geometry, column, row), geometry.cell, geometry.cell);
  }
}
