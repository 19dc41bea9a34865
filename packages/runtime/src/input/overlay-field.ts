import type { GameTypes } from '@arcade/engine/rules';
import { windowOf, type Cleanup } from '../cleanup';
import { NEVER } from '../loop/scheduler';
import type { Session } from '../session';
import { OVERLAY } from './elements';
import type { TrailingKeys } from './trailing-keys';

const TEXT_FIELD = `${OVERLAY} :is(textarea,[contenteditable],input:not([type=hidden],[type=checkbox],[type=radio],[type=range],[type=submit],[type=button])):not(:disabled,[readonly])`;

/**
 * Gives the focus to a text field that is in the overlay, or that comes into it, once the keys of
 * play have stopped. `check` looks again, for when they have stopped early.
 */
export function focusOverlayField<T extends GameTypes>(
  session: Session<T>,
  root: HTMLElement,
  trailing: TrailingKeys,
  hasKeys: () => boolean,
): { check(): void; stop: Cleanup } {
  const { scheduler } = session.state.environment;
  const observer = new (windowOf(root).MutationObserver)(check);
  let isDone = false;

  function check(): void {
    const field = !isDone && root.querySelector<HTMLElement>(TEXT_FIELD);
    if (!field) return;
    if (session.now() < trailing.endsAt) return scheduler?.set(check, trailing.endsAt);
    stop();
    if (hasKeys()) field.focus({ preventScroll: true });
  }

  function stop(): void {
    isDone = true;
    observer.disconnect();
    scheduler?.set(check, NEVER);
  }

  observer.observe(root, { childList: true, subtree: true });
  return { check, stop };
}
