import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { isLive } from '../state';

const FOCUSABLE_BUTTONS = 'button,[role=button][tabindex]';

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
 * A button on the page would take the focus, and so pause the game, before its handlers had run. It
 * may be the host's own Pause or Left, so it gets the focus after its click, unless it steered the game.
 */
export function delayButtonFocus<T extends GameTypes>(
  session: Session<T>,
  root: HTMLElement,
): Cleanup {
  const win = windowOf(root);
  let button: HTMLElement | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onMouseDown(event: MouseEvent): void {
    const path = event.composedPath() as HTMLElement[];
    const hasKeys =
      root.matches(':focus-within') || session.details.settings.keyTarget === 'window';
    const isLeaving = hasKeys && isLive(session.status()) && !path.includes(root);
    if (!isLeaving || event.button || event.defaultPrevented) return;
    button = path.find((node) => node.matches?.(FOCUSABLE_BUTTONS));
    if (button) event.preventDefault();
  }

  function forget(): void {
    clearTimeout(timer);
    button = undefined;
  }

  function handOver(): void {
    if (!session.isSteered) button?.focus({ preventScroll: true });
    forget();
  }

  return all(
    listen(
      win,
      'pointerdown',
      () => {
        handOver();
        session.isSteered = false;
      },
      true,
    ),
    // Last of all, since some widgets take a prevented default as a sign to do nothing.
    listen(win, 'mousedown', onMouseDown),
    listen(win, 'click', () => button && (timer = setTimeout(handOver)), true),
    // The button has sent the focus somewhere itself, as one that opens a dialog does.
    listen(win, 'focusin', forget, true),
    handOver,
  );
}
