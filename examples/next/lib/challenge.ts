/** The rules of the contest. The page plays by them, and the server holds each replay to them. */
export const options = { lineGoal: 20, startLevel: 3 } as const;

/** The right to enter one run. */
export interface Ticket {
  id: string;
  seed: string;
}

/** The server's answer to a run. */
export type Receipt = { ok: true; id: number; rank: number } | { ok: false; reason: string };
