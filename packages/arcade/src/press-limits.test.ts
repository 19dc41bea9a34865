import { describe, expect, it } from 'vitest';
import {
  breakoutRules,
  createRun,
  createTetrisBot,
  pentominoes,
  readReplay,
  tetrisRules,
  verifyReplay,
} from './headless';
import { playBot, SPRINT, sprintIn, tap, withHeader, withRecords } from './test-support/cheats';
import { GAMES } from './test-support/games';

const verify = (run, more?) => verifyReplay(tetrisRules, run.replay(), { seed: run.seed, ...more });

/** A run with this many presses in each of these ticks. */
function pressing(countsByTick) {
  const run = createRun(tetrisRules, { seed: 1 });
  for (const [tick, count] of Object.entries(countsByTick)) {
    run.step(tick - 1 - run.tick);
    for (let i = 0; i < count; i++) tap(run, 'left');
    run.step();
  }
  return run;
}

describe('refuses', () => {
  it.each([
    [1, /presses in one tick/],
    [10, /presses in one second/],
    [200, /presses in one second/],
  ])('a sprint in %i ticks, unless the limit is lifted', (ticks, reason) => {
    const run = sprintIn(ticks, 7);
    expect(run.result).toMatchObject({ outcome: 'won', ticks });
    expect(verify(run, { options: SPRINT }).reason).toMatch(reason);
    expect(verify(run, { options: SPRINT, maxPressesPerSecond: Infinity }).result).toEqual(
      run.result,
    );
  });

  it('points from turning and soft-dropping a piece over and over', () => {
    const run = createRun(tetrisRules, { seed: 1, options: { queue: 'I' } });
    for (let i = 0; i < 3000; i++) ['rotateCw', 'softDrop'].forEach((action) => tap(run, action));
    run.step();
    expect(run.hud.score).toBeGreaterThan(500);
    expect(verify(run, { options: { queue: 'I' } }).reason).toMatch(/presses in one tick/);
  });

  // The first record of each waits a tick, and the rest wait none.
  it.each([
    ['presses that are never released', 'BA', 'AA'],
    ['releases', 'JA', 'IA'],
    ['pointer moves', 'ZBA', 'YCA'],
  ])('a flood of %s, at once or spread out', (_, first, next) => {
    const run = createRun(breakoutRules, { seed: 1 });
    run.step(60);
    const reasonOf = (records) =>
      verifyReplay(breakoutRules, withRecords(run.replay(), records), { seed: 1 }).reason;
    expect(reasonOf(first.repeat(60))).toBeUndefined();
    expect(reasonOf(first + next.repeat(61))).toMatch(/presses in one tick/);
    expect(reasonOf((first + next.repeat(2)).repeat(60))).toMatch(/presses in one second/);
  });

  it('a header that is nested deeply, with a plain reason', () => {
    const nested = (depth) =>
      withHeader(
        `{"game":"tetris","seed":1,"preset":"marathon","options":{"board":${'['.repeat(depth)}${']'.repeat(depth)}},"hashes":{},"result":{"outcome":"ended","score":0,"ticks":0}}`,
      );
    expect(readReplay(nested(100)).ok).toBe(true);
    for (const replay of [nested(101), nested(20_000)]) {
      expect(readReplay(replay).reason).toMatch(/damaged/);
      expect(verifyReplay(tetrisRules, replay, { seed: 1 }).reason).toMatch(/damaged/);
    }
  });
});

it.each([
  [{ 1: 60 }, undefined, true],
  [{ 1: 61 }, undefined, false],
  [{ 30: 60, 89: 40 }, undefined, true],
  [{ 30: 60, 89: 41 }, undefined, false],
  [{ 30: 60, 90: 60, 200: 60 }, undefined, true],
  [{ 1: 5, 60: 5 }, 10, true],
  [{ 1: 5, 60: 6 }, 10, false],
  [{ 1: 250, 2: 250 }, 500, true],
  [{ 1: 251 }, 500, false],
])('presses by tick of %j, under a limit of %s, pass: %s', (counts, maxPressesPerSecond, ok) => {
  expect(verify(pressing(counts), { maxPressesPerSecond }).ok).toBe(ok);
});

it.each([0, -1, NaN, '50', null])('throws on a limit of %s', (maxPressesPerSecond) => {
  expect(() => verify(pressing({}), { maxPressesPerSecond })).toThrow(/maxPressesPerSecond/);
});

describe.each(['fast', 'human'])('accepts the bot at its %s pace', (pace) => {
  it.each(GAMES)('in every preset of $id, at every speed', ({ rules, createBot }) => {
    for (const preset of Object.keys(rules.presets))
      for (const speed of [0.25, 1, 2]) {
        const setup = { seed: 3, options: { preset, speed } };
        const run = playBot(rules, createBot({ pace }), setup, 900);
        expect(verifyReplay(rules, run.replay(), setup).reason).toBeUndefined();
      }
  });

  it.each([
    { columns: 40 },
    { columns: 40, rows: 100, startLevel: 20, speed: 2 },
    { columns: 40, rows: 4, lockDelayTicks: 1, startLevel: 20 },
    { columns: 40, pieces: pentominoes },
    { columns: 40, preset: 'classic' },
    { columns: 4 },
  ])('on board %#', (options) => {
    const run = playBot(tetrisRules, createTetrisBot({ pace }), { seed: 3, options }, 1200);
    expect(verify(run, { options }).reason).toBeUndefined();
  });
});
