import Database from 'better-sqlite3';
import {
  Kysely,
  Migrator,
  PostgresDialect,
  SqliteAdapter,
  SqliteDialect,
  type Dialect,
} from 'kysely';
import { Pool } from 'pg';
import { once } from './once';
import { migrations, type Tables } from './schema';

const CONNECT_TIMEOUT_MS = 5000;

/** Kysely migrates SQLite outside a transaction unless told, and a crash would leave it half done. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function sqlite(file: string): Dialect {
  const connection = new Database(file);
  connection.pragma('journal_mode = WAL');
  const dialect = new SqliteDialect({ database: connection });
  dialect.createAdapter = () => new AtomicSqliteAdapter();
  return dialect;
}

function postgres(connectionString: string): Dialect {
  const pool = new Pool({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // With no listener, the loss of an idle connection would end the process.
  pool.on('error', (error) => console.error(`Lost a connection to PostgreSQL: ${error.message}`));
  return new PostgresDialect({ pool });
}

/** Opens and migrates on first use, so that a build, which imports every route, needs no database. */
export const database = once(async (): Promise<Kysely<Tables>> => {
  const { DATABASE_URL, LEADERBOARD_FILE = 'leaderboard.db' } = process.env;
  const dialect = DATABASE_URL ? postgres(DATABASE_URL) : sqlite(LEADERBOARD_FILE);
  const db = new Kysely<Tables>({ dialect });
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw error;
});
