import { database } from './database';
import { REQUESTS_PER_MINUTE } from './settings';

export const WINDOW_SECONDS = 60;

/** Counts a request, and says whether it is allowed. The count is in the database, for all servers. */
export async function allowRequest(client: string): Promise<boolean> {
  const db = await database();
  const now = Date.now();
  await db
    .deleteFrom('requests')
    .where('since', '<=', now - WINDOW_SECONDS * 1000)
    .execute();
  const { count } = await db
    .insertInto('requests')
    .values({ client, since: now, count: 1 })
    .onConflict((conflict) =>
      conflict.column('client').doUpdateSet((sum) => ({ count: sum('requests.count', '+', 1) })),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  return count <= REQUESTS_PER_MINUTE;
}
