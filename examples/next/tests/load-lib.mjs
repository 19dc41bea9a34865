import { vi } from 'vitest';

/** Loads the server's code afresh, on the database that these settings name. */
export async function loadLib({ DATABASE_URL, LEADERBOARD_FILE }) {
  vi.resetModules();
  vi.stubEnv('DATABASE_URL', DATABASE_URL);
  vi.stubEnv('LEADERBOARD_FILE', LEADERBOARD_FILE);
  const { database } = await import('../lib/database');
  return {
    ...(await import('../lib/rate-limit')),
    ...(await import('../lib/scores')),
    ...(await import('../lib/submit')),
    close: async () => (await database()).destroy(),
  };
}
