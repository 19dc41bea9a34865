import type { Ball } from '@arcade/ball-physics/ball';
import {
  addBrick,
  brickCenter,
  createBricks,
  type Bricks,
  type Layout,
} from '@arcade/ball-physics/bricks';
import type { CatchBallOptions, CatchBallPlay } from './types';

const BOX = 44;
const GAP = 5;
/** Obstacles end this far down the field at the most. */
const DEPTH = 0.42;
const DENSITY_PER_WAVE = 0.05;
/** Later waves grow no denser than this, unless the first is. */
const MAX_DENSITY = 0.7;
const COLOR_COUNT = 7;

/** Centred boxes, the first row one box down, shrunk if they would not fit. */
function layoutOf({ width, height, columns, rows }: CatchBallOptions): Layout {
  const pitch = Math.floor(
    Math.min(BOX + GAP, (width - GAP) / columns, (height * DEPTH) / (rows + 1)),
  );
  const x = (width - columns * pitch + GAP) / 2;
  return { x, y: pitch - GAP, columns, rows, pitchX: pitch, pitchY: pitch, gap: GAP };
}

/** Deals a wave's obstacles, leaving out any that a ball is in. Returns none only if balls cover every place. */
export function dealWave(wave: number, balls: readonly Ball[], play: CatchBallPlay): Bricks {
  const { density } = play.options;
  const chance = Math.min(density + (wave - 1) * DENSITY_PER_WAVE, Math.max(density, MAX_DENSITY));
  const bricks = createBricks(layoutOf(play.options));
  const free = [...bricks.hits.keys()].filter((cell) => {
    const { x, y } = brickCenter(bricks, cell);
    return balls.every(
      (ball) =>
        Math.max(Math.abs(ball.x - x), Math.abs(ball.y - y)) >= ball.radius + bricks.pitchX / 2,
    );
  });
  const add = (cell: number): void =>
    addBrick(bricks, cell, 1, Math.floor(play.random() * COLOR_COUNT));
  for (const cell of free) if (play.random() < chance) add(cell);
  if (!bricks.left && free.length) add(free[Math.floor(play.random() * free.length)]);
  return bricks;
}
