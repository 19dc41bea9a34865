import { brickX, brickY, UNBREAKABLE } from './bricks';
import type { Field } from './field';

/** A plain view of a ball game, in logical units: x from the left, y from the top. */
export interface FieldInspection {
  width: number;
  height: number;
  /** By their centres. Speeds are in units a tick, and 0 for a resting ball. */
  balls: { x: number; y: number; vx: number; vy: number; radius: number }[];
  /** By its top left corner. */
  paddle: { x: number; y: number; width: number; height: number };
  /** By their top left corners. `hits` is how many more each takes: Infinity if it never breaks. */
  bricks: { x: number; y: number; width: number; height: number; hits: number }[];
}

export function inspectField(
  { width, height, balls, paddle, bricks }: Field,
  speed: number,
): FieldInspection {
  const standing: FieldInspection['bricks'] = [];
  bricks.hits.forEach((hits, cell) => {
    if (hits)
      standing.push({
        x: brickX(bricks, cell),
        y: brickY(bricks, cell),
        width: bricks.pitchX - bricks.gap,
        height: bricks.pitchY - bricks.gap,
        hits: hits === UNBREAKABLE ? Infinity : hits,
      });
  });
  return {
    width,
    height,
    balls: balls.map(({ x, y, vx, vy, radius }) => ({
      x,
      y,
      vx: vx * speed,
      vy: vy * speed,
      radius,
    })),
    paddle: { x: paddle.x, y: paddle.y, width: paddle.width, height: paddle.height },
    bricks: standing,
  };
}
