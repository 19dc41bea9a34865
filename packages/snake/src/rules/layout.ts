import { invalid } from '@arcade/engine/options';
import {
  adjacent,
  contentOf,
  distance,
  DOWN,
  EMPTY,
  LEFT,
  NONE,
  PORTAL,
  RIGHT,
  SHUT,
  SNAKE,
  standsClear,
  UP,
  WALL,
  type Board,
} from './board';
import { boardSize } from './options';
import type { SnakeOptions } from './types';

export const START_LENGTH = 3;
/** Among walls, the snake starts with this many open cells ahead if it can. */
const RUNWAY = 5;

/** A board before play. */
interface Layout {
  board: Board;
  /** Tail first. */
  body: number[];
  heading: number;
}

/** Turns the ground that is connected to `first` from one content to another. Returns its area. */
function flood(board: Board, first: number, from: number, to: number): number {
  const { grid, columns } = board;
  const seeds = [first];
  let area = 0;
  // A stretch of a row at a time: cell by cell, the largest map would hold up a frame or two.
  while (seeds.length) {
    let left = seeds.pop()!;
    if (grid[left] !== from) continue;
    let right = left;
    const rowStart = left - (left % columns);
    while (left > rowStart && grid[left - 1] === from) left--;
    while (right < rowStart + columns - 1 && grid[right + 1] === from) right++;
    grid.fill(to, left, right + 1);
    area += right - left + 1;
    if (board.wrap) seeds.push(adjacent(board, left, LEFT), adjacent(board, right, RIGHT));
    for (const direction of [UP, DOWN]) {
      const start = adjacent(board, left, direction);
      if (start === NONE) continue;
      for (let cell = start; cell <= start + right - left; cell++)
        if (grid[cell] === from && (cell === start || grid[cell - 1] !== from)) seeds.push(cell);
    }
  }
  return area;
}

/** Raises the map's walls, and shuts all ground but the largest connected part. */
function buildWalls(board: Board, map: readonly string[]): void {
  const { grid, columns, walls } = board;
  map.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === '#') walls.push(y * columns + x);
  });
  for (const cell of walls) grid[cell] = WALL;
  let largest = NONE;
  let most = 0;
  for (let cell = 0; (cell = grid.indexOf(EMPTY, cell)) >= 0;) {
    const area = flood(board, cell, EMPTY, SHUT);
    if (area > most) [largest, most] = [cell, area];
  }
  if (most) flood(board, largest, SHUT, EMPTY);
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
function findStart(board: Board, { start, walls }: SnakeOptions): [number, number] {
  const { columns, rows } = board;
  const [x, y, usual] =
    start === 'side'
      ? [Math.max((columns >> 2) - 2, 0), rows >> 1, RIGHT]
      : [Math.min((columns >> 1) + 2, columns - 1), Math.floor((rows * 2) / 5), LEFT];
  const target = y * columns + x;
  if (!board.walls.length) return [target, usual];
  for (let ahead = RUNWAY; ahead; ahead--)
    // Either way along a row, then along a column.
    for (const heading of [usual, usual ^ 2, UP, DOWN]) {
      const steps = START_LENGTH - 1 + ahead;
      const tail = nearest(board, target, (cell) => isOpenFor(board, cell, heading, steps));
      if (tail !== NONE) return [tail, heading];
    }
  throw invalid('walls', walls, 'the largest area needs 4 open cells in a line for the start');
}

/** Lays out the walls, the snake and the portals. Throws if there is no room for one of them. */
export function layOut(options: SnakeOptions): Layout {
  const [columns, rows] = boardSize(options);
  const grid = new Uint8Array(columns * rows);
  const board: Board = { columns, rows, wrap: options.wrap, grid, walls: [], portals: [] };
  if (options.walls) buildWalls(board, options.walls);

  // The snake starts in one piece, never across an edge.
  const [tail, heading] = findStart({ ...board, wrap: false }, options);
  const body = [tail];
  while (body.length < START_LENGTH) body.push(adjacent(board, body.at(-1)!, heading));
  for (const cell of body) grid[cell] = SNAKE;

  if (options.portals) {
    const inset = (rows >> 2) * columns + (columns >> 2);
    for (const target of [inset, grid.length - 1 - inset]) {
      const cell = nearest(board, target, (place) => standsClear(board, place));
      if (cell === NONE)
        throw invalid('portals', true, 'these columns, rows and walls leave no room for them');
      grid[cell] = PORTAL;
      board.portals.push(cell);
    }
  }
  return { board, body, heading };
}
