import { createPlayback, type Playback } from '@arcade/engine/replay/playback';
import type { OpenReplay } from '@arcade/engine/replay/read';
import type { GameTypes } from '@arcade/engine/rules';
import type { Cleanup } from '../cleanup';
import type { RuleSet } from '../props/rule-set';
import type { SessionRun } from '../store/state';

/** How long one task may work, well short of what a page would feel. */
const SLICE_MS = 12;
const TICKS_PER_CHECK = 200;

/**
 * Plays a replay up to a tick, unseen and without holding up the page, and hands over a run that
 * only lacks its source of further input. A short way is done before it returns.
 */
export function loadRun<T extends GameTypes>(
  rules: RuleSet<T>,
  opened: OpenReplay,
  tick: number,
  onDone: (run: Omit<SessionRun<T>, 'source'>, playback: Playback<T>) => void,
  onError: (error: unknown) => void,
): Cleanup {
  const events: T['event'][] = [];
  let playback: Playback<T> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function work(): void {
    const until = performance.now() + SLICE_MS;
    try {
      playback ??= createPlayback(rules.definition.rules, rules.options, opened, (event) =>
        events.push(event),
      );
      const live = playback.run;
      while (live.tick < tick && !live.result) {
        if (performance.now() > until) return void (timer = setTimeout(work));
        playback.playTo(Math.min(tick, live.tick + TICKS_PER_CHECK));
        events.length = 0;
      }
      onDone({ live, rules, events }, playback);
    } catch (error) {
      onError(error);
    }
  }

  work();
  return () => clearTimeout(timer);
}
