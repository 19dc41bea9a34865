import fc from 'fast-check';
import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { createContest } from './contest';
import { createRun, createTetrisBot, snakeRules, tetrisRules } from './headless';
import { playBot, SPRINT, sprintIn, withRecords } from './test-support/cheats';
import golden from './test-support/golden-ticket-v1.json';

const secret = 'a secret that is only for these tests';
const START = Date.UTC(2030, 4, 1);
const contestAt = (seconds, more?) =>
  createContest({
    rules: tetrisRules,
    options: SPRINT,
    secret,
    now: () => START + seconds * 1000,
    ...more,
  });

const sprint = (pace, rules = tetrisRules) =>
  playBot(rules, createTetrisBot({ pace }), { seed: 7, options: SPRINT });
const honest = sprint('human');

/** Issues on one server, and judges on another when the run's time and `late` seconds have passed. */
async function judge(run, { late = 0, replay = run.replay(), seed = run.seed, ...more } = {}) {
  const { ticket } = await contestAt(0, more).issue({ seed });
  return contestAt(run.tick / 60 + late, more).judge({ ticket, replay });
}

const refusal = (code) => ({ ok: false, code, reason: expect.stringMatching(/^The .+\.$/) });

it('gives the result of a run, with the id and the player of its ticket', async () => {
  const player = 'Zoë 🕹️';
  const { ticket, seed } = await contestAt(0).issue({ seed: 7, player });
  const contest = contestAt(honest.tick / 60);
  const verdict = await contest.judge({ ticket, replay: honest.replay() });
  expect(verdict).toEqual({
    ok: true,
    result: honest.result,
    ticketId: expect.any(String),
    player,
  });
  expect(await contest.judge({ ticket, replay: honest.replay() })).toEqual(verdict);
  expect(await contestAt(1e6).readTicket(ticket)).toEqual({
    ticketId: verdict.ticketId,
    seed,
    player,
    issuedAt: START,
  });
});

it('gives each ticket its own id and seed, by the real clock', async () => {
  const { issue, readTicket } = createContest({ rules: snakeRules, secret });
  const before = Date.now();
  const [first, second] = await Promise.all([issue(), issue()]);
  const [one, other] = await Promise.all([first, second].map(({ ticket }) => readTicket(ticket)));
  expect(one.seed).toBe(first.seed);
  expect(one.seed).not.toBe(other.seed);
  expect(one.ticketId).not.toBe(other.ticketId);
  expect(one.issuedAt).toBeGreaterThanOrEqual(before);
});

it('carries the longest seed and player', async () => {
  const claims = { seed: '\0'.repeat(256), player: '\ud800'.repeat(256) };
  const { ticket } = await contestAt(0).issue(claims);
  expect(await contestAt(0).readTicket(ticket)).toMatchObject(claims);
});

it.each([
  [-0.28, {}, undefined],
  [-0.29, {}, 'too-early'],
  [-2, { maxClockSkewSeconds: 2 }, undefined],
  [-0.04, { maxClockSkewSeconds: 0 }, 'too-early'],
  [60.2, {}, undefined],
  [60.3, {}, 'too-late'],
  [58 * 60, {}, 'too-late'],
  [6, { maxPausedSeconds: 5 }, 'too-late'],
  [1e6, { maxPausedSeconds: Infinity }, undefined],
])('a run that is %s s late, under %o, gets the code %s', async (late, more, code) => {
  expect((await judge(honest, { late, ...more })).code).toBe(code);
});

describe('the pace of presses', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])('lets seed %i be cleared in 12 seconds', async (seed) => {
    expect((await judge(sprintIn(12 * 60, seed))).result).toMatchObject({ outcome: 'won' });
  });

  it.each([1, 200, 10 * 60])('refuses a sprint in %i ticks', async (ticks) => {
    expect(await judge(sprintIn(ticks, 7))).toEqual(refusal('too-fast'));
  });

  it('refuses the bot at full speed, unless the organiser sets another limit', async () => {
    const run = sprint('fast');
    expect(await judge(run)).toEqual(refusal('too-fast'));
    expect((await judge(run, { maxPressesPerSecond: 100 })).ok).toBe(true);
    expect((await judge(sprintIn(1, 7), { maxPressesPerSecond: Infinity })).ok).toBe(true);
    expect(await judge(honest, { maxPressesPerSecond: 2 })).toEqual(refusal('too-fast'));
  });
});

