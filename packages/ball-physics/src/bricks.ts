import type { Point } from '@arcade/engine/rules';

/** As a brick's hits, means that nothing breaks it. */
export const UNBREAKABLE = 255;

/** Where a grid of bricks lies. A brick fills its cell but for `gap` on the right and below. */
export interface Layout {
  x: number;
  y: number;
  columns: number;
  rows: number;
  pitchX: number;
  pitchY: number;
  gap: number;
}

/** Bricks on a grid, row by row, so that finding those near a ball takes no search. */
export interface Bricks extends Layout {
  /** The hits that each cell's brick can still take; 0 for no brick. */
  hits: Uint8Array;
  /** Each brick's place in the theme's list of colours. */
  colors: Uint8Array;
  /** How many breakable bricks stand. */
  left: number;
  /** No cell after this one holds a breakable brick. */
  last: number;
}

export function createBricks(layout: Layout): Bricks {
  const cells = layout.columns * layout.rows;
  return {
    ...layout,
    hits: new Uint8Array(cells),
    colors: new Uint8Array(cells),
    left: 0,
    last: cells - 1,
  };
}

export const isBreakable = (hits: number): boolean => hits > 0 && hits !== UNBREAKABLE;

export function addBrick(bricks: Bricks, cell: number, hits: number, color: number): void {
  bricks.hits[cell] = hits;
  bricks.colors[cell] = color;
  if (isBreakable(hits)) bricks.left++;
}

export function removeBrick(bricks: Bricks, cell: number): void {
  bricks.hits[cell] = 0;
  bricks.left--;
}

/** The cell of the lowest breakable brick. There must be one. */
export function lowestBrick(bricks: Bricks): number {
  while (!isBreakable(bricks.hits[bricks.last])) bricks.last--;
  return bricks.last;
}

/** Below this line a ball meets nothing but the side walls and the paddle. */
export const skyline = ({ y, rows, pitchY }: Layout): number => y + rows * pitchY;

export const brickX = (layout: Layout, cell: number): number =>
  layout.x + (cell % layout.columns) * layout.pitchX;

export const brickY = (layout: Layout, cell: number): number =>
  layout.y + Math.floor(cell / layout.columns) * layout.pitchY;

export function brickCenter(layout: Layout, cell: number): Point {
  return {
    x: brickX(layout, cell) + (layout.pitchX - layout.gap) / 2,
    y: brickY(layout, cell) + (layout.pitchY - layout.gap) / 2,
  };
}

/** Visits each brick whose cell touches a box. `context` spares the caller a closure. */
export function visitBricks<Context>(
  bricks: Bricks,
  left: number,
  top: number,
  right: number,
  bottom: number,
  visit: (cell: number, context: Context) => void,
  context: Context,
): void {
  const { x, y, columns, rows, pitchX, pitchY, hits } = bricks;
  if (top > skyline(bricks)) return;
  const firstColumn = Math.max(Math.ceil((left - x) / pitchX) - 1, 0);
  const lastColumn = Math.min(Math.floor((right - x) / pitchX), columns - 1);
  const lastRow = Math.min(Math.floor((bottom - y) / pitchY), rows - 1);
  for (let row = Math.max(Math.ceil((top - y) / pitchY) - 1, 0); row <= lastRow; row++)
    for (let cell = row * columns + firstColumn; cell <= row * columns + lastColumn; cell++)
      if (hits[cell]) visit(cell, context);
}
