// What a cell holds. The head may enter anything below SNAKE, and nothing above it ever moves.
export const EMPTY = 0;
export const APPLE = 1;
export const BONUS = 2;
export const POISON = 3;
export const SNAKE = 4;
export const WALL = 5;
export const PORTAL = 6;
/** Open ground that walls cut off from the snake. */
export const SHUT = 7;

/** No cell: past the edge, or nowhere. */
export const NONE = -1;

// A direction is an index into these. They run clockwise, so `direction ^ 2` is the opposite one.
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export const DX = [0, 1, 0, -1];
export const DY = [-1, 0, 1, 0];
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

/** The ground. A cell is the number `y * columns + x`. */
export interface Board {
  columns: number;
  rows: number;
  wrap: boolean;
  grid: Uint8Array;
  walls: number[];
  /** Two cells, or none. */
  portals: number[];
}

/** A cell as `[x, y]`. */
export function locate({ columns }: Board, cell: number): [number, number] {
  return [cell % columns, Math.floor(cell / columns)];
}

/** The steps between two cells if nothing were in the way and nothing led round. */
export function distance({ columns }: Board, a: number, b: number): number {
  return (
    Math.abs((a % columns) - (b % columns)) +
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns))
  );
}

/** The cell beside this one, or NONE past an edge that does not wrap. */
export function adjacent({ columns, rows, wrap }: Board, cell: number, direction: number): number {
  const x = (cell % columns) + DX[direction];
  const y = Math.floor(cell / columns) + DY[direction];
  if (x >= 0 && x < columns && y >= 0 && y < rows) return y * columns + x;
  return wrap ? ((y + rows) % rows) * columns + ((x + columns) % columns) : NONE;
}

/** Where one step leads, through a portal if there is one. */
export function destination(board: Board, cell: number, direction: number): number {
  const next = adjacent(board, cell, direction);
  if (contentOf(board, next) !== PORTAL) return next;
  return adjacent(board, board.portals[0] + board.portals[1] - next, direction);
}

/** What a cell holds. Past the edge is all wall. */
export function contentOf(board: Board, cell: number): number {
  return cell === NONE ? WALL : board.grid[cell];
}

/**
 * Whether the eight cells around this one are all ground. Something solid in such a place can be
 * walked round, so it shuts nothing off and makes no dead end.
 */
export function standsClear(board: Board, cell: number): boolean {
  for (let direction = 0; direction < 4; direction++) {
    const side = adjacent(board, cell, direction);
    if (contentOf(board, side) > SNAKE) return false;
    if (contentOf(board, adjacent(board, side, (direction + 1) % 4)) > SNAKE) return false;
  }
  return true;
}
