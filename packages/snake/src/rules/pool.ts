import { NONE } from './board';

/** A set of cells in which adding, removing and drawing at random each take constant time. */
export interface Pool {
  size: number;
  cells: Int32Array;
  /** Each cell's place in `cells`, counted from 1, or 0 if it is not there. */
  places: Int32Array;
}

export function createPool(capacity: number): Pool {
  return { size: 0, cells: new Int32Array(capacity), places: new Int32Array(capacity) };
}

export function addCell(pool: Pool, cell: number): void {
  pool.cells[pool.size] = cell;
  pool.places[cell] = ++pool.size;
}

/** Returns whether the cell was there. */
export function removeCell(pool: Pool, cell: number): boolean {
  const place = pool.places[cell];
  if (!place) return false;
  const last = pool.cells[--pool.size];
  pool.cells[place - 1] = last;
  pool.places[last] = place;
  pool.places[cell] = 0;
  return true;
}

/** The cell that a random number from 0 to 1 picks, or NONE from an empty pool. */
export function pickCell(pool: Pool, random: number): number {
  return pool.size ? pool.cells[Math.floor(random * pool.size)] : NONE;
}
