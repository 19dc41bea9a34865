import { verifyReplay } from '@arcade/engine/replay/verify';
import { createRun } from '@arcade/engine/run';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createSnakeBot, snakeRules } from '../headless';
import { ACTIONS, anyOptions, reachable, start, tap } from '../test-support/play';

/** A bot keeps the run alive long enough to be of interest, and stray presses upset it. */
function forAnyRun(check, numRuns) {
  const strays = fc.array(fc.tuple(fc.nat(300), fc.constantFrom(...ACTIONS)), { maxLength: 20 });
  fc.assert(
    fc.property(anyOptions, fc.nat(), strays, (options, seed, presses) => {
      const run = start(options, seed);
      const bot = createSnakeBot({ pace: 'human' });
      const feed = () => {
        for (const [tick, action] of presses) if (tick === run.tick) tap(run, action);
        bot(run);
      };
      check(run, feed, options);
    }),
    { seed: 1, numRuns },
  );
}

it('keeps everything on a cell of its own, and all ground that was in reach in reach', () => {
  forAnyRun((run, feed, options) => {
    const first = run.inspect();
    const ground = reachable(first, options.wrap).size + first.walls.length;
    while (!run.result && run.tick < 300) {
      feed();
      run.step();
      const field = run.inspect();
      const { body, food, poison, bonus, walls } = field;
      const open = reachable(field, options.wrap);
      const things = [...body, ...food, ...poison, ...bonus].map(String);
      expect({
        apart: new Set(things).size === things.length,
        inReach: things.every((cell) => open.has(cell)),
        ground: open.size + walls.length,
        stocked: food.length === options.foodCount || things.length === open.size,
        won: run.result?.outcome === 'won',
      }).toEqual({
        apart: true,
        inReach: true,
        ground,
        stocked: true,
        won: body.length === open.size,
      });
    }
    if (options.peaceful) expect(run.result?.outcome).not.toBe('lost');
  }, 120);
});

it.each([
  [{}, { columns: 18, rows: 15 }],
  [{ walls: '#.......' }, { columns: 8, rows: 4 }],
])('takes the board of %j and that size written out for the same game', (options, size) => {
  const accepts = (played, expected) =>
    verifyReplay(snakeRules, createRun(snakeRules, { seed: 1, options: played }).replay(), {
      seed: 1,
      options: expected,
    }).ok;
  expect(accepts(options, { ...size, ...options })).toBe(true);
  expect(accepts({ ...size, ...options }, options)).toBe(true);
  expect(accepts({ ...size, ...options, columns: 19 }, options)).toBe(false);
});

it('gives a replay that verifies', () => {
  forAnyRun((run, feed, options) => {
    while (!run.result && run.tick < 600) {
      feed();
      run.step();
    }
    run.end();
    const verdict = verifyReplay(snakeRules, run.replay(), { seed: run.seed, options });
    expect(verdict).toEqual({ ok: true, result: run.result });
  }, 100);
});

it('changes nothing visible sooner than it says', () => {
  forAnyRun((run, feed) => {
    const picture = () => JSON.stringify([run.inspect(), run.hud, run.events.length]);
    while (!run.result && run.tick < 300) {
      feed();
      run.step();
      const before = picture();
      run.step(Math.min(run.ticksUntilChange() - 1, 30));
      expect(picture()).toBe(before);
    }
  }, 100);
});
