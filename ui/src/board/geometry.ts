// How large a board is drawn. Sizes here are device pixels unless they say otherwise.

/** The rows drawn above the field, where pieces spawn. */
export const ROWS_ABOVE = 3;
/** A small board is drawn as if it had this many rows, or its cells would be comically large. */
const FEWEST_ROWS = 15;

export interface BoardSize {
  width: number;
  height: number;
}

export interface Geometry {
  columns: number;
  /** The field's rows, without those above it. */
  rows: number;
  cell: number;
  /** The thickness of the walls and the floor. */
  wall: number;
  width: number;
  height: number;
}

/** The largest board with whole-pixel cells that fits `room`, given in CSS pixels. */
export function fitBoard(board: BoardSize, room: BoardSize, pixelRatio: number): Geometry {
  const wall = Math.round(2 * pixelRatio);
  const drawnRows = board.height + ROWS_ABOVE;
  const across = (room.width * pixelRatio - 2 * wall) / board.width;
  const down = (room.height * pixelRatio - wall) / Math.max(drawnRows, FEWEST_ROWS);
  const cell = Math.max(1, Math.floor(Math.min(across, down)));
  return {
    columns: board.width,
    rows: board.height,
    cell,
    wall,
    width: board.width * cell + 2 * wall,
    height: drawnRows * cell + wall,
  };
}

/** The top left corner of a cell, whose row 0 is on the floor. */
export function corner(geometry: Geometry, column: number, row: number): [number, number] {
  const { cell, wall, rows } = geometry;
  return [wall + column * cell, (rows + ROWS_ABOVE - 1 - row) * cell];
}
