import {
  dodge,
  finish,
  follow,
  playUntil,
  start,
  tap,
} from '@arcade/ball-physics/test-support/play';
import { describe, expect, it } from 'vitest';
import { createBreakoutBot } from '../bot/index';
import { breakoutRules } from './index';

const game = (options = {}) => start(breakoutRules, options);
const plain = (level, options = {}) => game({ levels: [level], powerUps: [], ...options });
const WALL = Array(8).fill('5'.repeat(13)).concat('#'.repeat(13));
const ballOf = (run) => run.inspect().balls[0];
const speedOf = (run) => Math.hypot(ballOf(run).vx, ballOf(run).vy);
const centerOf = (run) => run.inspect().paddle.x + run.inspect().paddle.width / 2;

describe('the paddle', () => {
  it('moves on the first tick of a key, and once for the shortest tap', () => {
    const run = game();
    tap(run, 'right');
    run.step(5);
    expect(centerOf(run)).toBe(243);
  });

  it('follows the last key pressed, then the one still held', () => {
    const run = game();
    run.press('left');
    run.press('right');
    run.step(4);
    expect(centerOf(run)).toBe(240 + 3 + 5 + 7 + 9);
    run.release('right');
    run.step(2);
    expect(centerOf(run)).toBe(264 - 18);
  });

  it('follows keys or the pointer, whichever was used last, at a capped speed', () => {
    const run = game();
    run.point(100);
    run.step();
    expect(centerOf(run)).toBe(204);
    run.step(10);
    expect(centerOf(run)).toBe(100);
    tap(run, 'right');
    run.step(10);
    expect(centerOf(run)).toBe(103);
    run.press('left');
    run.point(300);
    run.step(10);
    expect(centerOf(run)).toBe(300);
  });

  it('lets the loop sleep while it is still and the ball rests', () => {
    const run = game();
    expect(run.ticksUntilChange()).toBe(Infinity);
    run.press('left');
    run.step();
    expect(run.ticksUntilChange()).toBe(1);
    run.step(60);
    expect(run.ticksUntilChange()).toBe(Infinity);
    tap(run, 'launch');
    expect(run.ticksUntilChange()).toBe(1);
  });

  it('aims the bounce by where the ball meets it, and speeds the ball up', () => {
    const [left, middle, right] = [-35, 0, 35].map((offset) => {
      const run = plain(WALL);
      tap(run, 'launch');
      expect(speedOf(run)).toBeCloseTo(5.5, 2);
      playUntil(
        run,
        () => run.seen('catch').length,
        () => run.point(ballOf(run).x - offset),
      );
      expect(speedOf(run)).toBeCloseTo(5.58, 2);
      return ballOf(run).vx;
    });
    expect(left).toBeLessThan(-2.5);
    expect(Math.abs(middle)).toBeLessThan(0.5);
    expect(right).toBeGreaterThan(2.5);
  });
});

describe('bricks', () => {
  it('take as many hits as their digit says', () => {
    const run = plain('3', { brickWidth: 120, width: 300, lightning: false });
    expect(run.inspect().bricks[0].hits).toBe(3);
    expect(finish(run, createBreakoutBot())).toMatchObject({ outcome: 'won', score: 10 });
    expect(run.seen('hit')).toHaveLength(2);
  });

  it('that never break are not needed for a win', () => {
    const run = plain('#####\n=.=.=');
    expect(finish(run, createBreakoutBot()).outcome).toBe('won');
    expect(run.inspect().bricks.map((brick) => brick.hits)).toEqual(Array(3).fill(Infinity));
  });

  it('explode in a chain that takes the eight around each, but for unbreakable ones', () => {
    const run = plain(['5555555555555', '555555=555555', '*************']);
    playUntil(run, () => run.seen('explode').length === 13, follow);
    expect(run.inspect().bricks.map((brick) => brick.hits)).toEqual([
      ...Array(13).fill(5),
      Infinity,
    ]);
  });

  it('are worth more with each one between catches, up to five times', () => {
    const run = plain(Array(6).fill('.###########.'));
    finish(run, createBreakoutBot());
    const points = new Set(run.seen('break').map((event) => event.points));
    expect([...points].sort()).toEqual([10, 20, 30, 40, 50]);
  });

  it('are struck by lightning when the last of them are missed', () => {
    const run = plain('#............');
    expect(finish(run, follow).outcome).toBe('won');
    expect(run.seen('lightning')).toHaveLength(1);
    expect(run.seen('catch')).toHaveLength(2);
  });

  it.each([true, false])('that are walled in still fall, with lightning: %s', (lightning) => {
    const run = plain([...Array(5).fill('#'.repeat(13)), '='.repeat(13)], { lightning });
    expect(finish(run, createBreakoutBot()).outcome).toBe('won');
    expect(run.tick).toBeLessThan(60 * 60);
  });
});

