import { describe, expect, it } from 'vitest';
import { tetrisRules } from '.';
import { puzzle, start, times } from '../test-support/play';

const SHAFT = '#####.####';
/** A row that never clears, so that no clear is perfect. */
const BASE = '.#########';
const DROP_BAR = ['rotateCw', 'hardDrop'];
const points = (game) => game.clears().map((clear) => clear.points);

describe('modern scoring', () => {
  it.each([
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('gives %i lines %i times the level', (lines, each) => {
    const game = start({ queue: 'I', startLevel: 3, board: [...times(lines, SHAFT), BASE] });
    game.tap(...DROP_BAR);
    expect(game.run.hud).toMatchObject({ lines, score: each * 3 + 2 * 16 });
  });

  it('removes full rows and lets the rest fall as they are', () => {
    const game = start({ queue: 'I', board: [SHAFT, '#.###.###.', SHAFT, BASE] });
    game.tap(...DROP_BAR);
    expect(game.run.inspect().board.slice(16)).toEqual([
      '..........',
      '.....I....',
      '#.###I###.',
      BASE,
    ]);
    expect(game.clears()[0].rows).toEqual([16, 18]);
  });

  it('uses the level before the clear, and goes up a level every 10 lines', () => {
    const game = start({ queue: 'III', board: [...times(12, SHAFT), BASE] });
    game.tap(...DROP_BAR, ...DROP_BAR);
    expect(game.run.hud.level).toBe(1);
    game.tap(...DROP_BAR);
    expect(points(game)).toEqual([800, 1200 + 50, 1200 + 100]);
    expect(game.events.at(-1)).toEqual({ type: 'levelUp', level: 2 });
  });

  it('keeps back-to-back, but not the combo, over a piece that clears nothing', () => {
    const game = start({ queue: 'IOI', board: [...times(8, SHAFT), BASE] });
    game.tap(...DROP_BAR, 'left', 'hardDrop', ...DROP_BAR);
    expect(points(game)).toEqual([800, 1200]);
  });

  it('breaks back-to-back with a plain clear, and multiplies the combo by the level', () => {
    const board = ['###....###', ...times(4, SHAFT), BASE];
    const game = puzzle('III', 1, `${times(4, '#@########').join(' ')} ${board.join(' ')}`, {
      startLevel: 2,
    });
    game.tap('hardDrop', 'hardDrop', ...DROP_BAR);
    expect(points(game)).toEqual([800 * 2, (100 + 50) * 2, (800 + 100) * 2]);
  });

  it('counts a spin that clears as back-to-back', () => {
    const picture = `####@..... ###.@@#### ####@##### ${times(4, '#########.').join(' ')} ${BASE}`;
    const game = puzzle('TI', 1, picture);
    game.tap('rotateCw', 'hardDrop', 'rotateCw', ...times(4, 'right'), 'hardDrop');
    expect(points(game)).toEqual([1200, 1200 + 50]);
  });

  it.each([
    ['I', ['###....###'], [], 100 + 800],
    ['O', times(2, '####..####'), [], 300 + 1200],
    ['J', ['####..####', '####.#####', '####.#####'], ['rotateCw'], 500 + 1800],
    ['I', times(4, SHAFT), ['rotateCw'], 800 + 2000],
  ])('adds a perfect clear by %s', (queue, board, turns, each) => {
    const game = start({ queue, board, startLevel: 2 });
    game.tap(...turns, 'hardDrop');
    expect(game.clears()).toMatchObject([{ perfect: true, points: each * 2 }]);
  });

  it('adds 3,200 for a back-to-back perfect clear', () => {
    const game = start({ queue: 'II', board: times(8, SHAFT) });
    game.tap(...DROP_BAR, ...DROP_BAR);
    expect(points(game)).toEqual([800, 1200 + 50 + 3200]);
  });

  it('gives 1,200 for five lines', () => {
    const game = start({ pieces: [{ path: 'SSSS' }], board: [...times(5, '####.#####'), BASE] });
    game.tap('hardDrop');
    expect(points(game)).toEqual([1200]);
  });
});

describe('presets', () => {
  /** Each piece is a whole row. */
  const rowEach = { columns: 4, pieces: ['####'] };
  const playOut = (options) => {
    const game = start({ ...rowEach, ...options });
    while (!game.run.result && game.run.tick < 300) game.tap('hardDrop');
    return game.run;
  };

  it('is 10 by 20 by default', () => {
    expect(start().run.inspect().board).toEqual(times(20, '..........'));
  });

  it('wins marathon at 150 lines, and never with no lineGoal', () => {
    expect(playOut({}).result).toMatchObject({
      outcome: 'won',
      stats: { lines: 150, pieces: 150, level: 16, spins: 0 },
    });
    expect(playOut({ lineGoal: null }).result).toBeNull();
  });

  it('makes sprint a race to 40 lines at one level', () => {
    const run = playOut({ preset: 'sprint' });
    expect(run.result).toMatchObject({ outcome: 'won', stats: { lines: 40, level: 1 } });
    expect([start({ preset: 'sprint' }).run.hud.linesLeft, run.hud.linesLeft]).toEqual([40, 0]);
    expect(tetrisRules.isRace(run.options)).toBe(true);
    expect(tetrisRules.isRace(start().run.options)).toBe(false);
    expect(tetrisRules.isRace(start({ preset: 'sprint', lineGoal: null }).run.options)).toBe(false);
  });

  it('ends ultra after 2 minutes', () => {
    const run = playOut({ preset: 'ultra' });
    run.step(10_000);
    expect(run.result).toMatchObject({ outcome: 'timeout', ticks: 7200 });
  });

  it('starts with junk rows, each with one gap that the seed places', () => {
    const [one, other] = [1, 2].map((seed) => start({ startRows: 8 }, seed).run.inspect().board);
    expect(one.map((row) => row.replaceAll('.', '').length)).toEqual([
      ...times(12, 0),
      ...times(8, 9),
    ]);
    expect(one).not.toEqual(other);
  });
});
