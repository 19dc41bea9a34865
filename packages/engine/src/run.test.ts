import { describe, expect, it } from 'vitest';
import { createRun } from './run';
import { tally, tap } from './test-support/tally';

const start = (options?, seed = 1) => createRun(tally, { seed, options });

describe('input', () => {
  it('acts in the next tick, in order, and once for a tap between two ticks', () => {
    const run = start();
    run.press('roll');
    tap(run, 'add');
    run.point(3.4, 7.6);
    run.release('roll');
    expect(run.inspect().log).toEqual([]);
    run.step(3);
    expect(run.inspect().log).toEqual(['1+roll', '1+add', '1-add', '1@3,8', '1-roll']);
  });

  it('drops a release of nothing, a pointer that stays put, and all but the last of a burst of moves', () => {
    const run = start();
    run.release('add');
    run.point(1, 1);
    run.point(-5, 2);
    run.step();
    run.point(0, 2);
    run.step();
    run.point(null);
    run.step();
    expect(run.inspect().log).toEqual(['1@0,2', '3@none']);
  });

  it('holds what an event handler queues until the next tick', () => {
    const run = createRun(tally, { seed: 1, onEvent: () => run.release('add') });
    run.press('add');
    run.step(2);
    expect(run.inspect().log).toEqual(['1+add', '2-add']);
  });

  it('acts once, though an event handler throws', () => {
    const onEvent = () => {
      throw new Error('from the host');
    };
    const run = createRun(tally, { seed: 1, onEvent });
    tap(run, 'add');
    expect(() => run.step()).toThrow('from the host');
    run.step();
    expect(run.inspect()).toMatchObject({ steps: 2, log: ['1+add', '1-add'] });
  });

  it('names an unknown action, a pointer that is not a number and a negative step', () => {
    expect(() => start().press('jump')).toThrow(/action \("jump"\).*add, roll, quit/);
    expect(() => start().point(NaN)).toThrow(/point/);
    expect(() => start().step(-1)).toThrow(/ticks/);
  });
});

it('reports an event from the making of the world after the first tick, when the run exists', () => {
  const create = (play) => {
    play.emit({ type: 'dealt' });
    return tally.create(play);
  };
  const heard = [];
  const onEvent = ({ type }) => heard.push([type, run.tick]);
  const run = createRun({ ...tally, create }, { seed: 1, onEvent });
  run.step(2);
  expect(heard).toEqual([['dealt', 1]]);
});

describe('the end of a run', () => {
  it('is final: later inputs and steps change nothing', () => {
    const run = start();
    run.press('quit');
    run.press('add');
    run.step(10);
    tap(run, 'add');
    run.step();
    run.end();
    expect(run.result).toEqual({ outcome: 'lost', score: 0, ticks: 1, stats: { inputs: 1 } });
  });

  it('comes at the time limit, in real seconds at any speed', () => {
    const run = start({ timeLimitSeconds: 2, speed: 0.5 });
    run.step(61);
    expect(run.hud).toEqual({ score: 0, secondsLeft: 1 });
    run.step(1000);
    expect(run.result).toMatchObject({ outcome: 'timeout', ticks: 120 });
  });

  it('is a win at the score goal', () => {
    const run = start({ scoreGoal: 2 });
    tap(run, 'add');
    run.step();
    expect(run.result).toBeNull();
    tap(run, 'add');
    run.step();
    expect(run.result).toMatchObject({ outcome: 'won', score: 2 });
  });
});

it.each([
  [0.25, 25],
  [0.75, 75],
  [1, 100],
  [2, 200],
])('takes, at speed %d, %d steps in 100 ticks', (speed, steps) => {
  const run = start({ speed });
  run.step(100);
  expect(run.inspect().steps).toBe(steps);
});

describe('seeds', () => {
  function roll(seed) {
    const run = start({}, seed);
    for (let i = 0; i < 5; i++) tap(run, 'roll');
    run.step();
    return run.hud.score;
  }

  it('deal the same game as a number or as its digits, and another for another', () => {
    expect(roll(7)).toBe(roll('7'));
    expect(roll(7)).not.toBe(roll(8));
  });

  it.each([1.5, NaN, null, {}, 'x'.repeat(257)])('refuse %s', (seed) => {
    expect(() => start({}, seed)).toThrow(/Invalid seed/);
  });
});

describe('options', () => {
  it('come from the host, then the preset, then the defaults', () => {
    expect(start({ preset: 'rich', mode: 'wild', loud: undefined }).options).toEqual({
      worth: 5,
      mode: 'wild',
      loud: false,
      map: null,
      timeLimitSeconds: null,
      scoreGoal: null,
      speed: 1,
    });
  });

  it('pass over view options, so that a page and a server can share one object', () => {
    expect(start({ shiny: true }).options).toEqual(start().options);
  });

  it.each([
    [null, 'Invalid options (null): expected an object'],
    ['rich', 'Invalid options ("rich"): expected an object'],
    [{ worth: 10 }, 'Invalid worth (10): expected a whole number from 1 to 9'],
    [{ worth: '3' }, 'Invalid worth ("3"): expected a whole number'],
    [{ worth: 1.5 }, 'Invalid worth (1.5)'],
    [{ worth: null }, 'Invalid worth (null)'],
    [{ speed: NaN }, 'Invalid speed (NaN): expected a number from 0.25 to 2'],
    [{ mode: 'odd' }, 'Invalid mode ("odd"): expected one of calm, wild'],
    [{ loud: 1 }, 'Invalid loud (1): expected one of true, false'],
    [{ preset: 'toString' }, 'Invalid preset ("toString"): expected one of easy, rich'],
    [{ wroth: 2 }, 'Invalid wroth (2): no such option; try worth'],
    [{ constructor: 2 }, 'Invalid constructor'],
    [{ map: ['#', '#x'] }, 'Invalid map (a list): unknown letter "x" at row 2, column 2'],
  ])('name the fault in %j', (options, message) => {
    expect(() => start(options)).toThrow(message);
  });
});

describe('a slip in a game’s own rules', () => {
  it.each([
    [{ create: () => {} }, 'Invalid world.score (undefined): expected a number'],
    [{ create: () => ({ points: 0 }) }, 'Invalid world.score (undefined)'],
    [{ step: (world) => (world.score += world.bonus) }, 'Invalid world.score (NaN)'],
    [{ step: (_, play) => play.end() }, 'Invalid outcome (undefined): expected one of won, lost'],
    [{ step: (_, play) => play.end('win') }, 'Invalid outcome ("win")'],
    [{ step: (_, play) => play.held('ad') }, 'Invalid action ("ad"): expected one of add, roll'],
  ])('is named at once (%#)', (slip, message) => {
    expect(() => createRun({ ...tally, ...slip }, { seed: 1 }).step()).toThrow(message);
  });
});
