import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTetrisBot, pentominoes } from '../headless';
import { anyOptions } from '../test-support/any-options';
import { start } from '../test-support/play';

/** Calls the bot only when it asks to be, as a demo does. */
function play(run, bot, ticks = 100_000) {
  while (!run.result && run.tick < ticks) run.step(bot(run));
  return run;
}

describe('the bot', () => {
  it('wins marathon on 100 of 100 seeds, at under 8,000 characters a minute', () => {
    for (let seed = 0; seed < 100; seed++) {
      const run = play(start({}, seed).run, createTetrisBot());
      expect(run.result.outcome).toBe('won');
      expect(run.replay().length / (run.tick / 3600)).toBeLessThan(8000);
    }
  });

  it('wins at the top gravity', () => {
    expect(play(start({ startLevel: 20 }).run, createTetrisBot()).result.outcome).toBe('won');
  });

  it('plays like a good person at a human pace', () => {
    const game = start();
    const bot = createTetrisBot({ pace: 'human' });
    play(game.run, bot, 3600);
    expect(game.locks().length).toBeGreaterThan(50);
    expect(game.locks().length).toBeLessThan(120);
    expect(game.locks().some(({ lines }) => lines === 4)).toBe(true);
    expect(play(game.run, bot).result.outcome).toBe('won');
  });

  it.each([
    [{ preset: 'classic', lineGoal: 100 }],
    [{ pieces: pentominoes, columns: 12, lineGoal: 30 }],
    [{ hardDrop: false, lineGoal: 30 }],
  ])('reaches the goal in variant %#', (options) => {
    expect(play(start(options).run, createTetrisBot()).result.outcome).toBe('won');
  });

  it('takes over in mid-play with keys down, and goes on to a new run', () => {
    const bot = createTetrisBot();
    for (const seed of [1, 2]) {
      const game = start({ preset: 'sprint' }, seed);
      game.tap('hardDrop', 'hardDrop', 'hold', 'rotateCw');
      game.run.press('left');
      game.run.press('softDrop');
      game.run.step(15);
      expect(play(game.run, bot).result.outcome).toBe('won');
    }
  });

  it('places pieces under any options', () => {
    const property = fc.property(anyOptions, fc.constantFrom('fast', 'human'), (options, pace) => {
      const game = start(options);
      const bot = createTetrisBot({ pace });
      while (!game.run.result && game.locks().length < 8) game.run.step(bot(game.run));
      expect(game.run.result?.outcome === 'timeout' || game.locks().length > 0).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
