import type { Insertable, Selectable } from 'kysely';
import type { Board } from './challenge';
import { database } from './database';
import type { Tables } from './schema';

const BOARD_SIZE = 10;

export type Score = Selectable<Tables['scores']>;

/**
 * Stores a run, unless its ticket has one or its day has one with this score and length. Unique
 * indexes decide both in the one statement, so it holds across servers and through a crash.
 */
export async function addScore(run: Insertable<Tables['scores']>): Promise<boolean> {
  const db = await database();
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('scores')
    .values(run)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return Boolean(numInsertedOrUpdatedRows);
}

export async function findScore(
  key: { id: number } | { ticketId: string },
): Promise<Score | undefined> {
  const db = await database();
  return db
    .selectFrom('scores')
    .selectAll()
    .where(({ and }) => and(key))
    .executeTakeFirst();
}

export async function renameScore(ticketId: string, name: string): Promise<Score | undefined> {
  const db = await database();
  return db
    .updateTable('scores')
    .set({ name })
    .where('ticketId', '=', ticketId)
    .returningAll()
    .executeTakeFirst();
}

/** The day's best runs. Of two equal scores, the quicker is ahead. */
export async function readBoard(day: string): Promise<Board> {
  const db = await database();
  const readAt = Date.now();
  const rows = await db
    .selectFrom('scores')
    .select(['id', 'name', 'score'])
    .where('day', '=', day)
    .orderBy('score', 'desc')
    .orderBy('ticks')
    .limit(BOARD_SIZE)
    .execute();
  return { day, rows, readAt };
}

export async function rankOf({
  day,
  score,
  ticks,
}: Pick<Score, 'day' | 'score' | 'ticks'>): Promise<number> {
  const db = await database();
  const { ahead } = await db
    .selectFrom('scores')
    .select(({ fn }) => fn.countAll().as('ahead'))
    .where('day', '=', day)
    .where('score', '>=', score)
    .where((is) => is('score', '>', score).or('ticks', '<', ticks))
    .executeTakeFirstOrThrow();
  // PostgreSQL gives a count as a string.
  return Number(ahead) + 1;
}
