import { describe, expect, it } from 'vitest';
import { eventsOf, findRun, goTo, headOf, playUntil, start, tap, walk } from '../test-support/play';

describe('classic', () => {
  it('starts on 100 by 50, three long at (50, 20), heading left, with one apple', () => {
    const run = start({ preset: 'classic' });
    expect(run.inspect()).toMatchObject({ columns: 100, rows: 50, heading: 'left', walls: [] });
    expect(run.inspect().body.join(' ')).toBe('50,20 51,20 52,20');
    expect(run.inspect().food).toHaveLength(1);
    expect(run.hud).toEqual({ score: 0, length: 3, snake: 'alive' });
  });

  it('steps every 100 ms, the first after a full interval, whatever is pressed', () => {
    const run = start({ preset: 'classic' });
    for (let tick = 1; tick <= 60; tick++) {
      tap(run, 'left');
      run.step();
      expect(headOf(run)).toEqual([50 - Math.floor(tick / 6), 20]);
    }
  });

  it('gives a point and a cell for an apple, and never speeds up', () => {
    const run = start({ preset: 'classic' });
    playUntil(run, () => run.hud.score === 10);
    expect(run.hud.length).toBe(13);
    run.end();
    expect(run.result.stats).toEqual({ apples: 10, length: 13, steps: run.tick / 6 });
  });

  it('dies at the true edge', () => {
    const run = start({ preset: 'classic' });
    run.step(305);
    expect([run.result, headOf(run)]).toEqual([null, [0, 20]]);
    run.step();
    expect([run.result.outcome, run.hud.snake, headOf(run)]).toEqual(['lost', 'dead', [0, 20]]);
    expect(eventsOf(run, 'crash')).toEqual([{ type: 'crash', x: 0, y: 20, points: 0 }]);
  });

  it('takes its start from the size of the board', () => {
    expect(headOf(start({ preset: 'classic', columns: 20, rows: 10 }))).toEqual([10, 4]);
    expect(headOf(start({ preset: 'classic', columns: 4, rows: 4 }))).toEqual([1, 1]);
  });
});

describe('arcade', () => {
  it('starts on a plain 18 by 15, heading right, and steps every 150 ms', () => {
    const run = start({ preset: 'arcade' });
    expect(run.inspect()).toMatchObject({ columns: 18, rows: 15, walls: [], portals: [] });
    expect(run.inspect().body.join(' ')).toBe('4,7 3,7 2,7');
    expect(run.inspect().food).toHaveLength(1);
    run.step(8);
    expect(headOf(run)).toEqual([4, 7]);
    run.step();
    expect(headOf(run)).toEqual([5, 7]);
  });

  it.each([
    ['up', [4, 0]],
    ['right', [17, 7]],
    ['down', [4, 14]],
  ])('dies at the edge going %s', (action, last) => {
    const run = start();
    tap(run, action);
    run.step(100);
    expect([run.result.outcome, headOf(run)]).toEqual(['lost', last]);
  });
});

describe('turning', () => {
  it('keeps two quick turns, one for each step', () => {
    const run = start();
    tap(run, 'up', 'left');
    run.step(2);
    expect(run.inspect().body.slice(0, 3).join(' ')).toBe('3,6 4,6 4,7');
  });

  it('ignores a reversal, of the heading or of the turn before', () => {
    const run = start();
    walk(run, 'left');
    expect(headOf(run)).toEqual([5, 7]);
    tap(run, 'up', 'down');
    run.step(2);
    expect(headOf(run)).toEqual([5, 5]);
  });

  it('does not let a repeated key delay the next turn', () => {
    const run = start();
    tap(run, 'right', 'right', 'right', 'down');
    run.step();
    expect(headOf(run)).toEqual([4, 8]);
  });

  it('keeps three turns at most', () => {
    const run = start();
    tap(run, 'up', 'right', 'up', 'right');
    run.step(4);
    expect(headOf(run)).toEqual([5, 4]);
  });
});

describe('the body', () => {
  const fed = (growth) => {
    const run = findRun({ growth }, ({ food }) => String(food) === '5,7');
    run.step();
    return run;
  };

  it('may enter the cell that the tail is leaving', () => {
    const run = fed(1);
    walk(run, 'up', 'left', 'down', 'right', 'up', 'left', 'down');
    expect([run.result, run.hud.length]).toEqual([null, 4]);
  });

  it('kills', () => {
    const run = fed(2);
    walk(run, 'up', 'left', 'down');
    expect(run.result.outcome).toBe('lost');
  });

  it.each([0, 1, 5])('grows by %i for an apple, a cell each step', (growth) => {
    const run = fed(growth);
    expect(run.hud).toMatchObject({ score: 1, length: 3 + Math.min(growth, 1) });
    run.step(6);
    expect(run.hud).toMatchObject({ score: 1, length: 3 + growth });
  });

  it('wins by filling the board', () => {
    const run = start({ columns: 4, rows: 4, foodCount: 100, wrap: true });
    walk(run, ...'right down left left left down right right right down left left left'.split(' '));
    expect(run.result).toMatchObject({ outcome: 'won', score: 13, stats: { length: 16 } });
  });
});

describe('pace', () => {
  it('keeps a `stepMs` that is no whole number of ticks exact over time', () => {
    const run = start({ columns: 200, stepMs: 110 });
    run.step(660);
    expect(headOf(run)[0]).toBe(50 + 100);
  });

  it('takes `speedUpMs` off with each apple, down to `minStepMs`', () => {
    const run = start({ stepMs: 200, speedUpMs: 50, minStepMs: 100 });
    const gaps = [1, 2, 3].map((score) => {
      playUntil(run, () => run.hud.score === score);
      return run.ticksUntilChange();
    });
    expect(gaps).toEqual([9, 6, 6]);
  });

  it('is not slowed by a `minStepMs` above `stepMs`', () => {
    const run = start({ minStepMs: 500, speedUpMs: 5 });
    goTo(run, run.inspect().food[0]);
    expect([run.hud.score, run.ticksUntilChange()]).toEqual([1, 1]);
  });
});
