import type { GameTypes } from '@arcade/engine/rules';
import { all, listen, windowOf, type Cleanup } from './cleanup';
import type { Session } from './session';
import { isLive } from './state';
import { during } from './store';

/** Stops a game that nobody can see, and tells it what the visitor prefers. */
export function watchPresence<T extends GameTypes>(session: Session<T>, canvas: Element): Cleanup {
  const win = windowOf(canvas);
  const { document } = win;
  let isOffScreen = false;
  /** A game shrinks with a closing accordion, and a box of no height can still be on screen. */
  let isCollapsed = false;

  function check(): void {
    const away = isOffScreen || isCollapsed || document.visibilityState === 'hidden';
    if (away) session.leave();
    session.sync({ away });
  }

  // A host's jsdom tests have none of these.
  const calm = win.matchMedia?.('(prefers-reduced-motion: reduce)');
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

  const noteMotion = (): void => session.sync({ reducedMotion: !!calm?.matches });
  noteMotion();
  observe();

  return all(
    disconnect,
    listen(calm, 'change', noteMotion),
    listen(document, 'visibilitychange', check),
    listen(win, 'pagehide', session.pause),
    listen(win, 'blur', session.pause),
    during(
      session.store,
      ({ shown }) => isLive(shown.status),
      () => {
        // What was last reported may be stale: the host may just have scrolled the game into view.
        isOffScreen = isCollapsed = false;
        disconnect();
        observe();
        queueMicrotask(check);
      },
    ),
  );
}
