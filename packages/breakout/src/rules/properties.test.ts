import {
  fieldOptions,
  finish,
  playSpells,
  spells,
  start,
} from '@arcade/ball-physics/test-support/play';
import { verifyReplay } from '@arcade/engine/replay/verify';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createBreakoutBot } from '../bot/index';
import { breakoutRules } from './index';

const between = (min, max) => fc.integer({ min, max });
const row = fc.string({ unit: fc.constantFrom(...'...##2*=='), minLength: 1, maxLength: 12 });
const level = fc.array(row, { maxLength: 6 }).map((rows) => ['#', ...rows]);
const anyOptions = fc.record(
  {
    ...fieldOptions,
    preset: fc.constantFrom('campaign', 'classic'),
    levels: fc.array(level, { minLength: 1, maxLength: 2 }),
    text: fc.constantFrom(null, null, '4'),
    brickWidth: between(4, 120),
    brickHeight: between(4, 120),
    brickTop: between(0, 100),
    ballRadius: between(3, 14),
    ballSpeed: fc.constantFrom(2, 7.3, 16, 16),
    speedUp: fc.constantFrom(0, 1),
    paddleHeight: between(4, 24),
    paddleLift: between(0, 60),
    paddleBounce: fc.constantFrom('aim', 'mirror'),
    dropChance: fc.constant(1),
  },
  { requiredKeys: ['levels'] },
);

it('keeps balls out of solids, sleeps safely and verifies, under any options and inputs', () => {
  fc.assert(
    fc.property(anyOptions, fc.nat(), spells, (options, seed, list) => {
      const run = start(breakoutRules, options, seed);
      playSpells(run, list, createBreakoutBot());
      run.end();
      expect(verifyReplay(breakoutRules, run.replay(), { seed, options })).toEqual({
        ok: true,
        result: run.result,
      });
    }),
    { seed: 1, numRuns: 150 },
  );
});

it('can be won on any level, with no endless loop', () => {
  fc.assert(
    fc.property(level, fc.constantFrom('campaign', 'classic'), fc.nat(), (rows, preset, seed) => {
      const run = start(breakoutRules, { preset, levels: [rows] }, seed);
      return finish(run, createBreakoutBot()).outcome === 'won';
    }),
    { seed: 2, numRuns: 80 },
  );
});
