import { readGrid } from 'react-pocket-arcade/headless';

/** Rows of equal length, with a letter for each brick. */
export type Level = readonly string[];
export type Cell = readonly [column: number, row: number];

/** Each letter of a level, and its name. */
export const BRICKS: Record<string, string> = {
  R: 'Red',
  Y: 'Yellow',
  G: 'Green',
  T: 'Teal',
  B: 'Blue',
  V: 'Violet',
  P: 'Pink',
  '#': 'Colour of its row',
  2: 'Two hits',
  3: 'Three hits',
  4: 'Four hits',
  5: 'Five hits',
  '*': 'Explosive',
  '=': 'Unbreakable',
  '.': 'Empty',
};

/** As many bricks as the field holds at their usual size. A pasted level can be larger. */
const COLUMNS = 13;
const ROWS = 12;
const FORMAT = {
  letters: Object.keys(BRICKS).join('').replace('.', ''),
  maxColumns: 60,
  maxRows: 40,
};

/** Reads a level's text and centres it on the sheet, as the game does. Throws if it is not a level. */
export function readLevel(text: string): Level {
  const rows = readGrid(text.toUpperCase().replaceAll('1', '#'), FORMAT);
  const width = rows[0]?.length ?? COLUMNS;
  const margin = '.'.repeat(Math.floor(Math.max(COLUMNS - width, 0) / 2));
  return Array.from(
    { length: Math.max(rows.length, ROWS) },
    (_, row) => margin + (rows[row] ?? '.'.repeat(width)) + margin,
  );
}

/** A level as text for the `levels` prop, without the empty rows under it. */
export const writeLevel = (level: Level): string => level.join('\n').replace(/(\n\.+)+$/, '');

/** Paints a straight line of cells, so that a quick drag leaves no gaps. */
export function paint(level: Level, from: Cell, to: Cell, letter: string, mirror: boolean): Level {
  const rows = level.map((row) => [...row]);
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  for (let step = 0; step <= steps; step++) {
    const [x, y] = from.map((start, axis) =>
      Math.round(start + ((to[axis] - start) * step) / steps),
    );
    rows[y][x] = letter;
    if (mirror) rows[y][rows[y].length - 1 - x] = letter;
  }
  return rows.map((row) => row.join(''));
}
