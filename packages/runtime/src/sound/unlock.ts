import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import { hasFocus, isInEvent } from '../input/focus';
import type { Session } from '../session';
import { during } from '../store/during';
import { isLive, isMuted } from '../store/selectors';
import { unlockAudio } from './context';

/** The events in which a browser lets sound begin. */
const GESTURES = ['keydown', 'pointerup', 'click'] as const;

/** Wakes the audio in whichever gesture sets an unmuted game going, or else in the next that plays it. */
export function unlockAudioInPlay<T extends GameTypes>(
  session: Session<T>,
  root: HTMLElement,
): Cleanup {
  function onGesture(): void {
    const { state } = session;
    if (!isMuted(state) && (isLive(state) || hasFocus(root))) unlockAudio();
  }

  return all(
    ...GESTURES.map((type) => listen(windowOf(root), type, onGesture, true)),
    during(
      session.store,
      (state) => !isMuted(state) && (isLive(state) || state.phase.is === 'loading'),
      () => void (isInEvent(root, /^(keydown|pointerup|click|submit|change)$/) && unlockAudio()),
    ),
  );
}
