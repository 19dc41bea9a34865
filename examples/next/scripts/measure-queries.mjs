import { sql } from 'kysely';
import { openLib } from './open-lib.mjs';

const DAY = '2030-05-01';
const BATCH = 1000;
const CALLS = 201;
/** About as long as the replay of a whole challenge. */
const REPLAY = 'x'.repeat(1000);

async function medianMs(call) {
  const times = [];
  for (let at = 0; at < CALLS; at++) {
    const start = performance.now();
    await call();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[CALLS >> 1];
}

/** The milliseconds that the site's own queries take when one day has this many rows. */
export async function measureQueries(env, rows) {
  const { load, db, close } = await openLib(env);
  try {
    const { readBoard, rankOf } = await load('scores');
    await (await load('days')).seedOf(DAY);
    for (let first = 0; first < rows; first += BATCH) {
      const batch = Array.from({ length: BATCH }, (_, at) => ({
        day: DAY,
        name: 'Player',
        // A prime step scatters the scores, so that the rows are not stored in order of rank.
        score: 1 + (((first + at) * 7919) % 20_000),
        ticks: first + at,
        replay: REPLAY,
        ticketId: crypto.randomUUID(),
      }));
      await db.insertInto('scores').values(batch).execute();
    }
    // What PostgreSQL does by itself within a minute of so many inserts.
    if (env.DATABASE_URL) await sql`VACUUM ANALYZE`.execute(db);
    return {
      board: await medianMs(() => readBoard(DAY)),
      lastRank: await medianMs(() => rankOf({ day: DAY, score: 0, ticks: 0 })),
    };
  } finally {
    await close();
  }
}
