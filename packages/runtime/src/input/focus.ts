import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { isLive } from '../state';
import { during } from '../store';

export const BUTTONS = 'button,a[href],summary,[role=button]';

export function focusGame<T extends GameTypes>({ root }: Session<T>): void {
  root?.focus({ preventScroll: true });
}

export const isInGesture = (): boolean => !!globalThis.navigator?.userActivation?.isActive;

/** Whether the running code was called by a click, in the game's window or the one that it is portalled from. */
function isInClick(root: HTMLElement): boolean {
  const scope = root.getRootNode() as Document | ShadowRoot;
  // A shadow tree keeps its events out of `window.event`.
  if (scope !== root.ownerDocument && scope.activeElement?.matches('button')) return isInGesture();
  return [windowOf(root), window].some(({ event }) => event?.type === 'click');
}

/** After a click on any Start or Resume button, the host's too, keys must go to the game. A timer takes no focus. */
export function focusForPlay<T extends GameTypes>(session: Session<T>): void {
  const { root } = session;
  if (root && (root.matches(':focus-within') || isInClick(root))) focusGame(session);
}

/**
 * Pauses a game that the focus has left. A button on the page takes the focus before its handlers
 * run, and may be the host's own Pause or Left. So the pause waits for the click, and a button that
 * steered the game hands the focus back.
 */
export function createLeaving<T extends GameTypes>(
  session: Session<T>,
  root: HTMLElement,
): { leave(): void; stop: Cleanup } {
  const win = windowOf(root);
  let pressed: Element | undefined;
  let hasLeft = false;
  let timer: number | undefined;

  function forget(): void {
    win.clearTimeout(timer);
    pressed = undefined;
    hasLeft = false;
  }

  function decide(): void {
    // Safari gives a button no focus, so there the body has it.
    const isOnButton = pressed?.matches(':focus') || !root.ownerDocument.querySelector(':focus');
    if (hasLeft && session.isSteered && isOnButton) focusGame(session);
    else if (hasLeft && !root.matches(':focus-within')) session.leave();
    forget();
  }

  function onMouseDown(event: MouseEvent): void {
    const path = event.composedPath() as Element[];
    if (!event.button) pressed = path.find((node) => node.matches?.(BUTTONS));
  }

  function onRelease(): void {
    if (pressed) timer = win.setTimeout(decide);
  }

  function onPointerDown(): void {
    decide();
    session.isSteered = false;
  }

  return {
    leave: () => (pressed ? (hasLeft = true) : session.leave()),
    stop: during(
      session.store,
      ({ shown }) => isLive(shown.status),
      () =>
        all(
          listen(win, 'pointerdown', onPointerDown, true),
          listen(win, 'mousedown', onMouseDown, true),
          listen(win, 'mouseup', onRelease, true),
          listen(win, 'dragstart', onRelease, true),
          forget,
        ),
    ),
  };
}
