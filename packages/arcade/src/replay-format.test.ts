import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRun, readReplay, verifyReplay } from './headless';
import { GAMES } from './test-support/games';
import golden from './test-support/golden-v1.json';

// A second reader, written from docs/replays.md alone, and playing through the public API.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function seal(body) {
  let sum = 0x811c9dc5;
  for (const letter of body) sum = Math.imul(sum ^ letter.charCodeAt(0), 0x01000193);
  return body + (sum >>> 0).toString(36).padStart(7, '0');
}

function playByTheManual(rules, replay, options) {
  const text = replay.slice(5, -7);
  let at = 0;
  const digit = () => DIGITS.indexOf(text[at++]);
  const number = () => {
    const low = digit();
    return low < 32 ? low : low - 32 + 32 * number();
  };
  const length = number();
  const header = JSON.parse(Buffer.from(text.slice(at, (at += length)), 'base64url').toString());
  const run = createRun(rules, { seed: header.seed, options });
  for (let tick = 0; at < text.length;) {
    const first = digit();
    tick += first >= 32 ? 1 : first % 8 === 7 ? 7 + number() : first % 8;
    run.step(tick - 1 - run.tick);
    const kind = first >> 3;
    if (first >= 32) run.point((first - 32) * 64 + digit());
    else if (kind === 3) {
      const x = number();
      run.point(x ? x - 1 : null, number());
    } else {
      const action = rules.actions[number()];
      if (kind !== 1) run.press(action);
      if (kind !== 0) run.release(action);
    }
  }
  run.step(header.result.ticks - run.tick);
  run.end();
  return run.result;
}

const cases = golden.map((one) => ({
  ...one,
  ...GAMES.find(({ id }) => id === one.game),
  preset: one.options.preset,
}));

it('has a stored replay for every game and preset', () => {
  const wanted = GAMES.flatMap(({ id, rules }) =>
    Object.keys(rules.presets).map((name) => `${id} ${name}`),
  );
  expect(new Set(cases.map(({ game, preset }) => `${game} ${preset}`))).toEqual(new Set(wanted));
});

// Never record these again: if one fails, the change has broken replays that users have stored.
it.each(cases)(
  'still opens a version 1 replay of $game $preset',
  ({ rules, replay, seed, options, result }) => {
    expect(readReplay(replay).version).toBe(1);
    expect(verifyReplay(rules, replay, { seed, options })).toEqual({ ok: true, result });
    expect(playByTheManual(rules, replay, options)).toEqual(result);
  },
);

it('accepts no edited replay unless its inputs earn its score, even with a mended checksum', () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(4),
    fc.string({ unit: fc.constantFrom(...DIGITS), maxLength: 4 }),
  );
  const verdicts = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...cases),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      (one, edits) => {
        let body = one.replay.slice(0, -7);
        for (const [place, cut, text] of edits) {
          const at = place % body.length;
          body = body.slice(0, at) + text + body.slice(at + cut);
        }
        const verdict = verifyReplay(one.rules, seal(body), one);
        verdicts.add(verdict.ok);
        if (verdict.ok)
          expect(verdict.result).toEqual(playByTheManual(one.rules, seal(body), one.options));
        else expect(verdict.reason).toMatch(/replay/);
      },
    ),
    { seed: 11, numRuns: 1500 },
  );
  expect(verdicts).toEqual(new Set([true, false]));
});

it('refuses anything else without throwing', () => {
  const junk = fc.oneof(
    fc.anything(),
    fc
      .string({ unit: fc.constantFrom(...DIGITS), size: 'medium' })
      .map((text) => seal(`rpa1-${text}`)),
  );
  fc.assert(
    fc.property(junk, (replay) => {
      expect(readReplay(replay).ok).toBe(false);
      expect(verifyReplay(GAMES[0].rules, replay, { seed: 1 }).ok).toBe(false);
    }),
    { seed: 12, numRuns: 2000 },
  );
});
