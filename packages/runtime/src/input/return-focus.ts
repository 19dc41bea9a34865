import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { isLive } from '../store/selectors';
import { focusForPlay, focusGame, hasFocus, isInEvent } from './focus';

/**
 * Gives the focus back to where it came from when the host pauses or removes a game in its own
 * time, as when a chat's answer arrives. If the host then resumes the game, it has the keys again.
 */
export function returnFocus<T extends GameTypes>(session: Session<T>, root: HTMLElement): Cleanup {
  const { ownerDocument: document } = root;
  let origin: HTMLElement | undefined;
  let isReturned = false;

  function onFocusIn({ relatedTarget }: FocusEvent): void {
    isReturned = false;
    if (relatedTarget && !root.contains(relatedTarget as Node))
      origin = relatedTarget as HTMLElement;
  }

  const giveBack = (): void => origin?.focus({ preventScroll: true });

  return all(
    listen(root, 'focusin', onFocusIn),
    // A visitor who is typing again must not have the game resume, and take their keys, by itself.
    listen(windowOf(root), 'input', () => {
      if (isReturned) session.dispatch({ type: 'pause', by: 'player' });
      isReturned = false;
    }),
    session.store.subscribe((state, last) => {
      const { phase } = state;
      const isHostPause = phase.is === 'paused' && (phase.by === 'host' || phase.by === 'prop');
      if (isHostPause && isLive(last) && hasFocus(root) && !isInEvent(root, /click|key/)) {
        giveBack();
        isReturned = !hasFocus(root);
      } else if (isLive(state) && last.phase.is === 'paused') {
        if (isReturned && origin!.matches(':focus')) focusGame(session);
        if (last.phase.by === 'prop') focusForPlay(session);
      }
    }),
    () => {
      // By then the game has left the page, unless StrictMode has only tried its effects.
      if (hasFocus(root))
        queueMicrotask(() => document.activeElement === document.body && giveBack());
    },
  );
}
