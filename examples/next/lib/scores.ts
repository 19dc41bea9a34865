import { database } from './database';

const BOARD_SIZE = 10;

export interface Score {
  id: number;
  day: string;
  name: string;
  score: number;
  ticks: number;
  replay: string;
}

/** Stores a run and returns its id, or nothing if the day has a run with this score and length. */
export function addScore(run: Omit<Score, 'id'>): number | undefined {
  return database()
    .prepare<[typeof run], Pick<Score, 'id'>>(
      `INSERT INTO scores (day, name, score, ticks, replay)
       VALUES (:day, :name, :score, :ticks, :replay) ON CONFLICT DO NOTHING RETURNING id`,
    )
    .get(run)?.id;
}

export function findScore(id: string): Score | undefined {
  return database().prepare<[string], Score>('SELECT * FROM scores WHERE id = ?').get(id);
}

/** The day's best runs. Of two equal scores, the quicker is ahead. */
export function topScores(day: string): Omit<Score, 'day' | 'replay'>[] {
  return database()
    .prepare<[string, number], Omit<Score, 'day' | 'replay'>>(
      'SELECT id, name, score, ticks FROM scores WHERE day = ? ORDER BY score DESC, ticks LIMIT ?',
    )
    .all(day, BOARD_SIZE);
}

export function rankOf(run: Pick<Score, 'day' | 'score' | 'ticks'>): number {
  return database()
    .prepare<[typeof run], { rank: number }>(
      `SELECT count(*) + 1 AS rank FROM scores
       WHERE day = :day AND (score > :score OR (score = :score AND ticks < :ticks))`,
    )
    .get(run)!.rank;
}
