import type { Point } from '@arcade/engine/rules';
import type { DrawnPiece, TetrisOptions } from './types';

/** One orientation: its cells in reading order, and their inclusive bounds. */
export interface Form {
  cells: Point[];
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** For each rotation, the x, y pairs that a clockwise turn from it tries, with y down. */
type Kicks = readonly (readonly number[])[];

/** A kind of piece. */
export interface Shape {
  id: string;
  /** Its place in the set, which picks its colour. */
  index: number;
  /** Each orientation, clockwise from the one that it spawns in. */
  forms: Form[];
  /** The box that is centred above the field when it spawns. */
  width: number;
  height: number;
  /** With none, it kicks sideways. */
  kicks: Kicks | null;
}

// In the order of the theme's block colours.
const IDS = 'OSZLTJI';
const SRS_BOXES = '##/## .##/##. ##./.## ..#/### .#./### #../### ..../####';
const CLASSIC_BOXES =
  '##/## #../##./.#. ..#/.##/.#. #../#../##. ###/.#./... ..#/..#/.## .#../.#../.#../.#..';

const KICKS: Kicks = [
  [0, 0, -1, 0, -1, -1, 0, 2, -1, 2],
  [0, 0, 1, 0, 1, 1, 0, -2, 1, -2],
  [0, 0, 1, 0, 1, -1, 0, 2, 1, 2],
  [0, 0, -1, 0, -1, 1, 0, -2, -1, -2],
];
const I_KICKS: Kicks = [
  [0, 0, -2, 0, 1, 0, -2, 1, 1, -2],
  [0, 0, -1, 0, 2, 0, -1, -2, 2, 1],
  [0, 0, 2, 0, -1, 0, 2, -1, -1, 2],
  [0, 0, 1, 0, -2, 0, 1, 2, -2, -1],
];

/** The filled cells of rows of text, in reading order. */
export const cellsOf = (rows: readonly string[]): Point[] =>
  rows.flatMap((row, y) => [...row].flatMap((letter, x) => (letter === '.' ? [] : { x, y })));

export function toForm(cells: readonly Point[]): Form {
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  return {
    cells: [...cells].sort((a, b) => a.y - b.y || a.x - b.x),
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

/** A text that two forms share if one is the other moved. */
export const outline = ({ cells, left, top }: Form): string =>
  cells.map(({ x, y }) => [x - left, y - top]).join();

/** The four quarter turns about a centre, which may lie where cells meet. */
function turnsOf(cells: Point[], centre: Point): Form[] {
  return [0, 1, 2, 3].map(() => {
    const form = toForm(cells);
    // `| 0` keeps them small integers for the engine, though the centre has halves.
    cells = cells.map(({ x, y }) => ({
      x: (centre.x + centre.y - y) | 0,
      y: (centre.y - centre.x + x) | 0,
    }));
    return form;
  });
}

function standardShapes(srs: boolean): Shape[] {
  return (srs ? SRS_BOXES : CLASSIC_BOXES).split(' ').map((box, index) => {
    const rows = box.split('/');
    const id = IDS[index];
    const width = rows[0].length;
    const middle = (width - 1) / 2;
    const forms = turnsOf(cellsOf(rows), { x: middle, y: middle });
    const kicks = srs ? (id === 'I' ? I_KICKS : KICKS) : null;
    return { id, index, forms, width, height: rows.length, kicks };
  });
}

function ownShape({ id, rows, pivot }: DrawnPiece, index: number): Shape {
  const cells = cellsOf(rows);
  const turns = turnsOf(cells, cells[pivot]);
  const outlines = turns.map(outline);
  const forms = turns.filter((_, turn) => outlines.indexOf(outlines[turn]) === turn);
  return { id, index, forms, width: rows[0].length, height: rows.length, kicks: null };
}

const standard: Record<string, Shape[]> = {};

/** The pieces that these options deal. */
export const shapesOf = ({ pieces, rotation }: TetrisOptions): Shape[] =>
  pieces?.map(ownShape) ?? (standard[rotation] ??= standardShapes(rotation === 'srs'));

/** The shape that a capital names. */
export const findShape = (shapes: Shape[], letter: string): Shape | undefined =>
  shapes.find(({ id }) => id.toUpperCase() === letter);
