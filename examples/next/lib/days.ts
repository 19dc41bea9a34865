import { randomUUID } from 'node:crypto';
import { database } from './database';

/** The date in UTC, so that the whole world has the same challenge. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** The day's first player draws its seed, so nobody can practise tomorrow's game. */
export async function seedOf(day: string): Promise<string> {
  const db = await database();
  await db
    .insertInto('days')
    .values({ day, seed: randomUUID() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { seed } = await db
    .selectFrom('days')
    .select('seed')
    .where('day', '=', day)
    .executeTakeFirstOrThrow();
  return seed;
}

/** A run counts for the day whose seed it played, even if it passes midnight. */
export async function dayOf(seed: string): Promise<string> {
  const db = await database();
  const { day } = await db
    .selectFrom('days')
    .select('day')
    .where('seed', '=', seed)
    .executeTakeFirstOrThrow();
  return day;
}
