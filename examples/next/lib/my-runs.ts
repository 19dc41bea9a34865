import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Board, Place, Receipt } from './challenge';
import { post } from './post';

const KEEP_MS = 24 * 60 * 60 * 1000;

/** A run that was finished in this browser. */
export interface MyRun {
  ticket: string;
  replay: string | null;
  score: number;
  endedAt: number;
  /** The name that it should have. The server has caught up when `place` has the same. */
  name: string;
  place?: Place;
  /** Why the server will never take it. */
  refusal?: string;
  /** Why the last try failed. */
  trouble?: string;
}

interface MyRuns {
  /** The oldest first. */
  runs: MyRun[];
  /** The last name that was saved, which later runs get too. */
  name: string;
  /** The board that came with the last answer. */
  board?: Board;
}

/** Where storage is full, a run is still sent from memory. */
const storage = createJSONStorage<Omit<MyRuns, 'board'>>(() => {
  const { localStorage } = window;
  return {
    getItem: (name) => localStorage.getItem(name),
    removeItem: (name) => localStorage.removeItem(name),
    setItem(name, text) {
      try {
        localStorage.setItem(name, text);
      } catch (error) {
        console.warn('Runs will not outlive a reload.', error);
      }
    },
  };
});

/** Kept in localStorage, so that a run outlives Play again, a link and a reload. */
export const useMyRuns = create<MyRuns>()(
  persist((): MyRuns => ({ runs: [], name: '' }), {
    name: 'daily-challenge',
    storage,
    partialize: ({ runs, name }) => ({
      runs: runs.filter(({ endedAt }) => Date.now() - endedAt < KEEP_MS),
      name,
    }),
  }),
);

export const isUnsent = (run: MyRun): boolean => !run.refusal && run.place?.name !== run.name;

const ticketsInFlight = new Set<string>();

function update(ticket: string, change: Partial<MyRun>): void {
  useMyRuns.setState(({ runs }) => ({
    runs: runs.map((run) => (run.ticket === ticket ? { ...run, ...change } : run)),
  }));
}

async function send({ ticket, replay, name, place }: MyRun): Promise<Receipt> {
  ticketsInFlight.add(ticket);
  try {
    return await (place
      ? post<Receipt>('/api/names', { ticket, name })
      : post<Receipt>('/api/scores', { ticket, replay }));
  } finally {
    ticketsInFlight.delete(ticket);
  }
}

function takeReceipt(run: MyRun, receipt: Receipt): void {
  if (receipt.ok) {
    const { place, board } = receipt;
    useMyRuns.setState({ board });
    update(run.ticket, { place, trouble: undefined });
    if (!run.place) sendUnsent();
  } else if (receipt.code !== 'too-early') {
    // An honest run is too early only for a server whose clock is behind, and time mends that.
    update(run.ticket, { refusal: receipt.reason });
  }
}

/** Sends whatever the server does not have yet: first a run, and once that is stored, its name. */
export function sendUnsent(): void {
  for (const run of useMyRuns.getState().runs)
    if (isUnsent(run) && !ticketsInFlight.has(run.ticket))
      send(run).then(
        (receipt) => takeReceipt(run, receipt),
        (error: Error) => update(run.ticket, { trouble: error.message }),
      );
}

export function addRun(run: Pick<MyRun, 'ticket' | 'replay' | 'score'>): void {
  useMyRuns.setState(({ runs, name }) => ({
    runs: [...runs, { ...run, name, endedAt: Date.now() }],
  }));
  sendUnsent();
}

/** Names this run, and any earlier one that was left without a name. */
export function nameRuns(ticket: string, name: string): void {
  useMyRuns.setState(({ runs }) => ({
    name,
    runs: runs.map((run) => (run.ticket === ticket || !run.name ? { ...run, name } : run)),
  }));
  sendUnsent();
}
