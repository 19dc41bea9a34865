import type { GameTypes } from '@arcade/engine/rules';
import type { Session } from '../session';

/** How long after a run, or after the last key that was still being hit, the result is safe. */
const GUARD_MS = 600;

/**
 * What the "go" key or button does outside play: starts, resumes or restarts. Returns false where
 * there is nothing to go on to. `alsoPlays` says that the key has a use in play.
 */
export function proceed<T extends GameTypes>(
  session: Session<T>,
  isRepeat: boolean,
  alsoPlays: boolean,
): boolean {
  const status = session.status();
  const now = session.loop.scheduler?.now() ?? Infinity;
  if (!session.details.canRetry) return false;
  if (status === 'over' && now < session.lastBusyAt + GUARD_MS) {
    if (alsoPlays) session.lastBusyAt = now;
  } else if (!isRepeat) {
    if (status === 'paused') session.resume();
    else session.start();
  }
  return true;
}