describe('a run', () => {
  it('has three lives, and a new ball rests on the paddle after each', () => {
    const run = plain(WALL);
    playUntil(run, () => run.hud.lives === 2, dodge);
    expect(ballOf(run)).toMatchObject({ x: centerOf(run), vx: 0, vy: 0 });
    expect(finish(run, dodge).outcome).toBe('lost');
    expect(run.seen('miss')).toHaveLength(3);
  });

  it('goes through its levels in order, each faster, and is won after the last', () => {
    const run = game({ levels: ['#', '##'], powerUps: [] });
    playUntil(run, () => run.hud.level === 2, createBreakoutBot());
    expect(run.inspect().bricks).toHaveLength(2);
    tap(run, 'launch');
    expect(speedOf(run)).toBeCloseTo(5.66, 2);
    expect(finish(run, createBreakoutBot())).toMatchObject({
      outcome: 'won',
      stats: { level: 2, bricks: 3 },
    });
  });

  it('lets a slow ball in open air land, however long it has flown', () => {
    const levels = [['===', '=#=', '===']];
    const options = { preset: 'classic', levels, height: 1200, ballSpeed: 2, powerUps: [] };
    const run = start(breakoutRules, options);
    expect(finish(run, follow).outcome).toBe('won');
    expect(run.seen('launch')).toHaveLength(1);
  });

  it('gets back a ball that is shut in among unbreakable bricks', () => {
    const run = plain(['#....', '.===.', '.=.=.', '.===.']);
    tap(run, 'launch');
    Object.assign(run.world.balls[0], { x: 240, y: 116 });
    playUntil(run, () => !ballOf(run).vy, undefined, 1900);
    expect(run.hud.lives).toBe(3);
  });
});

describe('a power-up', () => {
  /** Plays until the paddle has just caught one of this kind, and no other is falling. */
  function caught(kind) {
    const run = game({ levels: [WALL], powerUps: [kind], dropChance: 1, height: 1000 });
    return playUntil(
      run,
      () => run.seen('powerUp').length,
      () => {
        follow(run);
        const [drop] = run.inspect().drops;
        if (drop?.y > 920) run.point(drop.x);
        run.world.drops.length = Math.min(run.world.drops.length, 1);
      },
    );
  }
  const withoutDrops = (run) => {
    run.world.drops.length = 0;
    follow(run);
  };

  it.each([
    ['wide', 132],
    ['narrow', 57],
  ])('%s makes the paddle %i wide for a while', (kind, width) => {
    const run = caught(kind);
    run.step(12);
    expect(run.inspect().paddle.width).toBe(width);
    playUntil(run, () => run.inspect().paddle.width === 88, withoutDrops, run.tick + 920);
  });

  it('multiBall adds two balls, and only losing the last costs a life', () => {
    const run = caught('multiBall');
    expect(run.inspect().balls).toHaveLength(3);
    playUntil(
      run,
      () => run.inspect().balls.length < 3,
      () => run.point(0),
    );
    expect(run.hud.lives).toBe(3);
  });

  it('sticky holds the ball until it is launched', () => {
    const run = caught('sticky');
    playUntil(run, () => !ballOf(run).vy, withoutDrops);
    run.step(1000);
    expect(ballOf(run).vy).toBe(0);
    tap(run, 'launch');
    expect(ballOf(run).vy).toBeLessThan(0);
  });

  it('laser fires on a press, no faster than it reloads, and keeps firing while held', () => {
    const run = caught('laser');
    tap(run, 'launch');
    tap(run, 'launch');
    expect(run.seen('fire')).toHaveLength(1);
    run.press('launch');
    run.step(60);
    expect(run.seen('fire')).toHaveLength(4);
    expect(run.seen('hit').length + run.seen('break').length).toBeGreaterThan(2);
  });

  it('fireball goes straight through bricks of any strength', () => {
    const run = caught('fireball');
    const before = run.inspect().bricks.length;
    playUntil(run, () => ballOf(run).y < 56, withoutDrops, run.tick + 360);
    expect(run.inspect().bricks.length).toBeLessThanOrEqual(before - 8);
  });

  it('slow takes a third off the speed', () => {
    expect(speedOf(caught('slow'))).toBeCloseTo(5.58 * 0.65, 1);
  });

  it('extraLife adds a life', () => {
    expect(caught('extraLife').hud.lives).toBe(4);
  });
});
