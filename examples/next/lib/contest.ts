import { randomBytes } from 'node:crypto';
import { createContest, type Contest } from 'react-pocket-arcade/contest';
import { tetrisRules } from 'react-pocket-arcade/headless';
import { MAX_PAUSED_SECONDS, options } from './challenge';
import { database } from './database';
import { once } from './once';

/** The first server to start draws it, and every other one reads it, so there is nothing to set. */
async function sharedSecret(): Promise<string> {
  const db = await database();
  await db
    .insertInto('secrets')
    .values({ name: 'contest', value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { value } = await db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', 'contest')
    .executeTakeFirstOrThrow();
  return value;
}

export const dailyContest = once(async (): Promise<Contest> =>
  createContest({
    rules: tetrisRules,
    options,
    secret: await sharedSecret(),
    maxPausedSeconds: MAX_PAUSED_SECONDS,
  }),
);
