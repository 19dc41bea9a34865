import type { Form, Shape } from './shapes';

/** Rows above the visible field: room for the tallest piece to spawn and turn. */
export const HIDDEN_ROWS = 32;
/** In `cells`, what is not part of a piece. A piece's cell is its shape's index plus 1. */
export const JUNK = 255;

/** The locked cells. */
export interface Field {
  columns: number;
  rows: number;
  /** Row by row, the hidden ones first; 0 for empty. */
  cells: Uint8Array;
  /** How many cells of each of those rows are filled. */
  counts: Uint8Array;
}

/** A shape at a place on the field. */
export interface Piece {
  shape: Shape;
  rotation: number;
  x: number;
  y: number;
}

export const formOf = (piece: Piece): Form => piece.shape.forms[piece.rotation];

export const cellAt = (field: Field, x: number, y: number): number =>
  field.cells[(y + HIDDEN_ROWS) * field.columns + x];

/** Whether a cell is filled or out of bounds. */
export const isBlocked = (field: Field, x: number, y: number): boolean =>
  x < 0 || x >= field.columns || y < -HIDDEN_ROWS || y >= field.rows || cellAt(field, x, y) > 0;

export function fill(field: Field, x: number, y: number, value: number): void {
  field.cells[(y + HIDDEN_ROWS) * field.columns + x] = value;
  field.counts[y + HIDDEN_ROWS]++;
}

/** Whether the piece would be free after this move, in this form. */
export function fits(
  field: Field,
  piece: Piece,
  dx: number,
  dy: number,
  form = formOf(piece),
): boolean {
  for (const { x, y } of form.cells)
    if (isBlocked(field, piece.x + dx + x, piece.y + dy + y)) return false;
  return true;
}

/** How many rows the piece can fall. */
export function dropDistance(field: Field, piece: Piece): number {
  const form = formOf(piece);
  let rows = 0;
  // Empty rows need no test of each cell.
  for (let y = piece.y + form.top + HIDDEN_ROWS; field.counts[y] === 0; y++)
    rows = y - HIDDEN_ROWS - piece.y - form.bottom;
  rows = Math.max(rows, 0);
  while (fits(field, piece, 0, rows + 1, form)) rows++;
  return rows;
}

/** Where a shape starts: centred, rounded left, and just above the field. */
export const spawned = (field: Field, shape: Shape): Piece => ({
  shape,
  rotation: 0,
  x: (field.columns - shape.width) >> 1,
  y: -shape.height,
});

const SIDEWAYS_KICKS = [0, 0, 1, 0, 2, 0];

/** Turns the piece clockwise (1) or back (-1). Returns which kick fitted, from 0, or -1 for none. */
export function turn(field: Field, piece: Piece, way: number): number {
  const { forms, kicks } = piece.shape;
  const { left, right } = formOf(piece);
  const to = (piece.rotation + way + forms.length) % forms.length;
  // A turn back undoes the kicks of the clockwise turn from where it ends.
  const tries = kicks ? kicks[way > 0 ? piece.rotation : to] : SIDEWAYS_KICKS;
  const sign = kicks ? way : 2 * piece.x + left + right < field.columns ? 1 : -1;
  for (let i = 0; i < tries.length; i += 2) {
    const dx = (tries[i] * sign) | 0;
    const dy = (tries[i + 1] * sign) | 0;
    if (fits(field, piece, dx, dy, forms[to])) {
      piece.x += dx;
      piece.y += dy;
      piece.rotation = to;
      return i / 2;
    }
  }
  return -1;
}

/** Locks the piece in and removes every full row. Returns their y, top first. */
export function place(field: Field, piece: Piece): number[] {
  const { cells, counts, columns } = field;
  for (const { x, y } of formOf(piece).cells)
    fill(field, piece.x + x, piece.y + y, piece.shape.index + 1);
  const cleared: number[] = [];
  for (let row; (row = counts.indexOf(columns)) >= 0;) {
    cells.copyWithin(columns, 0, row * columns).fill(0, 0, columns);
    counts.copyWithin(1, 0, row)[0] = 0;
    cleared.push(row - HIDDEN_ROWS);
  }
  return cleared;
}
