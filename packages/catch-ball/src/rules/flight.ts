import { setVelocity, type Ball } from '@arcade/ball-physics/ball';
import { skyline } from '@arcade/ball-physics/bricks';
import { clamp, snap } from '@arcade/ball-physics/lattice';
import { centerOf, stepsByKey } from '@arcade/ball-physics/paddle';
import type { CatchBallOptions, CatchBallPlay, CatchBallWorld } from './types';

/** No ball rises or falls faster, in units a step. */
const MAX_BALL_SPEED = 12;
/** A served ball's `vx`, as a share of its `vy`. */
export const SERVE_SLOPE = 0.6;
const MAX_SLOPE = 1.1;
/** The share of the paddle's speed that drags the ball along. */
const DRAG = 0.35;
/** A parachute leaves this many steps to notice the ball and press a key. */
const REACTION_STEPS = 12;
/** Even under a parachute a ball falls this fast, in units a step. */
const MIN_FALL_SPEED = 1 / 64;

/** How fast a ball rises and falls on this wave. */
export const paceOf = ({ wave }: CatchBallWorld, options: CatchBallOptions): number =>
  snap(Math.min(options.ballSpeed + options.speedUp * (wave - 1), MAX_BALL_SPEED));

/** Sends a caught ball back up at full speed, steered by the paddle's motion. */
export function rebound(
  world: CatchBallWorld,
  ball: Ball,
  paddleVx: number,
  options: CatchBallOptions,
): void {
  const pace = paceOf(world, options);
  const push = clamp(paddleVx, -options.paddleSpeed, options.paddleSpeed);
  let vx = (ball.vx * pace) / Math.abs(ball.vy);
  if (options.steering === 'drag') vx += push * DRAG;
  else if (vx * push <= 0) vx += push;
  setVelocity(ball, clamp(vx, -pace * MAX_SLOPE, pace * MAX_SLOPE), -pace);
}

/** Steps until a ball that is falling through open air reaches the paddle's line. */
export const stepsToLand = ({ paddle }: CatchBallWorld, ball: Ball): number =>
  (paddle.y - ball.radius - ball.y) / ball.vy;

/** Whether it is doing so. */
export const isLanding = (world: CatchBallWorld, ball: Ball): boolean =>
  ball.vy > 0 && ball.y >= skyline(world.bricks) + ball.radius && stepsToLand(world, ball) >= 0;

/** Where it lands, after any bounces off the side walls. */
export function landingX(world: CatchBallWorld, ball: Ball): number {
  const span = world.width - 2 * ball.radius;
  const unfolded = Math.abs(ball.x - ball.radius + ball.vx * stepsToLand(world, ball));
  return ball.radius + span - Math.abs(span - (unfolded % (2 * span)));
}

/**
 * Slows a ball that has just come down into open air, if keys could not otherwise bring the paddle
 * to it: from where the paddle is or, if another ball lands first, from there and then.
 */
export function openParachute(world: CatchBallWorld, ball: Ball, play: CatchBallPlay): void {
  const { paddle, landingSteps } = world;
  const x = landingX(world, ball);
  const distance = landingSteps
    ? Math.abs(x - world.landingX)
    : Math.max(Math.abs(x - centerOf(paddle)) - paddle.width / 2, 0);
  const needed = landingSteps + REACTION_STEPS + stepsByKey(distance, play.options);
  const share = Math.max(stepsToLand(world, ball) / needed, MIN_FALL_SPEED / ball.vy);
  if (share < 1) {
    setVelocity(ball, ball.vx * share, ball.vy * share);
    play.emit({ type: 'parachute' });
  }
  world.landingSteps = Math.ceil(stepsToLand(world, ball));
  world.landingX = landingX(world, ball);
}
