import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createSnakeBot } from '../headless';
import { anyOptions, eventsOf, headOf, playUntil, start } from '../test-support/play';

const fill = (options, seed) => playUntil(start(options, seed), undefined, createSnakeBot()).result;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('on a plain board with an even number of cells', () => {
  it('fills 20 by 20 on 100 of 100 seeds, in at most 21,000 steps on average', () => {
    const results = seeds(100).map((seed) => fill({ columns: 20, rows: 20 }, seed));
    expect(results.filter(({ outcome }) => outcome === 'won')).toHaveLength(100);
    expect(results.reduce((sum, { stats }) => sum + stats.steps, 0) / 100).toBeLessThan(21_000);
  });

  it.each([
    [{ preset: 'arcade' }, 10],
    [{ preset: 'arcade', speed: 2, columns: 8, rows: 8, speedUpMs: 3 }, 5],
    [{ preset: 'classic', speed: 0.3, columns: 10, rows: 7 }, 5],
    [{ columns: 4, rows: 4 }, 100],
    [{ columns: 5, rows: 4, start: 'middle' }, 100],
    [{ columns: 6, rows: 7 }, 100],
    [{ wrap: true, growth: 3, foodCount: 4, bonusFruit: true }, 10],
  ])('fills %j', (options, count) => {
    for (const seed of seeds(count)) expect(fill(options, seed).outcome).toBe('won');
  });

  it('takes over a run in mid-play, and then a new run', () => {
    const bot = createSnakeBot();
    for (const seed of seeds(10)) {
      const run = start({ columns: 12, rows: 12 }, seed);
      playUntil(run, () => run.hud.score === 20);
      expect(playUntil(run, undefined, bot).result.outcome).toBe('won');
    }
  });
});

describe('in the other modes', () => {
  it.each([
    { columns: 13, rows: 13 },
    { growingWalls: true },
    { portals: true, wrap: true },
    { poison: true, bonusFruit: true },
    { growth: 0 },
    {
      columns: 16,
      rows: 12,
      walls: ['.', '.', '..##########', '.', '.', '.', '.', '....##########'],
    },
  ])('eats 30 apples with %j', (options) => {
    for (const seed of seeds(5)) {
      const run = start(options, seed);
      playUntil(run, () => eventsOf(run, 'eat').length === 30, createSnakeBot());
      expect(run.result).toBeNull();
      // Poison can be the only way out of a corner.
      expect(eventsOf(run, 'poison').length).toBeLessThan(2);
      if (options.bonusFruit) expect(eventsOf(run, 'bonus').length).toBeGreaterThan(3);
    }
  });

  it('finds its way round a long wall on a large board', () => {
    const walls = [...Array(140).fill(`${'.'.repeat(75)}#`)];
    const run = start({ columns: 150, rows: 150, walls });
    playUntil(run, () => run.hud.score === 6 || run.tick > 2500, createSnakeBot());
    expect(run.hud.score).toBe(6);
  });

  it('never throws, and always says when it will next act', () => {
    fc.assert(
      fc.property(anyOptions, fc.nat(), (options, seed) => {
        const run = start(options, seed);
        const bot = createSnakeBot();
        let shortest = 1;
        for (; !run.result && run.tick < 500; run.step()) shortest = Math.min(shortest, bot(run));
        expect(shortest).toBe(1);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('at the human pace', () => {
  it('goes nearly straight for each apple, with few turns', () => {
    const run = start({ preset: 'arcade' });
    let direct = 0;
    for (let score = 1; score <= 20; score++) {
      const [[x, y], [[foodX, foodY]]] = [headOf(run), run.inspect().food];
      direct += Math.abs(x - foodX) + Math.abs(y - foodY);
      playUntil(run, () => run.hud.score === score);
    }
    run.end();
    expect(run.result.stats.steps).toBeLessThan(direct * 1.25);
    expect(eventsOf(run, 'turn').length).toBeLessThan(20 * 3);
  });
});

it.each(['fast', 'human'])('keeps a minute of replay short at the %s pace', (pace) => {
  const run = start({ foodCount: 20, growth: pace === 'fast' ? 1 : 0, columns: 40, rows: 40 });
  playUntil(run, () => run.tick >= 3600, createSnakeBot({ pace }));
  expect(run.tick).toBe(3600);
  expect(run.replay().length).toBeLessThan(8000);
});
