import { describe, expect, it } from 'vitest';
import { tetrisGame } from '../game';
import { start } from '../test-support/play';

const CELL = 26;

function touch(options = {}) {
  const game = start({ queue: 'TIO', ...options });
  const { run } = game;
  const stroke = {
    run,
    options: run.options,
    view: {},
    startX: 0,
    startY: 0,
    x: 0,
    y: 0,
    ms: 0,
    unit: 1,
    tap: game.tap,
  };
  const gesture = tetrisGame.gesture(stroke);
  const slide = (dx, dy, ms) => {
    const parts = Math.ceil(ms / 10);
    for (let part = 0; part < parts; part++) {
      Object.assign(stroke, {
        x: stroke.x + dx / parts,
        y: stroke.y + dy / parts,
        ms: stroke.ms + 10,
      });
      gesture.move();
    }
  };
  return { ...game, slide, lift: (tapped = false) => gesture.end(tapped) };
}

describe('a finger', () => {
  it('moves the piece a column for each cell that it drags, there and back', () => {
    const game = touch();
    game.slide(3 * CELL, 10, 300);
    expect(game.left()).toBe(6);
    game.slide(-5 * CELL, 0, 100);
    game.lift();
    expect([game.left(), game.top(), game.locks().length]).toEqual([1, -1, 0]);
  });

  it('soft-drops on a slow drag down', () => {
    const game = touch();
    game.slide(0, 4.5 * CELL, 600);
    game.lift();
    expect([game.top(), game.locks().length]).toEqual([3, 0]);
  });

  it('hard-drops on a crooked flick down, in the column that it chose', () => {
    const game = touch();
    game.slide(-2 * CELL, 0, 300);
    game.slide(0, 0, 500);
    game.slide(40, 90, 80);
    game.lift();
    expect(game.run.inspect().board[19]).toBe('.TTT......');
  });

  it('does not hard-drop when it stops before lifting', () => {
    const game = touch();
    game.slide(0, 120, 80);
    game.slide(0, 0, 200);
    game.lift();
    expect(game.locks()).toEqual([]);
  });

  it('holds on a flick up', () => {
    const game = touch();
    game.slide(5, -70, 80);
    game.lift();
    expect(game.run.inspect().hold).toBe('T');
  });

  it.each([
    ['marathon', 1],
    ['classic', 3],
  ])('turns on a tap in %s', (preset, rotation) => {
    const game = touch({ preset });
    game.lift(true);
    expect(game.run.inspect().piece.rotation).toBe(rotation);
  });

  it('neither locks its piece by dragging nor drops the next one', () => {
    const game = touch({ preset: 'classic', hardDrop: true });
    game.slide(0, 30 * CELL, 200);
    expect(game.locks()).toHaveLength(0);
    game.run.step(60);
    game.slide(0, 100, 50);
    game.lift();
    expect([game.locks().length, game.top()]).toEqual([1, -4]);
  });
});
