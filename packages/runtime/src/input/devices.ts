import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, whenLoaded, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { unlockAudioInPlay } from '../sound/unlock';
import { during } from '../store/during';
import { isLive } from '../store/selectors';
import { outermostOf, ownTarget } from './elements';
import { hasFocus, watchLeaving } from './focus';
import { Keyboard } from './keyboard';
import { returnFocus } from './return-focus';
import { StartButton } from './start-button';
import { queueForWindowKeys } from './window-keys';

interface KeyboardApi {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** Fetches and runs the gamepad code only while a pad is connected and the game has the focus. */
function watchGamepads<T extends GameTypes>(
  session: Session<T>,
  root: HTMLElement,
  startButton: StartButton<T>,
): Cleanup {
  const win = windowOf(root);
  let stop: Cleanup | undefined;

  function getPads(): Gamepad[] {
    try {
      return win.navigator.getGamepads().filter((pad) => pad?.connected) as Gamepad[];
    } catch {
      // A permissions policy denies it, or the page is not secure.
      return [];
    }
  }

  function check(): void {
    if (!hasFocus(root) || !getPads().length) return cancel();
    stop ??= whenLoaded(import('./gamepad'), ({ pollGamepads }) =>
      pollGamepads(session, startButton, getPads),
    );
  }

  function cancel(): void {
    stop = void stop?.();
  }

  check();
  return all(
    listen(root, 'focusin', check),
    listen(
      root,
      'focusout',
      ({ relatedTarget }) => root.contains(relatedTarget as Node) || cancel(),
    ),
    listen(win, 'gamepadconnected', check),
    listen(win, 'gamepaddisconnected', check),
    cancel,
  );
}

/** Notes a touch screen, whether the browser tells of it or a finger does. */
function watchTouch<T extends GameTypes>(session: Session<T>, root: HTMLElement): Cleanup {
  let hasTouch = !!windowOf(root).matchMedia?.('(pointer: coarse)').matches;
  const note = (): void => session.setEnvironment({ hasTouch });
  const outermost = outermostOf(root);
  const isTouch = (event: PointerEvent): boolean =>
    event.pointerType === 'touch' && !!ownTarget(event, root);
  note();
  return all(
    listen(outermost, 'pointerdown', (event) => (hasTouch ||= isTouch(event)), true),
    // Buttons that appeared on the touch itself would move what it was aimed at. In play there is no click.
    listen(root, 'click', note),
    listen(outermost, 'touchend', () => isLive(session.state) && note(), true),
  );
}

/** Pauses on leaving full screen, since the field shrinks, and Escape never reaches the game there. */
function watchFullScreen<T extends GameTypes>(session: Session<T>, root: HTMLElement): Cleanup {
  const { ownerDocument: document } = root;
  session.setEnvironment({ canFillScreen: !!document.fullscreenEnabled });
  return listen(document, 'fullscreenchange', () => {
    session.setEnvironment({ isFullScreen: root.matches(':fullscreen') });
    if (!document.fullscreenElement) session.dispatch({ type: 'leave' });
  });
}

function pauseOnFocusOut<T extends GameTypes>(session: Session<T>, root: HTMLElement): Cleanup {
  const { leave, stop } = watchLeaving(session, root);
  return all(
    stop,
    during(
      session.store,
      ({ settings }) => settings.keyTarget ?? 'self',
      (keyTarget) =>
        keyTarget === 'window'
          ? queueForWindowKeys(session, root, leave)
          : listen(
              root,
              'focusout',
              (event) => root.contains(event.relatedTarget as Node) || leave(),
            ),
    ),
  );
}

/** Connects a game's root element to the keyboard, gamepads, the touch screen and the speakers. */
export function attachDevices<T extends GameTypes>(
  session: Session<T>,
  root: HTMLElement,
): Cleanup {
  const { store } = session;
  const startButton = new StartButton(session, root);
  session.setEnvironment({ root });
  // Only Chromium tells, and not in a frame from another origin.
  (windowOf(root).navigator as KeyboardApi).keyboard?.getLayoutMap().then(
    (keyLayout) => session.setEnvironment({ keyLayout }),
    () => {},
  );

  return all(
    startButton.watch(),
    unlockAudioInPlay(session, root),
    new Keyboard(session, root, startButton).attach(),
    returnFocus(session, root),
    pauseOnFocusOut(session, root),
    watchTouch(session, root),
    watchFullScreen(session, root),
    during(
      store,
      ({ environment }) => !environment.isAway,
      () => watchGamepads(session, root, startButton),
    ),
    () => session.setEnvironment({ root: undefined }),
  );
}