describe('refuses', () => {
  it('an unfinished run, unless those are allowed', async () => {
    const run = createRun(tetrisRules, { seed: 7, options: SPRINT });
    run.step(60);
    expect(await judge(run)).toEqual(refusal('unfinished'));
    expect((await judge(run, { allowUnfinished: true })).result.outcome).toBe('ended');
  });

  it('a run of another seed, options or game', async () => {
    expect(await judge(honest, { seed: 8 })).toEqual(refusal('wrong-game'));
    expect(await judge(honest, { options: {} })).toEqual(refusal('wrong-game'));
    expect(await judge(honest, { rules: snakeRules, options: {} })).toEqual(refusal('wrong-game'));
  });

  it('a damaged replay, and a forged score', async () => {
    for (const replay of [honest.replay().slice(0, -1), withRecords(honest.replay(), 'AZ'), null])
      expect(await judge(honest, { replay })).toEqual(refusal('invalid-replay'));
    const create = (play) => Object.assign(tetrisRules.create(play), { score: 1e6 });
    const forged = sprint('human', { ...tetrisRules, create });
    expect(await judge(forged)).toEqual(refusal('wrong-result'));
  });

  it.each([
    { secret: `${secret}!` },
    { options: { ...SPRINT, speed: 0.5 } },
    { options: { preset: 'ultra' } },
    { rules: { ...tetrisRules, id: 'other' } },
  ])('the ticket of another contest (%#)', async (other) => {
    const { ticket } = await contestAt(0, other).issue({ seed: 7 });
    const verdict = await contestAt(honest.tick / 60).judge({ ticket, replay: honest.replay() });
    expect(verdict).toEqual(refusal('invalid-ticket'));
  });

  it('every truncation of a ticket, and every change of one character', async () => {
    const { issue, readTicket } = contestAt(0);
    const { ticket } = await issue();
    for (let at = 0; at < ticket.length; at++) {
      const changed = ticket.slice(0, at) + (ticket[at] === 'a' ? 'b' : 'a') + ticket.slice(at + 1);
      expect(await readTicket(ticket.slice(0, at))).toBeNull();
      expect(await readTicket(changed)).toBeNull();
    }
  });

  it('anything else, without throwing', async () => {
    const contest = contestAt(0);
    const { ticket } = await contest.issue();
    const junk = fc.anything({ withBigInt: true, withNullPrototype: true });
    await fc.assert(
      fc.asyncProperty(junk, async (value) => {
        expect((await contest.judge(value)).code).toBe('invalid-ticket');
        expect((await contest.judge({ ticket: value })).code).toBe('invalid-ticket');
        expect((await contest.judge({ ticket, replay: value })).code).toBe('invalid-replay');
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

it('takes options that are spelt another way for the same contest', async () => {
  const { ticket } = await contestAt(0).issue();
  const options = { ghost: false, lineGoal: 40, ...SPRINT };
  expect(await contestAt(0, { options }).readTicket(ticket)).not.toBeNull();
});

describe('names the cause of a bad setup', () => {
  it.each([
    ['secret', undefined],
    ['secret', ''],
    ['secret', 'x'.repeat(31)],
    ['rules', undefined],
    ['now', 5],
    ['maxPausedSeconds', NaN],
    ['maxClockSkewSeconds', -1],
    ['maxPressesPerSecond', 0],
    ['allowUnfinished', 'yes'],
  ])('%s of %j', (name, value) => {
    expect(() => contestAt(0, { [name]: value })).toThrow(`Invalid ${name}`);
  });

  it('but never shows the secret', () => {
    expect(() => contestAt(0, { secret: 'hunter2' })).toThrow(/^(?!.*hunter2)/);
  });

  it('or of a bad request', async () => {
    await expect(contestAt(0).issue({ seed: 0.5 })).rejects.toThrow('Invalid seed');
    await expect(contestAt(0).issue({ player: {} })).rejects.toThrow('Invalid player');
    await expect(contestAt(NaN).issue()).rejects.toThrow('Invalid now()');
  });
});

// Never record these again: if one fails, an upgrade would refuse the runs that are being played.
it.each(golden)('still reads the version 1 ticket $claims.ticketId', async (one) => {
  expect(await contestAt(0, one.setup).readTicket(one.ticket)).toEqual(one.claims);

  // A second reader, written from docs/contests.md alone.
  const [body, signature] = one.ticket.split('.');
  const hmac = createHmac('sha256', one.setup.secret).update(`${body}.${one.game}`);
  expect(hmac.digest('hex')).toBe(signature);
  expect(JSON.parse(Buffer.from(body.slice(5), 'base64url').toString())).toEqual(one.claims);
});
