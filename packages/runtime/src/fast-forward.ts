import type { Playback } from '@arcade/engine/replay/playback';
import type { GameTypes } from '@arcade/engine/rules';
import type { Cleanup } from './cleanup';

/** How long one task may work, well short of what a page would feel. */
const SLICE_MS = 12;
const TICKS_PER_CHECK = 200;

/** Plays a replay up to a tick without holding up the page. A short way is done before it returns. */
export function fastForward<T extends GameTypes>(
  { run, playTo }: Playback<T>,
  tick: number,
  onDone: () => void,
  onError: (error: unknown) => void,
): Cleanup {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function work(): void {
    const until = performance.now() + SLICE_MS;
    try {
      while (run.tick < tick && !run.result) {
        if (performance.now() > until) {
          timer = setTimeout(work);
          return;
        }
        playTo(Math.min(tick, run.tick + TICKS_PER_CHECK));
      }
      onDone();
    } catch (error) {
      onError(error);
    }
  }
  work();
  return () => clearTimeout(timer);
}
