import type { Setup } from '@arcade/runtime/definition';
import type { TetrisTypes } from '../rules/types';

/** The width of the strips for the held and the next pieces. */
export const STRIP = 60;
/** The room at the top of a strip for its caption. */
export const CAPTION = 34;
/** Where there is no strip, keeps the well clear of the canvas's round corners. */
const MARGIN = 6;
const MAX_WIDTH = 640;
const MAX_HEIGHT = 520;

/** Where the well lies on the canvas, in logical units. */
export interface Layout {
  cell: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
  width: number;
  height: number;
}

export function layoutOf({ options, view }: Setup<TetrisTypes>): Layout {
  const { columns, rows, hold, rotation } = options;
  const cell = Math.floor(Math.min(MAX_WIDTH / columns, MAX_HEIGHT / rows));
  const left = hold ? STRIP : MARGIN;
  const right = left + columns * cell;
  // A modern piece spawns with a row above the field, and players must see all of it.
  const top = MARGIN + (rotation === 'srs' ? cell : 0);
  const bottom = top + rows * cell;
  const width = right + (view.previews ? STRIP : MARGIN);
  return { cell, left, top, right, bottom, width, height: bottom + MARGIN };
}
