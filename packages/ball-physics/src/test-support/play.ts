import { createRun } from '@arcade/engine/run';
import fc from 'fast-check';

/** A run that keeps its events. */
export function start(rules, options = {}, seed = 1) {
  const events = [];
  const run = createRun(rules, { seed, options, onEvent: (event) => events.push(event) });
  return Object.assign(run, { events, seen: (type) => events.filter((e) => e.type === type) });
}

export function tap(run, action) {
  run.press(action);
  run.release(action);
  run.step();
}

/** Steps until the condition holds, and throws if the run or the patience ends first. */
export function playUntil(run, isDone, player = () => {}, maxTicks = 200_000) {
  while (!isDone()) {
    if (run.result || run.tick > maxTicks) throw new Error(`Not done at tick ${run.tick}`);
    player(run);
    run.step();
  }
  return run;
}

export const finish = (run, player) => playUntil(run, () => run.result, player).result;

/** Stays right under the first ball, and launches it when it rests. */
export function follow(run) {
  const [ball] = run.inspect().balls;
  run.point(ball.x + ball.vx);
  if (!ball.vy) run.press('launch');
  run.release('launch');
}

/** Keeps to the far side from the first ball. */
export function dodge(run) {
  const { balls, width } = run.inspect();
  run.point(balls[0].x < width / 2 ? width : 0);
  if (!balls[0].vy) run.press('launch');
  run.release('launch');
}

export const overlaps = (ball, box) =>
  ball.x + ball.radius > box.x &&
  ball.x - ball.radius < box.x + box.width &&
  ball.y + ball.radius > box.y &&
  ball.y - ball.radius < box.y + box.height;

/** What is wrong with a field, or undefined. There is no tolerance: the physics is exact. */
export function faultOf({ width, balls, paddle, bricks }) {
  if (!(paddle.x >= 0 && paddle.x + paddle.width <= width)) return 'the paddle is outside';
  for (const ball of balls) {
    if (!(ball.x >= ball.radius && ball.x <= width - ball.radius && ball.y >= ball.radius))
      return 'a ball is in a wall';
    if (overlaps(ball, paddle)) return 'a ball is in the paddle';
    if (bricks.some((brick) => overlaps(ball, brick))) return 'a ball is in a brick';
  }
  return undefined;
}

/** Each is an input, then a number of ticks. In a `bot` spell the bot plays. */
export const spells = fc.array(
  fc.tuple(
    fc.oneof(
      fc.tuple(fc.constantFrom('press', 'release'), fc.constantFrom('left', 'right', 'launch')),
      fc.tuple(fc.constant('point'), fc.option(fc.integer({ min: 0, max: 1300 }))),
      fc.constant(['bot']),
    ),
    fc.integer({ min: 0, max: 70 }),
  ),
  { minLength: 15, maxLength: 40 },
);

/** Plays spells, and throws on a fault or on a change that comes before the rules said it would. */
export function playSpells(run, list, bot) {
  const picture = () => JSON.stringify([run.inspect(), { ...run.hud, secondsLeft: 0 }]);
  for (const [[method, argument], ticks] of list) {
    if (method !== 'bot') run[method](argument);
    for (let i = 0; i < ticks && !run.result; i++) {
      if (method === 'bot') bot(run);
      const before = run.ticksUntilChange() > 1 && picture();
      run.step();
      const fault = before && before !== picture() ? 'an early change' : faultOf(run.inspect());
      if (fault) throw new Error(`At tick ${run.tick}, ${fault}`);
    }
  }
}

const between = (min, max) => fc.integer({ min, max });

export const fieldOptions = {
  width: between(300, 1200),
  height: between(300, 700),
  paddleWidth: between(30, 200),
  paddleSpeed: between(2, 30),
  paddleStep: fc.option(between(2, 36)),
  paddleWrap: fc.boolean(),
  lives: between(1, 9),
  lightning: fc.boolean(),
  speed: fc.constantFrom(0.25, 0.7, 1, 2),
};
