import { verifyReplay } from '@arcade/engine/replay/verify';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tetrisRules } from '.';
import { anyOptions } from '../test-support/any-options';
import { start } from '../test-support/play';

const anyInputs = fc.array(
  fc.tuple(
    fc.constantFrom(...tetrisRules.actions),
    fc.constantFrom(['press'], ['release'], ['press', 'release']),
    fc.constantFrom(0, 1, 2, 5, 14, 70),
  ),
  { minLength: 20, maxLength: 80 },
);

/** Plays random games, and calls `tick` in place of each step. */
function forAnyGame(tick, after = () => {}) {
  const property = fc.property(anyOptions, fc.nat(), anyInputs, (options, seed, inputs) => {
    const game = start(options, seed);
    for (const [action, verbs, wait] of inputs) {
      for (const verb of verbs) game.run[verb](action);
      for (let i = 0; i < wait && !game.run.result; i++) tick(game);
    }
    after(game, options, seed);
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
}

it('keeps the piece inside the walls and off the stack, and the score whole and rising', () => {
  forAnyGame(({ run }) => {
    const before = run.hud.score;
    run.step();
    const { board, piece } = run.inspect();
    const free = ([x, y]) => (y < 0 ? x >= 0 && x < board[0].length : board[y]?.[x] === '.');
    const { score } = run.hud;
    expect((piece?.cells ?? []).every(free) && Number.isInteger(score) && score >= before).toBe(
      true,
    );
  });
});

it('changes nothing earlier than it says', () => {
  forAnyGame(({ run, events }) => {
    const look = () => JSON.stringify([run.inspect(), run.hud.score, events.length]);
    const before = look();
    run.step(run.ticksUntilChange() - 1);
    expect(look()).toBe(before);
    run.step();
  });
});

it.each(['marathon', 'classic'])(
  'wakes only for a change or the clock while %s is left alone',
  (preset) => {
    const { run } = start({ preset });
    while (run.tick < 3000) {
      const before = run.inspect();
      run.step(run.ticksUntilChange());
      // The clock wakes it on each whole second.
      if (run.tick % 60) expect(run.inspect()).not.toEqual(before);
    }
  },
);

it('writes replays that verify', () => {
  forAnyGame(
    ({ run }) => run.step(),
    ({ run }, options, seed) => {
      run.end();
      const verdict = verifyReplay(tetrisRules, run.replay(), { seed, options });
      expect(verdict).toEqual({ ok: true, result: run.result });
    },
  );
});
