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

  function check(): void {
    const away = isOffScreen || document.visibilityState === 'hidden';
    if (away) session.leave();
    session.sync({ away });
  }

  // A host's jsdom tests have neither of these.
  const calm = win.matchMedia?.('(prefers-reduced-motion: reduce)');
  const observer =
    win.IntersectionObserver &&
    new win.IntersectionObserver((entries) => {
      isOffScreen = !entries.at(-1)!.isIntersecting;
      check();
    });

  const noteMotion = (): void => session.sync({ reducedMotion: !!calm?.matches });
  noteMotion();
  observer?.observe(canvas);

  return all(
    () => observer?.disconnect(),
    listen(calm, 'change', noteMotion),
    listen(document, 'visibilitychange', check),
    listen(win, 'pagehide', session.pause),
    listen(win, 'blur', session.pause),
    during(
      session.store,
      ({ shown }) => isLive(shown.status),
      () => {
        // What was last reported may be stale: the host may just have scrolled the game into view.
        isOffScreen = false;
        observer?.disconnect();
        observer?.observe(canvas);
        queueMicrotask(check);
      },
    ),
  );
}
