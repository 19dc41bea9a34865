import type { Bot, BotOptions } from '@arcade/engine/bot';
import type { Run } from '@arcade/engine/run';
import { isFlying, isResting, type Ball } from '../ball';
import type { Field, FieldTypes } from '../field';
import { clamp } from '../lattice';
import { centerOf, MAX_PADDLE_SPEED } from '../paddle';
import { forecast } from './forecast';

const HUMAN_LAUNCH_TICKS = 40;
/** A hand covers this share of the way in a tick, up to its easy speed, unless time is short. */
const HAND_EASE = 0.16;
const HAND_SPEED = 11;
/** A person waits under the ball until it is about this many steps from landing. */
const HUMAN_FORESIGHT_STEPS = 75;
const SPARE_STEPS = 5;

/** Where and when the most urgent ball comes down. */
export interface Landing {
  ball: Ball;
  /** 1 means in the coming step. */
  steps: number;
}

/** A game's own part of a bot: where the paddle's centre should be just now. */
export type Tactic<T extends FieldTypes> = (run: Run<T>, landing: Landing) => number;

/** The balls' courses in one number, which changes whenever a forecast may have. */
function courses({ balls, bricks }: Field): number {
  let sum = bricks.left;
  for (const ball of balls) sum = (sum * 31 + ball.vx * 7 + ball.vy * 1009 + 1) % 1e9;
  return sum;
}

function nextLanding(field: Field, balls: Ball[]): Landing | undefined {
  return balls
    .filter((ball) => isFlying(ball) && ball.y + ball.radius <= field.paddle.y)
    .map((ball) => forecast(field, ball))
    .sort((a, b) => a.steps - b.steps)[0];
}

/** A bot that launches, foresees where balls land, and follows a tactic with the pointer. */
export function createPaddleBot<T extends FieldTypes>(
  { pace }: BotOptions = {},
  tactic: Tactic<T>,
  ballsToWatch = (run: Run<T>): Ball[] => run.world.balls,
): Bot<T> {
  const human = pace === 'human';
  let landing: Landing | undefined;
  let seenRun: Run<T> | undefined;
  let seenCourses = 0;
  let seenTick = 0;
  let restingTicks = 0;

  return (run) => {
    const { world, tick, options } = run;
    const { paddle } = world;
    restingTicks = world.balls.some(isResting) ? restingTicks + 1 : 0;
    const patience = human && !world.balls.some(isFlying) ? HUMAN_LAUNCH_TICKS : 0;
    if (restingTicks > patience) {
      restingTicks = -1 / options.speed;
      run.press('launch');
      run.release('launch');
    }

    if (landing) landing.steps -= (tick - seenTick) * options.speed;
    const now = courses(world);
    if (run !== seenRun || now !== seenCourses || !landing || landing.steps <= 0)
      landing = nextLanding(world, ballsToWatch(run));
    seenRun = run;
    seenCourses = now;
    seenTick = tick;
    if (!landing) return;

    const center = centerOf(paddle);
    const half = paddle.width / 2;
    let way = clamp(tactic(run, landing), half, world.width - half) - center;
    if (human) {
      if (landing.steps > HUMAN_FORESIGHT_STEPS && Math.abs(way) < paddle.width) return;
      const needed = Math.abs(way) / Math.max(landing.steps - SPARE_STEPS, 1);
      const easy = Math.min(Math.abs(way) * HAND_EASE + 1, HAND_SPEED);
      const reach = Math.min(Math.max(needed, easy), MAX_PADDLE_SPEED) * Math.max(options.speed, 1);
      way = clamp(way, -reach, reach);
    }
    const x = Math.round(center + way);
    // A run ignores a pointer that has not moved, so taking over from keys needs a wiggle.
    if (paddle.target === null) run.point(x + (tick % 2));
    else if (x !== paddle.target) run.point(x);
  };
}
