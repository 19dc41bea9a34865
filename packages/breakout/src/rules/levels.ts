import { addBrick, createBricks, UNBREAKABLE } from '@arcade/ball-physics/bricks';
import { readGrid } from '@arcade/engine/grid';
import { CAMPAIGN } from './campaign';
import { RAINBOW, spell } from './text';
import type { BreakoutOptions, BreakoutWorld } from './types';

export const MAX_LEVELS = 500;
const MAX_BRICKS = 10_000;
/** In the order of the default theme's `blocks`: red, blue, yellow, teal, pink, green, violet. */
const COLORS = 'RBYTPGV';
/** The colours of bricks that take 2, 3, 4 and 5 hits. */
const TOUGH_COLORS = 'BVPR';
const FORMAT = { letters: '#12345=*PRYGTBVprygtbv', maxColumns: 250, maxRows: 250 };
const SIDE_MARGIN = 6;
/** Bricks end this far down the field, which leaves time to reach the ball. */
const DEPTH = 0.6;
/** The share of the spare height that goes above text: little, so that the ready screen clears it. */
const TEXT_DROP = 0.2;
const MAX_TEXT_PIXEL = 48;
/** A pixel of text this large is built of two bricks, one on the other. */
const STACKED_TEXT_PIXEL = 26;
/** Brick sizes are whole eighths of a unit, so that their edges lie on the physics' lattice. */
const SIZE_STEPS = 8;

function readLevel(grid: unknown, index: number): string[] {
  try {
    const rows = readGrid(grid, FORMAT).map((row) => row.toUpperCase().replaceAll('1', '#'));
    const bricks = rows.join('').replaceAll('.', '');
    if (bricks.length > MAX_BRICKS) throw new Error('the limit is 10,000 bricks');
    if (!/[^=]/.test(bricks)) throw new Error('there is no brick to break');
    return rows;
  } catch (error) {
    throw new Error(`in level ${index + 1}, ${(error as Error).message}`, { cause: error });
  }
}

export function readLevels(value: unknown): string[][] {
  const grids: unknown[] = Array.isArray(value) ? value : [value];
  if (!grids.length) throw new Error('expected at least one level');
  if (grids.length > MAX_LEVELS) throw new Error(`the limit is ${MAX_LEVELS} levels`);
  return Array.from(grids, readLevel);
}

function hourglass(): string[] {
  const top = [60, 50, 40, 30, 20, 10].map((count) =>
    '#'.repeat(count).padStart(30 + count / 2, '.'),
  );
  return [...top, '', '', '', '', ...[...top].reverse()];
}

export function levelCount({ text, levels, levelSet }: BreakoutOptions): number {
  const own = (text ? 1 : 0) + (levels?.length ?? 0);
  return own || (levelSet === 'campaign' ? CAMPAIGN.length : 1);
}

function gridOf({ text, levels, levelSet }: BreakoutOptions, level: number): string[] {
  if (levels) return levels[level - (text ? 2 : 1)];
  return readGrid(levelSet === 'campaign' ? CAMPAIGN[level - 1] : hourglass(), FORMAT);
}

/** Builds the bricks of the world's level, centred and shrunk to fit. */
export function buildLevel(world: BreakoutWorld, options: BreakoutOptions): void {
  const { text, brickTop } = options;
  const roomX = world.width - 2 * SIDE_MARGIN;
  const roomY = Math.round(world.height * DEPTH) - brickTop;
  const isText = text && world.level === 1;
  let grid = isText ? spell(text, roomX / roomY) : gridOf(options, world.level);
  const columns = grid[0].length;
  let { brickWidth, brickHeight } = options;
  if (isText) {
    // A pixel's width is left on each side, for the ball to get round.
    brickWidth = brickHeight = Math.min(roomX / (columns + 1), roomY / grid.length, MAX_TEXT_PIXEL);
    if (brickHeight >= STACKED_TEXT_PIXEL) {
      grid = grid.flatMap((row) => [row, row]);
      brickHeight /= 2;
    }
  }
  const rows = grid.length;
  const fit = (size: number, room: number): number =>
    Math.floor(Math.min(size, room) * SIZE_STEPS) / SIZE_STEPS;
  const pitchX = fit(brickWidth, roomX / columns);
  const pitchY = fit(brickHeight, roomY / rows);
  const x = (world.width - pitchX * columns) / 2;
  const y = brickTop + (isText ? Math.floor((roomY - pitchY * rows) * TEXT_DROP) : 0);

  world.bricks = createBricks({ x, y, columns, rows, pitchX, pitchY, gap: 0 });
  world.explosive = new Uint8Array(columns * rows);
  world.hasWalls = grid.some((row) => row.includes('='));
  const band = Math.ceil(rows / (3 * RAINBOW.length));
  grid.forEach((letters, row) => {
    const rowColor = RAINBOW[Math.floor(row / band) % RAINBOW.length];
    for (let column = 0; column < columns; column++) {
      const letter = letters[column];
      if (letter === '.') continue;
      const cell = row * columns + column;
      const named = COLORS.includes(letter) ? letter : TOUGH_COLORS[Number(letter) - 2];
      const color = COLORS.indexOf(named ?? rowColor);
      addBrick(world.bricks, cell, letter === '=' ? UNBREAKABLE : Number(letter) || 1, color);
      if (letter === '*') world.explosive[cell] = 1;
    }
  });
}
