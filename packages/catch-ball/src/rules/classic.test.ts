import { dodge, finish, follow, playUntil, start } from '@arcade/ball-physics/test-support/play';
import { describe, expect, it } from 'vitest';
import { createCatchBallBot } from '../bot/index';
import { catchBallRules } from './index';

const classic = (seed = 1, options = {}) =>
  start(catchBallRules, { preset: 'classic', ...options }, seed);
const ballOf = (run) => run.inspect().balls[0];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('classic CatchBall', () => {
  it('starts with the ball in flight and the paddle where it lands', () => {
    const run = classic();
    expect(run.inspect()).toMatchObject({
      width: 500,
      height: 500,
      balls: [{ x: 242, y: 242, vx: 3, vy: 5, radius: 22 }],
      paddle: { x: 279, y: 444, width: 142 },
    });
    run.step(36);
    expect(ballOf(run)).toMatchObject({ x: 350, vx: 3, vy: -5 });
  });

  it('has boxes of 44 with gaps of 5 on a grid of 10 by 3, one box down', () => {
    expect(classic(1, { density: 1 }).inspect().bricks).toEqual(
      seeds(30).map((i) => {
        const [x, y] = [7.5 + (i % 10) * 49, 44 + Math.floor(i / 10) * 49];
        return { x, y, width: 44, height: 44, hits: 1 };
      }),
    );
  });

  it('has each obstacle half the time, and never none', () => {
    const total = seeds(300).reduce((sum, seed) => sum + classic(seed).inspect().bricks.length, 0);
    expect(total / 9000).toBeCloseTo(0.5, 1);
    expect(classic(1, { density: 0 }).inspect().bricks).toHaveLength(1);
  });

  it('moves the paddle 3 a tick while a key is held, and stops it at the wall', () => {
    const run = classic();
    run.press('right');
    run.step(10);
    expect(run.inspect().paddle.x).toBe(309);
    run.step(25);
    expect(run.inspect().paddle.x).toBe(358);
  });

  it.each([
    ['left', 0],
    ['right', 3],
  ])('gives a ball going right at 3, caught moving %s, a vx of %i', (key, vx) => {
    const run = classic();
    run.step(33);
    run.press(key);
    run.step(4);
    expect(ballOf(run)).toMatchObject({ vx, vy: -5 });
  });

  it.each([0.5, 2])('reports how far the ball goes in a tick at speed %d', (speed) => {
    const run = classic(1, { speed });
    const { x, y, vx, vy } = ballOf(run);
    run.step(4);
    expect(ballOf(run)).toMatchObject({ x: x + 4 * vx, y: y + 4 * vy });
  });

  it('gives a ball with no vx the speed of the paddle', () => {
    const run = classic();
    run.step(33);
    run.world.balls[0].vx = 0;
    run.press('left');
    run.step(4);
    expect(ballOf(run)).toMatchObject({ vx: -3, vy: -5 });
  });

  it('reverses either vx or vy off an obstacle, by a coin', () => {
    const turns = seeds(60).map((seed) => {
      const run = classic(seed, { density: 1, width: 560 });
      let before;
      playUntil(
        run,
        () => run.hud.score,
        () => (before = ballOf(run)),
      );
      expect(run.inspect().bricks).toHaveLength(30 - run.hud.score);
      return String([ballOf(run).vx / before.vx, ballOf(run).vy / before.vy]);
    });
    expect(new Set(turns)).toEqual(new Set(['-1,1', '1,-1']));
    expect(turns.filter((turn) => turn === '1,-1').length).toBeGreaterThan(18);
    expect(turns.filter((turn) => turn === '1,-1').length).toBeLessThan(42);
  });

  it('is won with the last obstacle, a point each', () => {
    const run = classic();
    const { length } = run.inspect().bricks;
    expect(finish(run, createCatchBallBot())).toMatchObject({ outcome: 'won', score: length });
  });

  it('is lost when the ball passes the paddle', () => {
    const run = classic();
    expect(finish(run, dodge).outcome).toBe('lost');
    expect(run.seen('miss')).toHaveLength(1);
  });

  it('breaks the loop of a ball going straight up and down', () => {
    const run = classic(1, { density: 0 });
    run.step(35);
    Object.assign(run.world.balls[0], {
      x: run.inspect().bricks[0].x < 250 ? 400 : 100,
      y: 300,
      vx: 0,
    });
    playUntil(run, () => ballOf(run).vx, follow);
    expect(run.tick).toBeGreaterThanOrEqual(600);
    expect(run.tick).toBeLessThan(800);
  });
});
