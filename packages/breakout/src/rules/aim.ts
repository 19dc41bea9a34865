import { sendUp, setVelocity, speedOf, type Ball } from '@arcade/ball-physics/ball';
import { clamp } from '@arcade/ball-physics/lattice';
import type { BreakoutOptions, BreakoutWorld } from './types';

/** No ball is faster, in units a step. */
const MAX_BALL_SPEED = 16;
/** However long the rally, the ball gains no more than this factor. */
const MAX_SPEED_GAIN = 2;
const CATCHES_PER_LEVEL = 2;
const SLOW_FACTOR = 0.65;
/** The sideways share of a ball's speed, off the very end of the paddle. */
const MAX_LEAN = 0.86;
/** Off the very middle, so that no ball goes straight up and down for ever. */
const MIN_LEAN = 0.06;
const SERVE_LEAN = 0.3;
/** A change of speed this small is only rounding. */
const SAME_SPEED = 0.01;

/** The speed that a ball leaves the paddle at just now. */
export function paceOf(world: BreakoutWorld, { ballSpeed, speedUp }: BreakoutOptions): number {
  const gained = speedUp * (world.rally + (world.level - 1) * CATCHES_PER_LEVEL);
  const speed = Math.min(ballSpeed + gained, ballSpeed * MAX_SPEED_GAIN, MAX_BALL_SPEED);
  return world.timers.slow ? speed * SLOW_FACTOR : speed;
}

/** The sideways share of the speed of a ball that meets the paddle this far right of its centre. */
function leanAt(world: BreakoutWorld, ball: Ball, offset: number): number {
  const lean = (offset / (world.paddle.width / 2 + ball.radius)) * MAX_LEAN;
  return clamp(Math.abs(lean), MIN_LEAN, MAX_LEAN) * (offset < 0 ? -1 : 1);
}

/** The same for a resting ball. */
export function launchLean(world: BreakoutWorld, ball: Ball, options: BreakoutOptions): number {
  if (options.paddleBounce === 'mirror') return Math.SQRT1_2;
  if (ball.offset) return leanAt(world, ball, ball.offset);
  return ball.x > world.width / 2 ? -SERVE_LEAN : SERVE_LEAN;
}

/** Changes a flying ball's speed and keeps its direction. */
export function setSpeed(ball: Ball, speed: number): void {
  const now = speedOf(ball);
  if (Math.abs(speed - now) > SAME_SPEED)
    setVelocity(ball, (ball.vx * speed) / now, (ball.vy * speed) / now);
}

/** Sends a ball back up from where it has met the paddle. */
export function rebound(
  world: BreakoutWorld,
  ball: Ball,
  offset: number,
  options: BreakoutOptions,
): void {
  const speed = paceOf(world, options);
  if (options.paddleBounce === 'aim') sendUp(ball, speed, leanAt(world, ball, offset));
  else {
    ball.vy = -Math.abs(ball.vy);
    setSpeed(ball, speed);
  }
}
