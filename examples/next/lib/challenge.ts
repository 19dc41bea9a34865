/** The rules of the contest. The page plays by them, and the server holds each replay to them. */
export const options = { lineGoal: 20, startLevel: 3 } as const;

/** The right to enter one run. */
export interface Ticket {
  id: string;
  seed: string;
}

/** The server's answer to a run. `isSaved` says that the ticket has a run stored, by now or before. */
export type Receipt =
  | { ok: true; isSaved: true; id: number; rank: number; day: string }
  | { ok: false; isSaved?: true; reason: string };

/** A challenge's day, as people write it. */
export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });
