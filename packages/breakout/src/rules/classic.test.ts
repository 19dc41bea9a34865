import {
  dodge,
  finish,
  follow,
  playUntil,
  start,
  tap,
} from '@arcade/ball-physics/test-support/play';
import { describe, expect, it } from 'vitest';
import { breakoutRules } from './index';

const classic = (options = {}, seed = 1) =>
  start(breakoutRules, { preset: 'classic', ...options }, seed);
const paddleX = (run) => run.inspect().paddle.x;
const ballOf = (run) => run.inspect().balls[0];

describe('classic Breakout', () => {
  it('starts with the paddle on the floor and the ball resting on it', () => {
    expect(classic().inspect()).toMatchObject({
      width: 732,
      height: 372,
      paddle: { x: 300, y: 367, width: 132, height: 5 },
      balls: [{ x: 366, y: 361, vx: 0, vy: 0, radius: 6 }],
    });
  });

  it('lays 420 touching squares in an hourglass', () => {
    const row = (count, y) =>
      Array.from({ length: count }, (_, i) => {
        return { x: 366 - count * 6 + i * 12, y, width: 12, height: 12, hits: 1 };
      });
    const { bricks } = classic().inspect();
    expect(bricks).toHaveLength(420);
    expect(bricks[0].x).toBe(6);
    expect(bricks).toEqual([
      ...[60, 50, 40, 30, 20, 10].flatMap((count, i) => row(count, 20 + i * 12)),
      ...[10, 20, 30, 40, 50, 60].flatMap((count, i) => row(count, 140 + i * 12)),
    ]);
  });

  it('moves the paddle and its ball 12 a press, and repeats when held', () => {
    const run = classic();
    tap(run, 'left');
    expect([paddleX(run), ballOf(run).x]).toEqual([288, 354]);
    run.press('right');
    run.step(10);
    expect(paddleX(run)).toBe(300);
    run.step(6);
    expect(paddleX(run)).toBe(336);
  });

  it('wraps the paddle by keys, and never by the pointer', () => {
    const run = classic();
    for (let i = 0; i < 25; i++) tap(run, 'left');
    expect(paddleX(run)).toBe(0);
    tap(run, 'left');
    expect(paddleX(run)).toBe(600);
    tap(run, 'right');
    expect(paddleX(run)).toBe(0);
    run.point(5000);
    run.step(60);
    expect(paddleX(run)).toBe(600);
  });

  it('launches up and right at 3 a tick on each axis', () => {
    const run = classic();
    tap(run, 'launch');
    expect(ballOf(run)).toMatchObject({ x: 369, y: 358, vx: 3, vy: -3 });
  });

  it('breaks every brick that the ball touches, for a point each', () => {
    const run = classic();
    tap(run, 'launch');
    playUntil(run, () => run.hud.score);
    expect(run.hud.score).toBe(2);
    expect(run.inspect().bricks).toHaveLength(418);
    expect(ballOf(run)).toMatchObject({ vx: 3, vy: 3 });
  });

  it('has a paddle that is a plain mirror', () => {
    for (const offset of [-55, 0, 55]) {
      const run = classic();
      let before;
      playUntil(
        run,
        () => run.seen('catch').length,
        () => {
          follow(run);
          before = ballOf(run);
          run.point(before.x + offset);
        },
      );
      expect(ballOf(run)).toMatchObject({ vx: before.vx, vy: -3 });
    }
  });

  it('is lost with the first ball', () => {
    const run = classic();
    expect(finish(run, dodge).outcome).toBe('lost');
    expect(run.seen('miss')).toHaveLength(1);
  });

  it('nudges a ball that has hit nothing for ten seconds, by the seed and at the same speed', () => {
    const nudged = (seed) => {
      const run = classic({ levels: ['#'] }, seed);
      tap(run, 'launch');
      playUntil(run, () => Math.abs(ballOf(run).vx) !== 3, follow);
      expect(run.tick).toBeGreaterThanOrEqual(600);
      expect(Math.hypot(ballOf(run).vx, ballOf(run).vy)).toBeCloseTo(Math.hypot(3, 3), 1);
      return ballOf(run).vx;
    };
    expect(nudged(1)).toBe(nudged(1));
    expect(nudged(1)).not.toBe(nudged(2));
  });
});
