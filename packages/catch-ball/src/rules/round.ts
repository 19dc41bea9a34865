import { createBall, isFlying, isResting, serve, setVelocity } from '@arcade/ball-physics/ball';
import { createField } from '@arcade/ball-physics/field';
import { clamp } from '@arcade/ball-physics/lattice';
import { createPaddle, isPaddleStill, movePaddle } from '@arcade/ball-physics/paddle';
import { moveBalls, SERVE_STEPS } from './balls';
import { landingX, SERVE_SLOPE, stepsToLand } from './flight';
import type { CatchBallPlay, CatchBallWorld } from './types';
import { dealWave } from './waves';

const PADDLE_HEIGHT = 12;
/** The space under the paddle. */
const PADDLE_LIFT = 44;
/** The first ball's corner, as a share of the field's width and height. */
const START = 0.44;
/** The second ball joins on wave 2, and another after each this many waves. */
const WAVES_PER_BALL = 3;

/** The first ball is already falling, and the paddle is where it will land. */
export function createWorld(play: CatchBallPlay): CatchBallWorld {
  const { options } = play;
  const { width, height, paddleWidth, ballRadius, ballSpeed } = options;
  const paddle = createPaddle(0, height - PADDLE_LIFT - PADDLE_HEIGHT, paddleWidth, PADDLE_HEIGHT);
  const start = (side: number): number => Math.round(side * START) + ballRadius;
  const ball = createBall(start(width), start(height), ballRadius);
  setVelocity(ball, ballSpeed * SERVE_SLOPE, ballSpeed);
  const world: CatchBallWorld = {
    wave: 1,
    lives: options.lives,
    streak: 0,
    hasHit: true,
    landingSteps: 0,
    landingX: 0,
    catches: 0,
    bestStreak: 0,
    obstaclesHit: 0,
    ...createField(options, paddle),
  };
  world.balls.push(ball);
  world.bricks = dealWave(1, [], play);
  world.landingSteps = Math.ceil(stepsToLand(world, ball));
  world.landingX = landingX(world, ball);
  const x = Math.round(world.landingX - paddleWidth / 2);
  paddle.fromX = paddle.x = clamp(x, 0, width - paddleWidth);
  return world;
}

function finishWave(world: CatchBallWorld, play: CatchBallPlay): void {
  if (world.wave === play.options.waves) return play.end('won');
  world.bricks = dealWave(world.wave + 1, world.balls, play);
  if (world.bricks.left) play.emit({ type: 'wave', wave: ++world.wave });
}

export function step(world: CatchBallWorld, play: CatchBallPlay): void {
  const { options } = play;
  const { balls } = world;
  movePaddle(world, options);
  world.idleSteps++;
  if (world.landingSteps) world.landingSteps--;
  moveBalls(world, play);
  if (!world.bricks.left) finishWave(world, play);
  if (!world.lives) return play.end('lost');
  const due = Math.min(1 + Math.ceil((world.wave - 1) / WAVES_PER_BALL), options.maxBalls);
  if (balls.length < due && !balls.some(isResting)) serve(world, options.ballRadius);
}

export function stepsUntilChange(world: CatchBallWorld, { options }: CatchBallPlay): number {
  const { balls } = world;
  if (balls.some(isFlying) || !world.bricks.left || !isPaddleStill(world, options)) return 1;
  return SERVE_STEPS - (balls[0]?.straightSteps ?? 0);
}
