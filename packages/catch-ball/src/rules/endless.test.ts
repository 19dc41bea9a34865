import {
  dodge,
  fieldOptions,
  finish,
  playSpells,
  playUntil,
  spells,
  start,
  tap,
} from '@arcade/ball-physics/test-support/play';
import { verifyReplay } from '@arcade/engine/replay/verify';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createCatchBallBot } from '../bot/index';
import { catchBallRules } from './index';

const game = (options = {}, seed = 1) => start(catchBallRules, options, seed);
const ballOf = (run) => run.inspect().balls[0];
const between = (min, max) => fc.integer({ min, max });

/** Holds keys only, and heeds a ball only once it has been falling in open air for 8 ticks. */
function keyPlayer(openAir) {
  let held = null;
  return (run) => {
    const { balls, paddle, width } = run.inspect();
    const ticksOf = (ball) => (paddle.y - ball.radius - ball.y) / ball.vy;
    const [ball] = balls
      .filter(({ y, vy, radius }) => vy > 0 && y - radius - 8 * vy >= openAir)
      .sort((a, b) => ticksOf(a) - ticksOf(b));
    let wanted = null;
    if (ball) {
      let x = ball.x + ball.vx * ticksOf(ball);
      while (x < ball.radius || x > width - ball.radius)
        x = 2 * (x < ball.radius ? ball.radius : width - ball.radius) - x;
      const way = x - paddle.x - paddle.width / 2;
      if (Math.abs(way) > paddle.width / 3) wanted = way < 0 ? 'left' : 'right';
    }
    if (held && wanted !== held) run.release(held);
    if (wanted && wanted !== held) run.press(wanted);
    held = wanted;
  };
}

describe('endless CatchBall', () => {
  it('pays more for each catch in a row, until a ball is dropped', () => {
    const run = game();
    playUntil(run, () => run.seen('catch').length === 4, createCatchBallBot());
    expect(run.seen('catch').map((event) => event.points)).toEqual([10, 20, 30, 40]);
    expect(run.seen('break')[0].points).toBe(10);
    expect(run.hud.multiplier).toBe(5);
    playUntil(run, () => run.hud.lives === 2, dodge);
    expect(run.hud.multiplier).toBe(1);
    expect(finish(run, dodge).outcome).toBe('lost');
    expect(run.seen('miss')).toHaveLength(3);
  });

  it('reflects truly off obstacles', () => {
    for (let seed = 0; seed < 10; seed++) {
      const run = game({ density: 1 }, seed);
      let before;
      playUntil(
        run,
        () => run.seen('break').length,
        () => (before = ballOf(run)),
      );
      expect(ballOf(run)).toMatchObject({ vx: before.vx, vy: 4.5 });
    }
  });

  it("steers the ball by the paddle's motion", () => {
    const [left, still, right] = ['left', 'launch', 'right'].map((key) => {
      const run = game();
      playUntil(run, () => ballOf(run).y > 455);
      run.press(key);
      playUntil(run, () => run.seen('catch').length);
      return ballOf(run).vx;
    });
    expect(still).toBeCloseTo(2.7, 2);
    expect(left).toBeLessThan(still - 2);
    expect(right).toBeGreaterThan(still + 2);
  });

  it('adds a ball on waves 2, 5 and 8, and speeds up with each wave', () => {
    const run = game();
    const bot = createCatchBallBot();
    const counts = [];
    for (let wave = 1; wave <= 11; wave++) {
      playUntil(run, () => run.hud.wave === wave, bot);
      counts.push(run.inspect().balls.length);
    }
    expect(counts).toEqual([1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4]);
    playUntil(run, () => run.events.at(-1).type === 'catch', bot);
    expect(Math.min(...run.inspect().balls.map((ball) => ball.vy))).toBe(-6.5);
  });

  it('rests a new ball on the paddle, asleep, until it is launched or its time is up', () => {
    const dropped = () => {
      const run = game();
      run.point(0);
      return playUntil(run, () => run.hud.lives === 2);
    };
    const waiting = dropped();
    expect(waiting.ticksUntilChange()).toBe(75);
    waiting.step(74);
    expect(ballOf(waiting).vy).toBe(0);
    waiting.step();
    expect(ballOf(waiting).vy).toBe(-4.5);
    const eager = dropped();
    tap(eager, 'launch');
    expect(ballOf(eager).vy).toBe(-4.5);
  });

  it('is won after `waves` waves, with lightning for the last obstacles', () => {
    const run = game({ waves: 5, density: 0 });
    expect(finish(run, createCatchBallBot())).toMatchObject({ outcome: 'won', stats: { wave: 5 } });
    expect(run.seen('lightning').length).toBeGreaterThan(0);
  });

  it.each([
    ['the defaults', {}],
    ['six balls at top speed', { maxBalls: 6, ballSpeed: 12 }],
    ['a slow paddle on a wide field', { paddleSpeed: 3, width: 900, ballSpeed: 9 }],
    ['a paddle that jumps', { paddleStep: 12, ballSpeed: 9 }],
  ])('lets keys reach every ball for five minutes, with %s', (_, options) => {
    for (let seed = 0; seed < 4; seed++) {
      const run = game({ ...options, lives: 1, timeLimitSeconds: 300 }, seed);
      expect(finish(run, keyPlayer(191)).outcome).toBe('timeout');
      expect(run.hud.wave).toBeGreaterThanOrEqual(8);
    }
  });

  it('owes that to the parachutes', () => {
    const run = game({ parachutes: false, lives: 1, timeLimitSeconds: 300 });
    expect(finish(run, keyPlayer(191)).outcome).toBe('lost');
  });
});

it('keeps balls out of solids, sleeps safely and verifies, under any options and inputs', () => {
  const anyOptions = fc.record(
    {
      ...fieldOptions,
      preset: fc.constantFrom('endless', 'classic'),
      waves: fc.option(between(1, 3)),
      maxBalls: between(1, 6),
      columns: between(3, 20),
      rows: between(1, 8),
      density: fc.constantFrom(0, 0.1, 1),
      ballRadius: between(4, 24),
      ballSpeed: fc.constantFrom(2, 7.3, 12, 12),
      speedUp: fc.constantFrom(0, 2),
      bounce: fc.constantFrom('reflect', 'random'),
      steering: fc.constantFrom('drag', 'against'),
      parachutes: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(anyOptions, fc.nat(), spells, (options, seed, list) => {
      const run = game(options, seed);
      playSpells(run, list, createCatchBallBot());
      run.end();
      expect(verifyReplay(catchBallRules, run.replay(), { seed, options })).toEqual({
        ok: true,
        result: run.result,
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});
