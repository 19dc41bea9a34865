import { TICK_MS, type Clock } from '@arcade/runtime/loop/clock';

export type { Clock };

/** A clock that moves only when a test tells it to. */
export interface ManualClock extends Clock {
  /** Moves time on, running each timer and frame as it falls due. Call it inside `act`. */
  advance(ms: number): void;
  /** How many timers and frames are waiting. */
  pending(): number;
}

/** How a manual clock behaves. */
export interface ManualClockOptions {
  /** The display's refresh rate. Default: 60. */
  framesPerSecond?: number;
}

/** Makes a clock for the `clock` prop, so that a test decides when time passes. */
export function createManualClock({ framesPerSecond }: ManualClockOptions = {}): ManualClock {
  const frameMs = framesPerSecond ? 1000 / framesPerSecond : TICK_MS;
  // Sums of frame lengths must not miss a deadline by a rounding error.
  const slack = 1e-6;
  const waiting = new Set<{ time: number; callback: (now: number) => void }>();
  let now = 0;

  function at(time: number, callback: (now: number) => void): () => void {
    const entry = { time, callback };
    waiting.add(entry);
    return () => void waiting.delete(entry);
  }

  return {
    now: () => now,
    after: (ms, callback) => at(now + Math.max(ms, 0), callback),
    onFrame: (callback) => at((Math.floor(now / frameMs + slack) + 1) * frameMs, callback),
    pending: () => waiting.size,
    advance(ms) {
      const end = now + ms;
      for (;;) {
        const [next] = [...waiting].sort((a, b) => a.time - b.time);
        if (!next || next.time > end + slack) break;
        waiting.delete(next);
        now = Math.max(now, next.time);
        next.callback(now);
      }
      now = Math.max(now, end);
    },
  };
}
