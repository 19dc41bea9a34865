import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRun } from '../run';
import { tally, tap } from '../test-support/tally';
import { ALPHABET, checksum } from './format';
import { readReplay } from './read';
import { verifyReplay } from './verify';

const BIG_MAP = Array(20).fill('#.'.repeat(10));

function play(options?, seed = 'cup') {
  const run = createRun(tally, { seed, options });
  for (let i = 0; i < 20; i++) {
    tap(run, i % 2 ? 'add' : 'roll');
    run.point(i * 40, 0);
    run.step(1 + i * i);
  }
  run.press('quit');
  run.step();
  return run;
}

const reasonOf = (replay, expected = {}) =>
  verifyReplay(tally, replay, { seed: 'cup', ...expected }).reason;
/** What a forger does after an edit. */
const sealed = (body) => body + checksum(body);

/** Rewrites a replay's header as the documented format allows anyone to. */
function withHeader(replay, edit) {
  let at = 5;
  let length = 0;
  for (let shift = 0, digit = 32; digit >= 32; shift += 5)
    length += ((digit = ALPHABET.indexOf(replay[at++])) & 31) << shift;
  const header = JSON.parse(Buffer.from(replay.slice(at, at + length), 'base64url').toString());
  edit(header);
  const head = Buffer.from(JSON.stringify(header)).toString('base64url');
  const size = ALPHABET[32 + (head.length & 31)] + ALPHABET[head.length >> 5];
  return sealed(`rpa1-${size}${head}${replay.slice(at + length, -7)}`);
}

const input = fc.oneof(
  fc.tuple(fc.constantFrom('press', 'release'), fc.constantFrom('add', 'roll')),
  fc.tuple(
    fc.constant('point'),
    fc.option(fc.integer({ min: -9, max: 70_000 })),
    fc.constantFrom(0, 0, 5, 4000),
  ),
  fc.tuple(fc.constant('point'), fc.nat(2100), fc.constant(0)),
  fc.tuple(fc.constant('step'), fc.constantFrom(1, 1, 1, 2, 6, 7, 8, 39, 5000)),
);

