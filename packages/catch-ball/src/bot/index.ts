import type { Ball } from '@arcade/ball-physics/ball';
import { bestShot } from '@arcade/ball-physics/bot/forecast';
import { createPaddleBot, type Landing, type Tactic } from '@arcade/ball-physics/bot/paddle-bot';
import type { Bot, BotOptions } from '@arcade/engine/bot';
import type { Run } from '@arcade/engine/run';
import { isLanding, rebound } from '../rules/flight';
import type { CatchBallTypes } from '../rules/types';

/** Speeds to meet the ball at, as shares of the speed that steers it most, calmest first. */
const SWINGS = [0, 0.34, -0.34, 0.67, -0.67, 1, -1];
/** It aims once a ball is this many steps from landing. */
const AIM_STEPS = 30;
/** A swing begins this many steps before the ball lands. */
const SWING_STEPS = 3;

/** Parachutes make balls land in the order that they reach open air, whatever their speeds say. */
function ballsToWatch({ world, options }: Run<CatchBallTypes>): Ball[] {
  const landing = world.balls.filter((ball) => isLanding(world, ball));
  return options.parachutes && landing.length ? landing : world.balls;
}

/** Makes a bot that plays CatchBall: it catches each ball with a swing that steers it at obstacles. */
export function createCatchBallBot(options?: BotOptions): Bot<CatchBallTypes> {
  let aimedFor: Landing | undefined;
  let swing = 0;

  const tactic: Tactic<CatchBallTypes> = (run, landing) => {
    const { world } = run;
    const { ball, steps } = landing;
    if (steps > AIM_STEPS) return ball.x;
    if (landing !== aimedFor) {
      aimedFor = landing;
      const most = Math.min(run.options.paddleSpeed, world.paddle.width / 2 / SWING_STEPS);
      const speeds = SWINGS.map((share) => Math.round(share * most));
      swing = bestShot(world, ball, speeds, (copy, vx) => rebound(world, copy, vx, run.options));
    }
    return ball.x - swing * Math.min(steps - 1, SWING_STEPS);
  };

  return createPaddleBot(options, tactic, ballsToWatch);
}
