import Database from 'better-sqlite3';

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS days (day TEXT PRIMARY KEY, seed TEXT NOT NULL);

  CREATE TABLE IF NOT EXISTS tickets (
    id TEXT PRIMARY KEY,
    day TEXT NOT NULL REFERENCES days,
    issuedAt INTEGER NOT NULL,
    isSpent INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX IF NOT EXISTS ticketsByAge ON tickets (issuedAt);

  CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL REFERENCES days,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    replay TEXT NOT NULL
  );
  CREATE UNIQUE INDEX IF NOT EXISTS scoresByRank ON scores (day, score DESC, ticks);
`;

let connection: Database.Database | undefined;

/** Opens on first use, so that a build, which imports every route, makes no file. */
export function database(): Database.Database {
  if (!connection) {
    connection = new Database(process.env.LEADERBOARD_FILE ?? 'leaderboard.db');
    connection.pragma('journal_mode = WAL');
    connection.exec(SCHEMA);
  }
  return connection;
}
