import { readGrid } from '@arcade/engine/grid';
import { invalid, readOption, type OptionSpecs } from '@arcade/engine/options';
import type { Rules } from '@arcade/engine/rules';
import { HIDDEN_ROWS } from './field';
import { demand, MAX_CELLS, readLetters, readPieces } from './own-pieces';
import { findShape, outline, shapesOf, toForm } from './shapes';
import type { Cell, TetrisOptions, TetrisTypes } from './types';

const MAX_COLUMNS = 40;
const MAX_ROWS = 100;
const MAX_QUEUE = 1000;

/** Any letter passes here: which ones are known depends on `pieces`, so `check` judges them. */
function readBoard(grid: unknown): string[] | null {
  const letters = String(grid).normalize('NFKC');
  const rows = readGrid(grid, { letters, maxColumns: MAX_COLUMNS, maxRows: MAX_ROWS });
  return rows.length ? rows.map((row) => row.toUpperCase()) : null;
}

function readStartPiece(value: unknown): TetrisOptions['startPiece'] {
  const { rotation, cells } = Object(value);
  demand(
    [0, 1, 2, 3].includes(rotation) &&
      Array.isArray(cells) &&
      cells.length <= MAX_CELLS &&
      [...cells].every(
        (cell) => Array.isArray(cell) && cell.length === 2 && [...cell].every(Number.isInteger),
      ),
    `expected a rotation from 0 to 3, and up to ${MAX_CELLS} cells as [x, y]`,
  );
  const copy = cells.map(([x, y]): Cell => [x, y]);
  return { rotation, cells: copy.sort((a, b) => a[1] - b[1] || a[0] - b[0]) };
}

export const options: OptionSpecs<TetrisOptions> = {
  columns: { default: 10, min: 4, max: MAX_COLUMNS },
  rows: { default: 20, min: 4, max: MAX_ROWS },
  lineGoal: { default: 150, min: 1, max: 1e6, nullable: true },
  race: { default: false },
  startLevel: { default: 1, min: 1, max: 20 },
  linesPerLevel: { default: 10, min: 1, max: 1000, nullable: true },
  startRows: { default: 0, min: 0, max: MAX_ROWS },
  rotation: { default: 'srs', oneOf: ['srs', 'classic'] },
  randomizer: { default: 'bag', oneOf: ['bag', 'uniform'] },
  gravity: { default: 'level', oneOf: ['level', 'time'] },
  scoring: { default: 'modern', oneOf: ['modern', 'classic'] },
  hold: { default: true },
  hardDrop: { default: true },
  softDropFactor: { default: 20, min: 1, max: 6000, nullable: true },
  lockDelayTicks: { default: 30, min: 1, max: 600, nullable: true },
  dasTicks: { default: 10, min: 1, max: 60 },
  arrTicks: { default: 2, min: 0, max: 60 },
  pieces: { default: null, parse: readPieces },
  board: { default: null, parse: readBoard },
  queue: { default: null, parse: (text) => readLetters(text, MAX_QUEUE) || null },
  startPiece: { default: null, parse: readStartPiece },
};

export const presets: Rules<TetrisTypes>['presets'] = {
  marathon: {},
  sprint: { lineGoal: 40, linesPerLevel: null, race: true },
  ultra: { lineGoal: null, linesPerLevel: null, timeLimitSeconds: 120 },
  classic: {
    rows: 18,
    lineGoal: null,
    linesPerLevel: null,
    rotation: 'classic',
    randomizer: 'uniform',
    gravity: 'time',
    scoring: 'classic',
    hold: false,
    hardDrop: false,
    softDropFactor: null,
    lockDelayTicks: null,
  },
};

/** A race needs a finish line. */
export const isRace = ({ race, lineGoal }: TetrisOptions): boolean => race && lineGoal !== null;

/** Throws if options that are each allowed do not fit together. */
export function check(values: TetrisOptions): void {
  const { columns, rows, startRows, board, queue, startPiece } = values;
  const shapes = shapesOf(values);
  const refuse = (name: keyof TetrisOptions, reason: string): Error =>
    invalid(name, values[name], reason);
  const ids = (): string => shapes.map(({ id }) => id.toUpperCase()).join('');
  /** The y just under the board. */
  const floor = rows - startRows;

  for (const { id, width, height } of shapes)
    if (width > columns || height > rows)
      throw refuse('pieces', `${id} does not fit in ${columns} columns by ${rows} rows`);
  if (floor < 1) throw refuse('startRows', `expected fewer than rows, which is ${rows}`);
  if (board) {
    if (board[0].length > columns || board.length > floor)
      throw refuse('board', `columns, rows and startRows leave ${columns} by ${floor} for it`);
    const format = { letters: `#${ids()}`, maxColumns: columns, maxRows: rows };
    readOption('board', { default: board, parse: (grid) => readGrid(grid, format) }, board);
  }
  for (const letter of queue ?? '')
    if (!findShape(shapes, letter))
      throw refuse('queue', `unknown piece "${letter}"; expected one of ${ids()}`);

  if (!startPiece) return;
  if (!queue) throw refuse('startPiece', 'it needs a queue, whose first piece it places');
  const { rotation } = startPiece;
  const form = findShape(shapes, queue[0])!.forms[rotation];
  const cells = startPiece.cells.map(([x, y]) => ({ x, y }));
  if (!form || outline(form) !== outline(toForm(cells)))
    throw refuse('startPiece', `these are not the cells of ${queue[0]} in rotation ${rotation}`);
  for (const { x, y } of cells) {
    const inside = x >= 0 && x < columns && y >= -HIDDEN_ROWS && y < floor;
    if (!inside || (board?.at(y - floor)?.[x] ?? '.') !== '.')
      throw refuse('startPiece', `[${x}, ${y}] is off the field, or taken by board or startRows`);
  }
}
