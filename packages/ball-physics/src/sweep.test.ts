import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBall } from './ball';
import { addBrick, createBricks, UNBREAKABLE } from './bricks';
import { createField } from './field';
import { inspectField } from './inspect';
import { snap } from './lattice';
import { createPaddle, movePaddle } from './paddle';
import { fly, reflect } from './sweep';
import { faultOf } from './test-support/play';

const SIZE = 300;
const KEYS = { paddleSpeed: 9, paddleStep: null, paddleWrap: false };

/** A closed box: the paddle spans the floor, and no brick breaks. */
function box(layout, isBrick = () => true) {
  const field = createField({ width: SIZE, height: SIZE }, createPaddle(SIZE / 2, 290, SIZE, 4));
  field.bricks = createBricks({ gap: 0, ...layout });
  field.bricks.hits.forEach((_, cell) => {
    if (isBrick(cell)) addBrick(field.bricks, cell, UNBREAKABLE, 0);
  });
  return field;
}

const mirror = (_, contact) => reflect(contact);
const onLattice = (min, max) => fc.integer({ min: min * 256, max: max * 256 }).map((n) => n / 256);
// Whole numbers make exact corners and seams common.
const amount = (min, max) => fc.oneof(fc.integer({ min, max }), onLattice(min, max));
const shot = fc.record({
  x: amount(15, 285),
  vx: amount(-16, 16),
  vy: amount(1, 16),
  radius: fc.integer({ min: 3, max: 14 }),
});

function path(field, { x, vx, vy, radius }, steps) {
  const ball = createBall(x, 260, radius, vx, -vy);
  field.balls = [ball];
  return Array.from({ length: steps }, () => {
    fly(field, ball, mirror);
    return [ball.x, ball.y, ball.vx, ball.vy];
  });
}

describe('a swept ball', () => {
  it('bounces off a block of small bricks exactly as off one large brick', () => {
    const whole = { x: 90, y: 84, columns: 1, rows: 1, pitchX: 120, pitchY: 96 };
    const tiled = { x: 90, y: 84, columns: 10, rows: 8, pitchX: 12, pitchY: 12 };
    fc.assert(
      fc.property(shot, (ball) => {
        expect(String(path(box(tiled), ball, 300))).toBe(String(path(box(whole), ball, 300)));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('never passes through the thinnest row of bricks, or the paddle, at top speed', () => {
    const row = { x: 0, y: 200, columns: 200, rows: 1, pitchX: 1.5, pitchY: 0.25 };
    fc.assert(
      fc.property(shot, (ball) =>
        path(box(row), { ...ball, vy: 16 }, 200).every(([, y]) => y > 200 && y < 290),
      ),
      { seed: 2, numRuns: 300 },
    );
  });

  it('is never inside one of many scattered bricks', () => {
    const cells = fc.array(fc.nat(4), { minLength: 100, maxLength: 100 });
    fc.assert(
      fc.property(shot, cells, fc.constantFrom(0, 5), ({ x, vx, vy, radius }, lots, gap) => {
        const layout = { x: 0, y: 0, columns: 10, rows: 10, pitchX: 30, pitchY: 24, gap };
        const field = box(layout, (cell) => !lots[cell]);
        field.balls = [createBall(x, 260, radius, vx, -vy)];
        for (let step = 0; step < 300; step++) {
          fly(field, field.balls[0], mirror);
          if (faultOf(inspectField(field))) return false;
        }
        return true;
      }),
      { seed: 3, numRuns: 200 },
    );
  });

  it('meets both bricks of a seam at once, and only the one that it is square under', () => {
    const touched = (x) => {
      const field = box({ x: 0, y: 0, columns: 25, rows: 1, pitchX: 12, pitchY: 12 });
      let cells;
      fly(field, createBall(x, 19, 6, 3, -3), (_, contact) => {
        cells = contact.cells.slice(0, contact.count);
        reflect(contact);
      });
      return cells;
    };
    expect(touched(23)).toEqual([1, 2]);
    expect(touched(29)).toEqual([2]);
  });

  it('turns on both axes in a corner, within one step', () => {
    const ball = createBall(8, 9, 6, -10, -10);
    fly(box({ x: 0, y: 0, columns: 0, rows: 0, pitchX: 1, pitchY: 1 }), ball, mirror);
    expect(ball).toMatchObject({ x: 14, y: 13, vx: 10, vy: 10 });
  });

  it('stops a paddle that slides into it, and slips out when pinned to the wall', () => {
    const field = createField({ width: SIZE, height: SIZE }, createPaddle(80, 250, 100, 14));
    const ball = createBall(7, 250, 7, -4, 2);
    field.balls = [ball];
    field.paddle.target = 0;
    for (let step = 0; step < 20; step++) {
      movePaddle(field, KEYS);
      fly(field, ball, mirror);
      expect(faultOf(inspectField(field))).toBeUndefined();
    }
    expect(ball.y).toBeGreaterThan(280);
    expect(field.paddle.x).toBe(0);
  });

  it('looks at no more cells in a grid with a hundred times as many', () => {
    const reads = (side) => {
      const field = box({ x: 0, y: 0, columns: side, rows: side, pitchX: 12, pitchY: 12 }, () => 0);
      let count = 0;
      field.bricks.hits = new Proxy([], { get: () => (count++, 0) });
      path(field, { x: 100, vx: snap(2.3), vy: 5, radius: 6 }, 100);
      return count;
    };
    expect(reads(30)).toBeGreaterThan(0);
    expect(reads(300)).toBe(reads(30));
  });
});
