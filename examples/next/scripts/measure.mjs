// Measures submissions a second and the board's queries. README.md gives the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from './build.mjs';

const { values } = parseArgs({ options: { 'no-build': { type: 'boolean' } } });
if (!values['no-build']) await build();

// These need what the build installs.
const { startPostgres } = await import('../tests/postgres.mjs');
const { measureQueries } = await import('./measure-queries.mjs');
const { measureSubmissions } = await import('./measure-submissions.mjs');

const folder = mkdtempSync(join(tmpdir(), 'measure-'));
const postgres = await startPostgres();
const emptyDatabase = {
  SQLite: async () => ({
    DATABASE_URL: '',
    LEADERBOARD_FILE: join(folder, `${crypto.randomUUID()}.db`),
  }),
  PostgreSQL: async () => ({ DATABASE_URL: await postgres.createDatabase() }),
};

try {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const [name, servers] of [
    ['SQLite', 1],
    ['PostgreSQL', 1],
    ['PostgreSQL', 2],
  ]) {
    const rate = await measureSubmissions(await emptyDatabase[name](), servers);
    console.log(`${name}, ${servers} server(s): ${rate.toFixed(0)} submissions a second`);
  }
  for (const name in emptyDatabase)
    for (const rows of [10_000, 100_000]) {
      const { board, lastRank } = await measureQueries(await emptyDatabase[name](), rows);
      console.log(
        `${name}, ${rows} rows: board ${board.toFixed(2)} ms, last place's rank ${lastRank.toFixed(2)} ms`,
      );
    }
} finally {
  postgres.close();
  rmSync(folder, { recursive: true });
}
