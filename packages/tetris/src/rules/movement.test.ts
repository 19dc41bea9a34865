import { describe, expect, it } from 'vitest';
import { puzzle, start, times } from '../test-support/play';

describe('dealing', () => {
  it.each([
    ['I', '####', 3, 0],
    ['O', '##/##', 4, -1],
    ['T', '.#./###', 3, -1],
    ['J', '#../###', 3, -1],
    ['L', '..#/###', 3, -1],
    ['S', '.##/##.', 3, -1],
    ['Z', '##./.##', 3, -1],
  ])('spawns %s above the field and drops it a row at once', (queue, drawing, left, top) => {
    const game = start({ queue });
    expect([game.drawing(), game.left(), game.top()]).toEqual([drawing, left, top]);
  });

  it('leaves a new piece above the field when the row under it is taken', () => {
    expect(start({ queue: 'T', board: times(20, '....#') }).top()).toBe(-2);
  });

  it('deals shuffled bags of seven after the queue, as the five previews say', () => {
    const game = start({ queue: 'OO', rows: 100 });
    const { next } = game.run.inspect();
    const dealt = times(30, 0).map(() => {
      const { type } = game.run.inspect().piece;
      game.tap('hardDrop');
      return type;
    });
    expect(dealt.slice(0, 2)).toEqual(['O', 'O']);
    expect(dealt.slice(1, 6)).toEqual(next);
    const bags = [2, 9, 16, 23].map((from) => dealt.slice(from, from + 7));
    expect(new Set(bags.map(String)).size).toBe(4);
    for (const bag of bags) expect(bag.toSorted().join('')).toBe('IJLOSTZ');
  });

  it('holds once a piece, and gives the held piece back unturned', () => {
    const game = start({ queue: 'TIO' });
    game.tap('rotateCw', 'left', 'hold', 'hold');
    expect(game.run.inspect()).toMatchObject({ hold: 'T', piece: { type: 'I' } });
    game.tap('hardDrop', 'hold');
    expect(game.run.inspect()).toMatchObject({ hold: 'O', piece: { type: 'T', rotation: 0 } });
    expect(game.left()).toBe(3);
  });

  it('is lost when a piece locks wholly above the field, and not partly', () => {
    const partly = start({ queue: 'O', board: times(19, '#') });
    partly.tap(...times(4, 'left'), 'hardDrop');
    expect(partly.run.inspect().board[0]).toBe('OO........');
    expect(partly.run.result).toBeNull();

    const blocked = start({ queue: 'O', board: times(20, '#####') });
    blocked.tap(...times(4, 'left'), 'hardDrop');
    expect(blocked.run.result.outcome).toBe('lost');
    expect(blocked.run.inspect().piece).toBeNull();
  });

  it('is lost when a new piece overlaps the stack', () => {
    const game = start({ queue: 'OO', board: times(19, '....#') });
    game.tap('hardDrop');
    expect(game.run.result.outcome).toBe('lost');
  });
});

describe('gravity', () => {
  it.each(times(20, 0).map((_, index) => index + 1))('follows the curve at level %i', (level) => {
    const exact = 65_536 / 60 / (0.8 - 0.007 * (level - 1)) ** (level - 1);
    // Level 1 rounds up, so that a row takes 60 ticks and not 61.
    const rate = level === 1 ? Math.ceil(exact) : Math.round(exact);
    const ticks = Math.floor((95 * 65_536) / rate);
    const game = start({ queue: 'I', rows: 100, startLevel: level });
    game.run.step(ticks);
    expect(game.top()).toBe(Math.floor((ticks * rate) / 65_536));
  });

  it('soft-drops at 20 times gravity for a point a cell, until the release', () => {
    const game = start({ queue: 'I' });
    game.run.press('softDrop');
    game.run.step(30);
    game.run.release('softDrop');
    game.run.step(30);
    expect([game.top(), game.run.hud.score]).toEqual([10, 10]);
  });

  it('moves one row on the shortest tap of soft drop', () => {
    const game = start({ queue: 'I' });
    game.tap('softDrop');
    expect(game.top()).toBe(1);
    expect(game.ticksUntilNew(game.top)).toBe(59);
  });

  it('hard-drops for two points a cell, once a press', () => {
    const game = start({ queue: 'I' });
    game.run.press('hardDrop');
    game.run.step(50);
    expect(game.run.inspect().board[19]).toBe('...IIII...');
    expect(game.run.hud.score).toBe(38);
    expect(game.locks()).toEqual([{ type: 'lock', lines: 0, spin: 'none' }]);
  });
});

