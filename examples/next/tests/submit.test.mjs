import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadLib } from './load-lib.mjs';
import { startPostgres } from './postgres.mjs';
import { forgeRun, playRun } from './runs.mjs';

const DAY = '2030-05-01';
let postgres, lib;

beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.close());

const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const submit = ({ ticket }, { replay }) => lib.submitRun({ ticket, replay });
const rowsOf = async (day) => (await lib.readBoard(day)).rows;

/** A ticket that is old enough for any run of these tests. */
async function takeTicket() {
  const issued = await lib.issueTicket();
  pass(10);
  return issued;
}

describe.each([
  ['SQLite', async () => ({ LEADERBOARD_FILE: ':memory:' })],
  ['PostgreSQL', async () => ({ DATABASE_URL: await postgres.createDatabase() })],
])('on %s', (_, emptyDatabase) => {
  beforeEach(async () => {
    vi.setSystemTime(`${DAY}T12:00Z`);
    lib = await loadLib(await emptyDatabase());
  });
  afterEach(() => lib.close());

  test('stores the score that the inputs earn, and ranks the quicker of two equal runs first', async () => {
    const [first, second, third] = [await takeTicket(), await takeTicket(), await takeTicket()];
    const [slow, quick, low] = [1, 0, 200].map((wait) => playRun(first.seed, { wait }));
    expect((await submit(first, slow)).place).toEqual({ id: 1, name: '', rank: 1 });
    expect((await submit(second, quick)).place.rank).toBe(1);
    const { place, board } = await submit(third, low);
    expect(place.rank).toBe(3);
    expect(board.rows).toMatchObject([
      { id: 2, score: quick.score },
      { id: 1, score: quick.score },
      { id: 3, score: low.score },
    ]);
  });

  test.each([
    ['a forged score', forgeRun, 'wrong-result'],
    ['another seed', () => playRun('my own'), 'wrong-game'],
    ['easier rules', (seed) => playRun(seed, { startLevel: 1 }), 'wrong-game'],
    ['an unfinished run', (seed) => playRun(seed, { pieces: 2 }), 'unfinished'],
    [
      'a run that is longer than its ticket is old',
      (seed) => playRun(seed, { wait: 900 }),
      'too-early',
    ],
    [
      'points from turning a piece on the floor',
      (seed) => playRun(seed, { spins: 500 }),
      'too-fast',
    ],
    ['a cut replay', (seed) => ({ replay: playRun(seed).replay.slice(0, -9) }), 'invalid-replay'],
  ])('refuses %s', async (_, makeRun, code) => {
    const issued = await takeTicket();
    const refusal = await submit(issued, makeRun(issued.seed));
    expect(refusal).toEqual({ ok: false, code, reason: expect.not.stringMatching(/ticket/i) });
    expect(await rowsOf(DAY)).toEqual([]);
  });

  test('refuses a short run on an old ticket', async () => {
    const issued = await takeTicket();
    pass(52);
    expect((await submit(issued, playRun(issued.seed))).code).toBe('too-late');
  });

  test('gives the rank again to a retry, however late, and takes no other run for the ticket', async () => {
    const issued = await takeTicket();
    const run = playRun(issued.seed);
    const { place, isNew } = await submit(issued, run);
    expect(isNew).toBe(true);
    expect((await submit(issued, playRun(issued.seed, { wait: 9 }))).code).toBe('ticket-used');
    pass(3600);
    expect(await submit(issued, run)).toMatchObject({ ok: true, isNew: false, place });
    expect(await rowsOf(DAY)).toHaveLength(1);
  });

  test('names a run long afterwards, for the holder of its ticket alone', async () => {
    const [{ ticket, seed }, other] = [await takeTicket(), await takeTicket()];
    await submit({ ticket }, playRun(seed));
    pass(3600);
    expect((await lib.nameRun({ ticket, name: ' ' })).code).toBe('bad-name');
    expect((await lib.nameRun({ ticket, name: ' Zoë 🕹️ ' })).place.name).toBe('Zoë 🕹️');
    expect((await lib.nameRun({ ticket: other.ticket, name: 'Bo' })).code).toBe('not-stored');
    expect((await lib.nameRun({ ticket: `${ticket}0`, name: 'Bo' })).code).toBe('invalid-ticket');
    expect(await rowsOf(DAY)).toMatchObject([{ name: 'Zoë 🕹️' }]);
  });

  test('refuses a copy of a stored run, however it is spelt', async () => {
    const [own, other] = [await takeTicket(), await takeTicket()];
    const { replay } = playRun(own.seed);
    await submit(own, { replay });
    for (const copy of [replay, `${replay.slice(0, 20)}\n${replay.slice(20)}`])
      expect((await submit(other, { replay: copy })).code).toBe('copy');
  });

  test('counts a run that passes midnight for the day that it began in', async () => {
    vi.setSystemTime(`${DAY}T23:59:55Z`);
    const issued = await takeTicket();
    expect((await takeTicket()).seed).not.toBe(issued.seed);
    expect((await submit(issued, playRun(issued.seed))).board.day).toBe(DAY);
    expect(await rowsOf('2030-05-02')).toEqual([]);
  });

  test('deals one seed all day, and shares neither it nor its secret with another site', async () => {
    const issued = await takeTicket();
    expect((await takeTicket()).seed).toBe(issued.seed);
    await lib.close();
    lib = await loadLib(await emptyDatabase());
    expect((await takeTicket()).seed).not.toBe(issued.seed);
    expect((await submit(issued, playRun(issued.seed))).code).toBe('invalid-ticket');
  });

  test('allows each client 60 requests, and as many again a minute later', async () => {
    const ask = (count) =>
      Promise.all(Array.from({ length: count }, () => lib.allowRequest('Ann')));
    expect((await ask(70)).filter(Boolean)).toHaveLength(60);
    expect(await lib.allowRequest('Bo')).toBe(true);
    pass(59);
    expect(await ask(1)).toEqual([false]);
    pass(1);
    expect((await ask(70)).filter(Boolean)).toHaveLength(60);
  });
});
