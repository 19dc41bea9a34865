import { PostgresAdapter, type Generated, type Kysely, type Migration } from 'kysely';

export interface Tables {
  days: { day: string; seed: string };
  scores: {
    id: Generated<number>;
    day: string;
    name: string;
    score: number;
    ticks: number;
    replay: string;
    /** Null for a run that was stored before tickets were signed. */
    ticketId: string | null;
  };
  secrets: { name: string; value: string };
  requests: { client: string; since: number; count: number };
}

/** Leaves a database of version 0.1 as it is: that has these tables, but no record of migrations. */
async function createBoard(db: Kysely<unknown>): Promise<void> {
  // SQLite numbers the rows of an integer key by itself.
  const idType = db.getExecutor().adapter instanceof PostgresAdapter ? 'serial' : 'integer';
  await db.schema
    .createTable('days')
    .ifNotExists()
    .addColumn('day', 'text', (column) => column.primaryKey())
    .addColumn('seed', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('scores')
    .ifNotExists()
    .addColumn('id', idType, (column) => column.primaryKey())
    .addColumn('day', 'text', (column) => column.notNull().references('days.day'))
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('score', 'integer', (column) => column.notNull())
    .addColumn('ticks', 'integer', (column) => column.notNull())
    .addColumn('replay', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createIndex('scoresByRank')
    .ifNotExists()
    .unique()
    .on('scores')
    .columns(['day', 'score desc', 'ticks'])
    .execute();
}

async function signTickets(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('scores').addColumn('ticketId', 'text').execute();
  await db.schema.createIndex('scoresByTicket').unique().on('scores').column('ticketId').execute();
  await db.schema
    .createTable('secrets')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
}

async function countRequests(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('requests')
    .addColumn('client', 'text', (column) => column.primaryKey())
    .addColumn('since', 'bigint', (column) => column.notNull())
    .addColumn('count', 'integer', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('requestsByAge').on('requests').column('since').execute();
}

/** Each runs once on a database, in the order of these names. Add to the end, and never edit one. */
export const migrations: Record<string, Migration> = {
  '001-board': { up: createBoard },
  '002-signed-tickets': { up: signTickets },
  '003-request-counts': { up: countRequests },
};
