import { TICKS_PER_SECOND } from '@arcade/engine/rules';

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** A source of time. Each request returns a function that cancels it. */
export interface Clock {
  /** The time in milliseconds, from any origin. */
  now(): number;
  /** Calls back once, after this many milliseconds. */
  after(ms: number, callback: () => void): () => void;
  /** Calls back once, before the next frame, with that frame's time. */
  onFrame(callback: (now: number) => void): () => void;
}

const clocks = new WeakMap<Window, Clock>();

export function clockOf(win: Window): Clock {
  const now = (): number => win.performance.now();
  const clock = clocks.get(win) ?? {
    now,
    after(ms, callback) {
      const id = win.setTimeout(callback, Math.ceil(ms));
      return () => win.clearTimeout(id);
    },
    onFrame(callback) {
      // A frame's own time is evenly spaced, but may be stale after a long task.
      const id = win.requestAnimationFrame((time) => {
        const latest = now();
        callback(Math.abs(latest - time) < TICK_MS ? time : latest);
      });
      return () => win.cancelAnimationFrame(id);
    },
  };
  clocks.set(win, clock);
  return clock;
}