it('gives back the result of any run, in a URL-safe string', () => {
  const seeds = fc.oneof(fc.integer(), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(seeds, fc.array(input, { maxLength: 80, size: 'max' }), (seed, inputs) => {
      const run = createRun(tally, { seed });
      for (const [method, ...values] of inputs) run[method](...values);
      run.end();
      expect(run.replay()).toMatch(/^[\w-]+$/);
      expect(verifyReplay(tally, run.replay(), { seed })).toEqual({ ok: true, result: run.result });
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('treats a replay taken in mid-run as a run that ended there', () => {
  const run = createRun(tally, { seed: 7 });
  tap(run, 'add');
  run.step(9);
  expect(verifyReplay(tally, run.replay(), { seed: '7' }).result).toMatchObject({
    outcome: 'ended',
    score: 1,
    ticks: 9,
  });
});

it('verifies a run that the handler of an event ended', () => {
  const run = createRun(tally, { seed: 7, onEvent: () => run.end() });
  tap(run, 'add');
  tap(run, 'add');
  run.step(9);
  expect(run.result).toMatchObject({ outcome: 'ended', score: 2, ticks: 1 });
  expect(verifyReplay(tally, run.replay(), { seed: 7 }).result).toEqual(run.result);
});

it('verifies a replay that the handler of an event took', () => {
  const replays = [];
  const run = createRun(tally, { seed: 7, onEvent: () => replays.push(run.replay()) });
  tap(run, 'add');
  tap(run, 'quit');
  run.step();
  expect(replays).toEqual([run.replay(), run.replay()]);
  expect(verifyReplay(tally, replays[0], { seed: 7 }).result).toEqual(run.result);
});

it('reads a replay that mail has wrapped', () => {
  const run = play();
  const wrapped = ` ${run.replay().replace(/.{40}/g, '$&\r\n')}\n`;
  expect(verifyReplay(tally, wrapped, { seed: 'cup' }).result).toEqual(run.result);
});

it('keeps a minute of the wildest pointer under 8,000 characters', () => {
  const run = createRun({ ...tally, pointer: 'x' }, { seed: 1 });
  for (let tick = 0; tick < 3600; tick++) {
    run.point((tick * 397) % 1000, tick);
    run.step();
  }
  expect(run.replay().length).toBeLessThan(8000);
});

it('plays on past four hours, with no replay', () => {
  const run = createRun(tally, { seed: 1 });
  run.step(864_000);
  expect(verifyReplay(tally, run.replay(), { seed: 1 }).ok).toBe(true);
  tap(run, 'add');
  run.step();
  expect([run.hud.score, run.replay()]).toEqual([1, null]);
});

it('plays on past 2 MB, with no replay', () => {
  const run = createRun(
    { ...tally, press: (world) => world.score++, release: undefined },
    { seed: 1 },
  );
  for (let i = 0; i < 1_000_000; i++) tap(run, 'add');
  run.step();
  expect([run.hud.score, run.replay()]).toEqual([1_000_000, null]);
});

it('gives the header alone, with large options as hashes', () => {
  const run = play({ preset: 'rich', worth: 5, mode: 'wild', map: BIG_MAP });
  expect(readReplay(run.replay())).toEqual({
    ok: true,
    version: 1,
    game: 'tally',
    seed: 'cup',
    preset: 'rich',
    options: { mode: 'wild' },
    hashes: { map: expect.any(Number) },
    result: { outcome: 'lost', score: run.result.score, ticks: run.tick },
  });
  expect(readReplay('nonsense')).toEqual({ ok: false, reason: 'This is not a replay.' });
});

describe('holds a replay to the server’s', () => {
  it('seed', () => {
    expect(reasonOf(play({}, 'lucky').replay())).toMatch(/another seed/);
    expect(reasonOf(play().replay(), { seed: undefined })).toMatch(/Invalid seed/);
    expect(verifyReplay(tally, play().replay()).ok).toBe(false);
  });

  it('options, however they are spelt', () => {
    expect(reasonOf(play({ speed: 0.5 }).replay())).toMatch(/speed/);
    expect(reasonOf(play().replay(), { options: { loud: true } })).toMatch(/loud/);
    expect(reasonOf(play({ preset: 'rich' }).replay())).toMatch(/preset/);
    const replay = play({ map: BIG_MAP }).replay();
    expect(reasonOf(replay, { options: { map: BIG_MAP.slice(1) } })).toMatch(/map/);
    expect(reasonOf(replay, { options: { map: BIG_MAP.join('\r\n'), worth: 1 } })).toBeUndefined();
  });

  it('game and length', () => {
    expect(
      verifyReplay({ ...tally, id: 'other' }, play().replay(), { seed: 'cup' }).reason,
    ).toMatch(/another game/);
    expect(reasonOf(play().replay(), { maxTicks: 100 })).toMatch(/maxTicks is 100/);
  });
});

it('throws on the server’s own bad options', () => {
  expect(() => reasonOf(play().replay(), { options: { worth: 0 } })).toThrow(/worth/);
});

describe('refuses', () => {
  const replay = play().replay();

  it.each([
    ['a score', (header) => header.result.score++, /do not earn/],
    ['an outcome', (header) => (header.result.outcome = 'won'), /do not earn/],
    ['a shorter time', (header) => header.result.ticks--, /do not earn/],
    ['a longer time', (header) => header.result.ticks++, /do not earn/],
    ['an endless time', (header) => (header.result.ticks = 1e15), /4 hours/],
    ['a header of another shape', (header) => (header.options = 3), /damaged/],
  ])('%s that is forged', (_, edit, reason) => {
    expect(reasonOf(withHeader(replay, () => {}))).toBeUndefined();
    expect(reasonOf(withHeader(replay, edit))).toMatch(reason);
  });

  it('a newer format, an oversize string and what is no string', () => {
    expect(reasonOf(replay.replace('rpa1', 'rpa2'))).toMatch(/format 2.*newer release/);
    expect(reasonOf(replay.padEnd(2_000_001, 'A'))).toMatch(/2 MB/);
    for (const value of [null, undefined, 7, {}, [replay]])
      expect(reasonOf(value)).toMatch(/not a string/);
  });

  it('every truncation and every change of one character', () => {
    for (let at = 0; at < replay.length; at++) {
      const changed = replay.slice(0, at) + (replay[at] === 'A' ? 'B' : 'A') + replay.slice(at + 1);
      expect(reasonOf(replay.slice(0, at))).toBeTypeOf('string');
      expect(reasonOf(changed)).toBeTypeOf('string');
    }
  });
});
