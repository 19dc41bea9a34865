import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { during } from '../store/during';
import { isLive } from '../store/selectors';
import { BUTTONS } from './elements';

/** The games that the host has worked through their handles since a pointer last came down. */
const steered = new WeakSet<object>();

export function noteHostInput(session: object): void {
  steered.add(session);
}

export const hasFocus = (root: Element): boolean => root.matches(':focus-within');

export function focusGame<T extends GameTypes>({ state }: Session<T>): void {
  state.environment.root?.focus({ preventScroll: true });
}

/** Brings the card into view and then the field, which matters more if the window cannot hold both. */
export function scrollToField(root: Element): void {
  for (const part of root.querySelectorAll('[data-part=frame],canvas'))
    // jsdom has no layout to scroll.
    part.scrollIntoView?.({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
}

export const isInGesture = (): boolean => !!globalThis.navigator?.userActivation?.isActive;

/** Whether the running code was called by such an event, in the game's window or the one that it is portalled from. */
export function isInEvent(root: Element, types: RegExp): boolean {
  return [windowOf(root), window].some(({ event }) => types.test(event?.type ?? ''));
}

function isInClick(root: Element): boolean {
  const scope = root.getRootNode() as Document | ShadowRoot;
  // A shadow tree keeps its events out of `window.event`.
  if (scope !== root.ownerDocument && scope.activeElement?.matches('button')) return isInGesture();
  return isInEvent(root, /^click$/);
}

/**
 * After a click on any Start or Resume button, the host's too, keys must go to the game and its
 * field must be in view. A timer takes no focus from the page.
 */
export function focusForPlay<T extends GameTypes>(session: Session<T>): void {
  const { root } = session.state.environment;
  if (!root || !(hasFocus(root) || isInClick(root))) return;
  focusGame(session);
  scrollToField(root);
}

/**
 * Pauses a game that the focus has left. A button on the page takes the focus before its handlers
 * run, and may be the host's own Pause or Left. So the pause waits for the click, and a button that
 * steered the game hands the focus back.
 */
export function watchLeaving<T extends GameTypes>(
  session: Session<T>,
  root: HTMLElement,
): { leave(): void; stop: Cleanup } {
  const win = windowOf(root);
  const leaveNow = (): void => session.dispatch({ type: 'leave' });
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
    if (hasLeft && steered.has(session) && isOnButton) focusGame(session);
    else if (hasLeft && !hasFocus(root)) leaveNow();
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
    steered.delete(session);
  }

  return {
    leave: () => (pressed ? (hasLeft = true) : leaveNow()),
    stop: during(session.store, isLive, () =>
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
