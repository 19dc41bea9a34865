/** The rules of the contest. The page plays by them, and the server holds each replay to them. */
export const options = { lineGoal: 20, startLevel: 3 } as const;

/** The time that a run may lose between Play and the server: in pauses, and on its way there. */
export const MAX_PAUSED_SECONDS = 60;

/** A day's best runs. A run that nobody has named has the name ''. */
export interface Board {
  day: string;
  rows: { id: number; name: string; score: number }[];
  /** By the server's clock, so that a page can tell which of two boards is the newer. */
  readAt: number;
}

/** Where a stored run stands. */
export interface Place {
  id: number;
  name: string;
  rank: number;
}

/** The server's no. The reason is for the player, and the code for programs. */
export interface Refusal {
  ok: false;
  code: string;
  reason: string;
}

/** The server's answer to a run or to its name. `isNew` is false if the run was stored before. */
export type Receipt = { ok: true; isNew: boolean; place: Place; board: Board } | Refusal;

/** A challenge's day, as people write it. */
export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });

export const formatName = (name: string): string => name || 'Anonymous';
