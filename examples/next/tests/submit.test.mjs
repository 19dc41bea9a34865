import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { database } from '../lib/database';
import { topScores } from '../lib/scores';
import { submitRun } from '../lib/submit';
import { issueTicket, today } from '../lib/tickets';
import { forgeRun, playRun } from './runs.mjs';

const MINUTE = 60_000;
const pass = (ms) => vi.setSystemTime(Date.now() + ms);
const submit = (ticket, { replay }, name = 'Ann') => submitRun({ ticket: ticket.id, name, replay });
const refusal = (pattern) => ({ ok: false, reason: expect.stringMatching(pattern) });
const forget = () => database().exec('DELETE FROM scores; DELETE FROM tickets; DELETE FROM days');

/** A ticket that is old enough for any run of these tests. */
function takeTicket() {
  const ticket = issueTicket();
  pass(MINUTE);
  return ticket;
}

vi.stubEnv('LEADERBOARD_FILE', ':memory:');
beforeEach(() => vi.setSystemTime('2030-05-01T12:00Z'));
afterEach(forget);

test('stores the score that the inputs earn, and ranks the quicker of two equal runs first', () => {
  const [first, second] = [takeTicket(), takeTicket()];
  const [slow, quick] = [playRun(first.seed, { wait: 1 }), playRun(second.seed)];
  expect(submit(first, slow, 'Slow')).toMatchObject({ ok: true, rank: 1 });
  expect(submit(second, quick, 'Quick')).toMatchObject({ ok: true, rank: 1 });
  expect(topScores(today())).toMatchObject([
    { name: 'Quick', score: quick.score },
    { name: 'Slow', score: quick.score },
  ]);
});

test.each([
  ['a forged score', forgeRun, /do not earn/],
  ['another seed', () => playRun('my own'), /another seed/],
  ['easier rules', (seed) => playRun(seed, { startLevel: 1 }), /other options/],
  ['an unfinished run', (seed) => playRun(seed, { pieces: 2 }), /to its end/],
  ['a cut replay', (seed) => ({ replay: playRun(seed).replay.slice(0, -9) }), /damaged/],
])('refuses %s', (_, makeRun, reason) => {
  const ticket = takeTicket();
  expect(submit(ticket, makeRun(ticket.seed))).toEqual(refusal(reason));
  expect(topScores(today())).toEqual([]);
});

test('lets a run be two ticks ahead of the clock, and no more', () => {
  const ticket = issueTicket();
  const run = playRun(ticket.seed);
  pass(Math.floor(((run.ticks - 2) * 1000) / 60) - 1);
  expect(submit(ticket, run)).toEqual(refusal(/more play time/));
  pass(2);
  expect(submit(ticket, run).ok).toBe(true);
});

test('keeps the ticket after a bad name, and spends it on the stored run', () => {
  const ticket = takeTicket();
  const run = playRun(ticket.seed);
  expect(submit(ticket, run, ' ')).toEqual(refusal(/name/));
  expect(submit(ticket, run).ok).toBe(true);
  expect(submit(ticket, playRun(ticket.seed, { wait: 9 }))).toEqual({
    ...refusal(/ticket is used/),
    isSaved: true,
  });
  expect(topScores(today())).toHaveLength(1);
});

test('refuses a copy of a stored run, however it is spelt', () => {
  const [own, other] = [takeTicket(), takeTicket()];
  const { replay } = playRun(own.seed);
  submit(own, { replay });
  for (const copy of [replay, `${replay.slice(0, 20)}\n${replay.slice(20)}`])
    expect(submit(other, { replay: copy }, 'Copy')).toEqual(refusal(/already/));
});

test('refuses a ticket after an hour, and then deletes it', () => {
  const ticket = issueTicket();
  pass(60 * MINUTE);
  expect(submit(ticket, playRun(ticket.seed))).toEqual(refusal(/expired/));
  const { id } = issueTicket();
  expect(database().prepare('SELECT id FROM tickets').all()).toEqual([{ id }]);
});

test('counts a run that passes midnight for the day that it began in', () => {
  vi.setSystemTime('2030-05-01T23:59:30Z');
  const ticket = takeTicket();
  expect(issueTicket().seed).not.toBe(ticket.seed);
  expect(submit(ticket, playRun(ticket.seed))).toMatchObject({ ok: true, day: '2030-05-01' });
  expect(topScores('2030-05-01')).toHaveLength(1);
  expect(topScores('2030-05-02')).toEqual([]);
});

test('deals one seed all day, which does not follow from the date', () => {
  const { seed } = takeTicket();
  expect(issueTicket().seed).toBe(seed);
  forget();
  expect(issueTicket().seed).not.toBe(seed);
});
