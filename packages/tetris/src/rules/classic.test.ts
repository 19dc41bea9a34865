import { describe, expect, it } from 'vitest';
import { puzzle, start, times } from '../test-support/play';

const classic = (options = {}, seed = 1) => start({ preset: 'classic', ...options }, seed);

describe('classic', () => {
  it('has 10 columns, 18 rows and one next piece', () => {
    const { board, next } = classic().run.inspect();
    expect(board).toEqual(times(18, '..........'));
    expect(next).toHaveLength(1);
  });

  it.each([
    ['O', '##/##', 4, -2],
    ['S', '#./##/.#', 3, -3],
    ['Z', '.#/##/#.', 4, -3],
    ['L', '#./#./##', 3, -3],
    ['T', '###/.#.', 3, -3],
    ['J', '.#/.#/##', 4, -3],
    ['I', '#/#/#/#', 4, -4],
  ])('starts %s with its box centred above the field', (queue, drawing, left, top) => {
    const game = classic({ queue });
    expect([game.drawing(), game.left(), game.top()]).toEqual([drawing, left, top]);
  });

  it('draws each piece uniformly, with repeats', () => {
    const counts = {};
    let repeats = 0;
    for (let seed = 0; seed < 2100; seed++) {
      const { piece, next } = classic({}, seed).run.inspect();
      counts[piece.type] = (counts[piece.type] ?? 0) + 1;
      if (piece.type === next[0]) repeats++;
    }
    expect(Object.keys(counts)).toHaveLength(7);
    for (const count of [...Object.values(counts), repeats])
      expect(Math.abs(count - 300)).toBeLessThan(60);
  });

  it('falls every 1,000 ms, then 700 after 2 minutes, 500 after 3 and 300 after 5', () => {
    const game = classic({ rows: 100, queue: 'O'.repeat(50) });
    const gaps = [0, 110, 120, 170, 180, 290, 300, 400].map((seconds) => {
      game.run.step(seconds * 60 - game.run.tick);
      game.ticksUntilNew(game.top);
      return game.ticksUntilNew(game.top);
    });
    expect(gaps).toEqual([60, 60, 42, 42, 30, 30, 18, 18]);
  });

  it('locks when a fall is due and it cannot move down', () => {
    const game = classic({ queue: 'O' });
    game.run.step(18 * 60);
    expect(game.top()).toBe(16);
    expect(game.ticksUntilNew(() => game.locks().length)).toBe(60);
  });

  it('moves a row on Down, for no points, and locks on Down when it rests', () => {
    const game = classic({ queue: 'O' });
    game.tap(...times(18, 'softDrop'));
    expect([game.top(), game.locks().length]).toEqual([16, 0]);
    game.tap('softDrop');
    expect([game.locks().length, game.run.hud.score]).toEqual([1, 0]);
  });

  it('repeats a held Down, and waits again for the next piece', () => {
    const game = classic({ queue: 'OO' });
    game.run.press('softDrop');
    expect([1, 2, 3].map(() => game.ticksUntilNew(game.top))).toEqual([1, 10, 2]);
    game.ticksUntilNew(() => game.locks().length);
    expect(game.ticksUntilNew(game.top)).toBe(10);
  });

  it('has no hold and no hard drop', () => {
    const game = classic();
    const before = game.run.inspect();
    game.tap('hold', 'hardDrop');
    expect(game.run.inspect()).toEqual(before);
  });

  it('turns the whole box counter-clockwise', () => {
    const game = classic({ queue: 'T' });
    game.tap('rotateCcw');
    expect([game.drawing(), game.left(), game.top()]).toEqual(['#./##/#.', 3, -3]);
  });

  it.each([
    ['two columns off the right wall', '.........@', 6],
    ['one column off the left wall', '@.........', 0],
    ['right, from the middle of the left half', '...#@.....', 4],
    ['left, from the middle of the right half', '.....@#...', 2],
  ])('kicks %s', (_, row, left) => {
    const game = puzzle('I', 0, times(4, row).join(' '), { preset: 'classic', rows: 20 });
    game.tap('rotateCcw');
    expect([game.drawing(), game.left()]).toEqual(['####', left]);
  });

  it('changes nothing when no kick away from the nearer wall fits', () => {
    const game = puzzle('I', 0, times(4, '....@#....').join(' '), { preset: 'classic', rows: 20 });
    const before = game.run.inspect();
    game.tap('rotateCcw');
    expect(game.run.inspect()).toEqual(before);
  });

  it.each([
    [1, 2],
    [2, 4],
    [3, 8],
    [4, 16],
  ])('scores %i lines as %i', (lines, score) => {
    const game = classic({ queue: 'I', board: times(lines, '####.#####') });
    game.tap(...times(19, 'softDrop'));
    expect(game.run.hud).toMatchObject({ lines, score });
  });

  it('is lost by a cell above the field, not by an empty corner of the box', () => {
    const above = classic({ queue: 'T', board: times(17, '.....#') });
    above.tap('rotateCcw', 'rotateCcw', 'right', ...times(3, 'softDrop'));
    expect(above.locks()).toHaveLength(1);
    expect(above.run.result.outcome).toBe('lost');

    const fits = classic({ queue: 'T', board: times(16, '....#') });
    fits.tap('rotateCcw', 'rotateCcw', ...times(3, 'softDrop'));
    expect(fits.locks()).toHaveLength(1);
    expect(fits.run.result).toBeNull();
  });

  it('counts whole seconds of play', () => {
    const { run } = classic({ speed: 2 });
    run.step(179);
    expect(run.hud.seconds).toBe(2);
    run.step();
    expect(run.hud.seconds).toBe(3);
  });
});
