import { readGrid } from '@arcade/engine/grid';
import { readOption } from '@arcade/engine/options';
import type { Point } from '@arcade/engine/rules';
import { cellsOf, toForm } from './shapes';
import type { DrawnPiece } from './types';

const MAX_PIECES = 64;
export const MAX_CELLS = 16;
const MAX_STEPS = 200;

/** Throws the message unless the condition holds. */
export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

/** Letters as people type them, as capitals with nothing between. */
export function readLetters(text: unknown, limit: number): string {
  demand(typeof text === 'string', 'expected a text of letters');
  const tooLong = `the limit is ${limit} letters`;
  // Room for any sane spacing. Past it, refuse before doing work on each character.
  demand(text.length <= limit * 100, tooLong);
  const letters = text
    .normalize('NFKC')
    .replace(/[\s,\u200b]/g, '')
    .toUpperCase();
  demand(letters.length <= limit, tooLong);
  return letters;
}

/** Where the pen is at first and after each step. */
function walk(path: unknown): Point[] {
  const cells = [{ x: 0, y: 0 }];
  for (const letter of readLetters(path, MAX_STEPS)) {
    const way = 'NESW'.indexOf(letter);
    demand(way >= 0, `unknown letter "${letter}" at step ${cells.length}; expected N, E, S or W`);
    const { x, y } = cells.at(-1)!;
    cells.push({ x: x + [0, 1, 0, -1][way], y: y + [-1, 0, 1, 0][way] });
  }
  return cells;
}

/** The cell nearest to the centre of mass. */
function middleOf(cells: Point[]): Point {
  const spread = (from: Point): number =>
    cells.reduce(
      (sum, { x, y }) => sum + (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y),
      0,
    );
  return cells.reduce((best, cell) => (spread(cell) < spread(best) ? cell : best));
}

function readPiece(piece: unknown): DrawnPiece {
  const written = typeof piece === 'string' || Array.isArray(piece) ? { rows: piece } : piece;
  const { id = '', rows, path, pivot, ...rest }: Record<string, unknown> = Object(written);
  demand(
    (rows === undefined) !== (path === undefined) && !Object.keys(rest).length,
    'expected rows of text, { rows, pivot, id } or { path, pivot, id }',
  );
  demand(typeof id === 'string' && /^[\p{L}\d]?$/u.test(id), 'an id is one letter or digit');
  const letters = `#${id.toUpperCase()}${id.toLowerCase()}`;
  const drawn =
    path === undefined
      ? cellsOf(readGrid(rows, { letters, maxColumns: MAX_CELLS, maxRows: MAX_CELLS }))
      : walk(path);

  const { left, right, top, bottom } = toForm(drawn);
  const grid = Array.from({ length: bottom - top + 1 }, () => Array(right - left + 1).fill('.'));
  for (const { x, y } of drawn) grid[y - top][x - left] = '#';
  const trimmed = grid.map((row) => row.join(''));
  const cells = cellsOf(trimmed);
  demand(cells.length, 'it has no cells');
  demand(cells.length <= MAX_CELLS, `the limit is ${MAX_CELLS} cells`);

  if (pivot === undefined) return { id, rows: trimmed, pivot: cells.indexOf(middleOf(cells)) };
  const centre = drawn[readOption('pivot', { default: 0, min: 0, max: drawn.length - 1 }, pivot)];
  const index = cells.findIndex(({ x, y }) => x + left === centre.x && y + top === centre.y);
  return { id, rows: trimmed, pivot: index };
}

/** Reads the `pieces` option, and gives each piece without an id the first free capital. */
export function readPieces(list: unknown): DrawnPiece[] {
  demand(Array.isArray(list) && list.length, 'expected a list of one piece or more');
  demand(list.length <= MAX_PIECES, `the limit is ${MAX_PIECES} pieces`);
  const pieces = Array.from(list, (piece, index) => {
    try {
      return readPiece(piece);
    } catch (cause) {
      throw new Error(`piece ${index + 1}: ${(cause as Error).message}`, { cause });
    }
  });

  const taken = pieces.map(({ id }) => id.toUpperCase());
  let code = 0;
  pieces.forEach((piece, index) => {
    demand(!piece.id || taken.indexOf(taken[index]) === index, `two have the id ${piece.id}`);
    while (!piece.id) {
      const letter = String.fromCharCode(code++);
      if (/\p{Lu}/u.test(letter) && !taken.includes(letter)) piece.id = letter;
    }
  });
  return pieces;
}
