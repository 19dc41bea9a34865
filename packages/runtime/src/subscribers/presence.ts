import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { during } from '../store/during';
import { isLive } from '../store/selectors';

/** Pauses a game that nobody can see. */
function watchVisibility<T extends GameTypes>(session: Session<T>, canvas: Element): Cleanup {
  const win = windowOf(canvas);
  let isOffScreen = false;
  /** A game shrinks with a closing accordion, and a box of no height can still be on screen. */
  let isCollapsed = false;

  function check(): void {
    const isAway = isOffScreen || isCollapsed || win.document.visibilityState === 'hidden';
    if (isAway) session.dispatch({ type: 'leave' });
    session.setEnvironment({ isAway });
  }

  // A host's jsdom tests have neither of these.
  const observers = [
    win.IntersectionObserver &&
      new win.IntersectionObserver((entries) => {
        isOffScreen = !entries.at(-1)!.isIntersecting;
        check();
      }),
    win.ResizeObserver &&
      new win.ResizeObserver(([{ contentRect }]) => {
        isCollapsed = !contentRect.height;
        check();
      }),
  ];
  const observe = (): void => observers.forEach((observer) => observer?.observe(canvas));
  const disconnect = (): void => observers.forEach((observer) => observer?.disconnect());
  observe();

  return all(
    disconnect,
    listen(win.document, 'visibilitychange', check),
    during(session.store, isLive, () => {
      // What was last reported may be stale: the game may just have been scrolled into view.
      isOffScreen = isCollapsed = false;
      disconnect();
      observe();
      queueMicrotask(check);
    }),
  );
}

/** Pauses a game whose player is interrupted or cannot see it, and notes a wish for reduced motion. */
export function watchPresence<T extends GameTypes>(session: Session<T>, canvas: Element): Cleanup {
  const win = windowOf(canvas);
  const calm = win.matchMedia?.('(prefers-reduced-motion: reduce)');
  const noteMotion = (): void => session.setEnvironment({ reducedMotion: !!calm?.matches });
  const pause = (): void => session.dispatch({ type: 'pause', by: 'player' });
  const leave = (): void => session.dispatch({ type: 'leave' });
  noteMotion();

  return all(
    watchVisibility(session, canvas),
    listen(calm, 'change', noteMotion),
    listen(win, 'pagehide', pause),
    listen(win, 'blur', pause),
    listen(win.screen.orientation, 'change', leave),
    // A menu swallows the release of any key that is down.
    listen(win, 'contextmenu', leave, true),
  );
}
