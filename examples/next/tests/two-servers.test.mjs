import pg from 'pg';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { query, startPostgres } from './postgres.mjs';
import { playRun, waitOut } from './runs.mjs';
import { serve } from './serve.mjs';

const TICKETS = 150;
const REPEATS = 50;
let postgres, url, servers;

beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.close());

beforeEach(async () => {
  url = await postgres.createDatabase();
  const env = { DATABASE_URL: url, REQUESTS_PER_MINUTE: '300' };
  servers = await Promise.all([serve(env), serve(env)]);
});
afterEach(() => Promise.all(servers.map((server) => server.close())));

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A run for each of 150 tickets, and among them 50 more for the first: its own again, and others. */
async function prepareEntries() {
  // These are the first requests, so the servers also race to migrate and to draw the seed.
  const issued = await Promise.all(times(TICKETS, (at) => servers[at % 2].post('/api/tickets')));
  const [{ ticket: repeated, seed }] = issued;
  const entries = issued.flatMap(({ ticket }, wait) => {
    const own = { ticket, ...playRun(seed, { wait }) };
    if (wait >= REPEATS) return [own];
    return [{ ticket: repeated, ...playRun(seed, { wait: wait % 3 && TICKETS + wait }) }, own];
  });
  await waitOut(entries);
  return entries;
}

/** Sends them all at once, to the servers in turn. What gets no answer goes again to the second. */
async function submitAll(entries, onAnswer) {
  return Promise.all(
    entries.map(async (entry, at) => {
      const answer = await servers[(at >> 1) % 2].post('/api/scores', entry).catch(() => null);
      onAnswer?.();
      return answer ?? { wasLost: true, ...(await servers[1].post('/api/scores', entry)) };
    }),
  );
}

async function expectEachStoredOnce(entries, answers) {
  const rows = await query(url, 'SELECT id, replay, score FROM scores');
  expect(answers).toHaveLength(200);
  expect(rows).toHaveLength(TICKETS);
  const storedFor = new Map();
  entries.forEach(({ ticket, replay, score }, at) => {
    const row = rows.find((stored) => stored.replay === replay);
    if (!row) return expect(answers[at].code).toBe('ticket-used');
    expect([answers[at].place?.id, row.score]).toEqual([row.id, score]);
    storedFor.set(ticket, row.id);
  });
  expect(new Set(storedFor.values()).size).toBe(TICKETS);
}

test('200 submissions at once store each ticket’s run exactly once', async () => {
  const entries = await prepareEntries();
  const answers = await submitAll(entries);
  await expectEachStoredOnce(entries, answers);
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(TICKETS);
});

test('so they do when a server is killed half way', async () => {
  const entries = await prepareEntries();
  let answered = 0;
  const answers = await submitAll(entries, () => ++answered === 100 && servers[0].close());
  await expectEachStoredOnce(entries, answers);
  await expect(fetch(servers[0].url)).rejects.toThrow();
});

test('and when it is killed between storing runs and answering', async () => {
  const entries = await prepareEntries();
  const blocker = new pg.Client(url);
  await blocker.connect();
  await blocker.query('BEGIN; LOCK scores IN EXCLUSIVE MODE');
  const answering = submitAll(entries);
  // Each server has ten connections, so this is when both are in the middle of storing.
  const waiting = () => query(url, 'SELECT pid FROM pg_locks WHERE NOT granted');
  await expect.poll(waiting, { timeout: 60_000 }).toHaveLength(20);
  await servers[0].close();
  await blocker.end();

  const answers = await answering;
  await expectEachStoredOnce(entries, answers);
  expect(answers).toContainEqual(expect.objectContaining({ wasLost: true, status: 200 }));
});

test('the servers count a client’s requests together', async () => {
  const answers = await Promise.all(times(310, (at) => servers[at % 2].post('/api/names')));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(10);
});

test('a server outlives a restart of PostgreSQL', async () => {
  const [server] = servers;
  const { ticket, seed } = await server.post('/api/tickets');
  const run = playRun(seed);
  postgres.stop();
  const page = await fetch(server.url).finally(postgres.start);
  expect(page.status).toBe(500);
  await waitOut([run]);
  expect((await server.post('/api/scores', { ticket, ...run })).status).toBe(201);
});

test('the address of a replay that cannot be is a 404', async () => {
  for (const id of ['1', 'nothing', '1.5', '99999999999', '%00', '%E0%A4%A', '%'])
    expect([id, (await fetch(`${servers[0].url}/replays/${id}`)).status]).toEqual([id, 404]);
});
