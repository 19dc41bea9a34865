import { bestShot } from '@arcade/ball-physics/bot/forecast';
import { createPaddleBot, type Landing } from '@arcade/ball-physics/bot/paddle-bot';
import { centerOf } from '@arcade/ball-physics/paddle';
import type { Bot, BotOptions } from '@arcade/engine/bot';
import type { Run } from '@arcade/engine/run';
import { rebound } from '../rules/aim';
import { DROP_SPEED } from '../rules/power-ups';
import type { BreakoutTypes } from '../rules/types';

/** Places to meet the ball at, as shares of half the paddle, safest first. */
const PLACES = [0.2, -0.2, 0.05, -0.05, 0.35, -0.35, 0.5, -0.5, 0.65, -0.65, 0.8, -0.8];
const PLACE_SPACING = 0.15;
/** The places shift from one catch to the next, so that the bot never repeats a fruitless shot. */
const DRIFTS = 7;
/** It aims once a ball is this many steps from landing. */
const AIM_STEPS = 45;
/** The speed, in units a step, that it counts on to get back from fetching a power-up. */
const RETURN_SPEED = 12;
const RETURN_SPARE_STEPS = 8;

/** Where a power-up that is worth having lands, if there is time to fetch it and come back. */
function errand({ world }: Run<BreakoutTypes>, landing: Landing): number | undefined {
  return world.drops.find(({ kind, x, y }) => {
    const steps = (world.paddle.y - y) / DROP_SPEED;
    const back = Math.abs(x - landing.ball.x) / RETURN_SPEED + RETURN_SPARE_STEPS;
    const there = Math.abs(x - centerOf(world.paddle)) - world.paddle.width / 2;
    return kind !== 'narrow' && steps + back < landing.steps && there < steps * RETURN_SPEED;
  })?.x;
}

/** Makes a bot that plays Breakout: it aims at bricks, fetches power-ups and fires the laser. */
export function createBreakoutBot(options?: BotOptions): Bot<BreakoutTypes> {
  let aimedFor: Landing | undefined;
  let place = 0;

  const steer = createPaddleBot<BreakoutTypes>(options, (run, landing) => {
    const { world } = run;
    const half = world.paddle.width / 2;
    const { x } = landing.ball;
    if (run.options.paddleBounce === 'aim' && landing !== aimedFor && landing.steps < AIM_STEPS) {
      aimedFor = landing;
      const drift = ((world.rally % DRIFTS) / DRIFTS - 0.5) * PLACE_SPACING;
      const reachable = PLACES.map((share) => share + drift).filter(
        (share) => Math.abs(x - share * half - world.width / 2) <= world.width / 2 - half,
      );
      place = bestShot(world, landing.ball, reachable.length ? reachable : [0], (ball, share) =>
        rebound(world, ball, share * half, run.options),
      );
    }
    return errand(run, landing) ?? x - place * half;
  });

  return (run) => {
    const { timers, reloadSteps } = run.world;
    if (timers.laser && !reloadSteps) {
      run.press('launch');
      run.release('launch');
    }
    steer(run);
  };
}
