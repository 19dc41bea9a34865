import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, whenLoaded, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { unlockAudio } from '../sound/context';
import { during } from '../store';
import { attachKeyboard } from './keyboard';

/** Fetches and runs the gamepad code only while a pad is connected and the game has the focus. */
function watchGamepads<T extends GameTypes>(session: Session<T>, root: HTMLElement): Cleanup {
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
    if (!root.matches(':focus-within') || !getPads().length) return cancel();
    stop ??= whenLoaded(import('./gamepad'), ({ pollGamepads }) => pollGamepads(session, getPads));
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

/** Connects a game's root element to the keyboard, gamepads, the touch screen and the speakers. */
export function attachDevices<T extends GameTypes>(
  session: Session<T>,
  root: HTMLElement,
): Cleanup {
  const { store } = session;
  const win = windowOf(root);
  let touch = !!win.matchMedia?.('(pointer: coarse)').matches;
  session.root = root;
  session.sync({ touch, canFillScreen: !!win.document.fullscreenEnabled });

  return all(
    attachKeyboard(session, root),
    during(
      store,
      ({ away }) => !away,
      () => watchGamepads(session, root),
    ),
    listen(root, 'pointerdown', ({ pointerType }) => (touch ||= pointerType === 'touch')),
    // Buttons that appeared on the touch itself would move what it was aimed at.
    listen(root, 'click', () => session.sync({ touch })),
    during(
      store,
      ({ shown, settings }) => !shown.muted && (settings.keyTarget === 'window' ? win : root),
      (target) =>
        all(
          ...(['keydown', 'pointerup', 'click'] as const).map((type) =>
            listen(target, type, unlockAudio),
          ),
        ),
    ),
    () => (session.root = undefined),
  );
}
