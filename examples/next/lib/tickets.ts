import { randomUUID } from 'node:crypto';
import type { Ticket } from './challenge';
import { database } from './database';

const LIFETIME_MS = 60 * 60 * 1000;

/** A ticket keeps its day, so a run that passes midnight counts for the day that it began in. */
export interface IssuedTicket extends Ticket {
  day: string;
  issuedAt: number;
  isSpent: 0 | 1;
}

/** The date in UTC, so that the whole world has the same challenge. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function issueTicket(): Ticket {
  const db = database();
  const id = randomUUID();
  const day = today();
  db.prepare('DELETE FROM tickets WHERE issuedAt <= ?').run(Date.now() - LIFETIME_MS);
  // The day's first ticket draws its seed, so nobody can practise tomorrow's game.
  db.prepare('INSERT OR IGNORE INTO days VALUES (?, ?)').run(day, randomUUID());
  db.prepare('INSERT INTO tickets (id, day, issuedAt) VALUES (?, ?, ?)').run(id, day, Date.now());
  return { id, seed: findTicket(id)!.seed };
}

/** Finds a ticket that has not expired. */
export function findTicket(id: string): IssuedTicket | undefined {
  return database()
    .prepare<[string, number], IssuedTicket>(
      'SELECT * FROM tickets JOIN days USING (day) WHERE id = ? AND issuedAt > ?',
    )
    .get(id, Date.now() - LIFETIME_MS);
}

export function spendTicket(id: string): void {
  database().prepare('UPDATE tickets SET isSpent = 1 WHERE id = ?').run(id);
}
