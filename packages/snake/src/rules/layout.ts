import {
  adjacent,
  contentOf,
  distance,
  EMPTY,
  LEFT,
  NONE,
  PORTAL,
  RIGHT,
  SHUT,
  SNAKE,
  standsClear,
  WALL,
  type Board,
} from './board';
import { boardSize } from './options';
import type { SnakeOptions } from './types';

export const START_LENGTH = 3;
/** Among walls, the snake starts with this many open cells ahead if it can. */
const RUNWAY = 5;

/** A board before play. */
export interface Layout {
  board: Board;
  /** Tail first. */
  body: number[];
  heading: number;
}

/** Raises the map's walls, and shuts all ground but the largest connected part. */
function buildWalls(board: Board, map: readonly string[]): void {
  const { grid } = board;
  grid.fill(SHUT);
  map.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === '#') grid[y * board.columns + x] = WALL;
  });
  const seen = grid.slice();
  let largest: number[] = [];
  grid.forEach((content, first) => {
    if (content === WALL) board.walls.push(first);
    if (seen[first] !== SHUT) return;
    seen[first] = EMPTY;
    const part = [first];
    for (const cell of part)
      for (let direction = 0; direction < 4; direction++) {
        const next = adjacent(board, cell, direction);
        if (seen[next] !== SHUT) continue;
        seen[next] = EMPTY;
        part.push(next);
      }
    if (part.length > largest.length) largest = part;
  });
  for (const cell of largest) grid[cell] = EMPTY;
}

/** The empty cell nearest to `target` that passes the test, or NONE. */
function nearest(board: Board, target: number, test: (cell: number) => boolean): number {
  let best = NONE;
  let least = Infinity;
  for (let i = 0; i < board.grid.length && least; i++) {
    const cell = (target + i) % board.grid.length;
    if (board.grid[cell] === EMPTY && distance(board, cell, target) < least && test(cell)) {
      best = cell;
      least = distance(board, cell, target);
    }
  }
  return best;
}

function isOpenFor(board: Board, cell: number, direction: number, steps: number): boolean {
  for (; steps; steps--) {
    cell = adjacent(board, cell, direction);
    if (contentOf(board, cell) !== EMPTY) return false;
  }
  return true;
}

/** The tail's cell and the heading: the usual ones, or the nearest that the walls leave room for. */
function findStart(board: Board, start: SnakeOptions['start']): [number, number] {
  const { columns, rows } = board;
  const [x, y, usual] =
    start === 'side'
      ? [Math.max((columns >> 2) - 2, 0), rows >> 1, RIGHT]
      : [Math.min((columns >> 1) + 2, columns - 1), Math.floor((rows * 2) / 5), LEFT];
  const target = y * columns + x;
  if (!board.walls.length) return [target, usual];
  for (let ahead = RUNWAY; ahead; ahead--)
    // Either way along a row, then along a column.
    for (const heading of [usual, usual ^ 2, 0, 2]) {
      const steps = START_LENGTH - 1 + ahead;
      const tail = nearest(board, target, (cell) => isOpenFor(board, cell, heading, steps));
      if (tail !== NONE) return [tail, heading];
    }
  throw new Error('Invalid walls: the snake needs 4 open cells in a line to start on');
}

/** Lays out the walls, the snake and the portals. Throws if there is no room for one of them. */
export function layOut(options: SnakeOptions): Layout {
  const [columns, rows] = boardSize(options);
  const grid = new Uint8Array(columns * rows);
  const board: Board = { columns, rows, wrap: options.wrap, grid, walls: [], portals: [] };
  if (options.walls.length) buildWalls(board, options.walls);

  // The snake starts in one piece, never across an edge.
  const [tail, heading] = findStart({ ...board, wrap: false }, options.start);
  const body = [tail];
  while (body.length < START_LENGTH) body.push(adjacent(board, body.at(-1)!, heading));
  for (const cell of body) grid[cell] = SNAKE;

  if (options.portals) {
    const inset = (rows >> 2) * columns + (columns >> 2);
    for (const target of [inset, grid.length - 1 - inset]) {
      const cell = nearest(board, target, (place) => standsClear(board, place));
      if (cell === NONE)
        throw new Error('Invalid portals: these columns, rows and walls leave no room for them');
      grid[cell] = PORTAL;
      board.portals.push(cell);
    }
  }
  return { board, body, heading };
}