describe('key repeat', () => {
  it.each([0.5, 1, 2])('waits 10 real ticks and then 2, at speed %d', (speed) => {
    const game = start({ columns: 40, speed });
    game.run.step();
    game.run.press('left');
    expect(times(4, 0).map(() => game.ticksUntilNew(game.left))).toEqual([1, 10, 2, 2]);
  });

  it('slides to the wall at once with an arrTicks of 0', () => {
    const game = start({ queue: 'O', dasTicks: 5, arrTicks: 0 });
    game.run.press('right');
    game.run.step(5);
    expect(game.left()).toBe(5);
    game.run.step();
    expect(game.left()).toBe(8);
  });

  it('lets the last direction win and the one still held resume', () => {
    const game = start({ queue: 'O', columns: 40 });
    game.run.press('left');
    game.run.press('right');
    game.run.step(13);
    expect(game.left()).toBe(21);
    game.run.release('right');
    game.run.step(13);
    expect(game.left()).toBe(19);
  });

  it('stays charged for the next piece', () => {
    const game = start({ queue: 'OO' });
    game.run.press('left');
    game.run.step(30);
    game.tap('hardDrop');
    game.run.step(6);
    expect(game.left()).toBe(0);
  });

  it('turns once a press', () => {
    const game = start({ queue: 'T' });
    game.run.press('rotateCw');
    game.run.step(50);
    expect(game.events).toEqual([{ type: 'rotate' }]);
  });
});

describe('lock delay', () => {
  const untilLock = (game) => game.ticksUntilNew(() => game.locks().length);
  const wiggle = (game, count) => {
    for (let i = 0; i < count; i++) {
      game.run.step(20);
      game.tap(i % 2 ? 'right' : 'left');
    }
  };

  it('locks 30 ticks after landing', () => {
    const game = puzzle('I', 0, '...@@@@... ..........');
    game.ticksUntilNew(game.top);
    expect(untilLock(game)).toBe(30);
  });

  it('starts again on a turn, but not on a blocked move', () => {
    const [turned, blocked] = ['rotateCw', 'left'].map((action) => {
      const game = puzzle('O', 0, '@@ @@');
      game.run.step(20);
      game.tap(action);
      return untilLock(game);
    });
    expect([turned, blocked]).toEqual([29, 9]);
  });

  it('starts again 15 times at most', () => {
    const [last, over] = [15, 16].map((count) => {
      const game = puzzle('I', 0, '...@@@@...');
      wiggle(game, count);
      return untilLock(game);
    });
    expect([last, over]).toEqual([29, 8]);
  });

  it('refills the resets at a new lowest row', () => {
    const game = puzzle('O', 0, '.@@. .@@. ##..');
    wiggle(game, 14);
    game.tap('right', 'softDrop', 'right');
    wiggle(game, 10);
    expect(untilLock(game)).toBe(29);
  });

  it('cannot be put off for ever by kicking up from the floor', () => {
    const game = puzzle('I', 0, '...@@@@...');
    game.run.step();
    for (let i = 0; i < 200 && !game.locks().length; i++) game.tap('rotateCw', 'softDrop');
    expect(game.locks()).toHaveLength(1);
  });
});
