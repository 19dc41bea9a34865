import type { GameTypes } from '@arcade/engine/rules';
import { all, whenLoaded, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { during } from '../store/during';
import { isMuted } from '../store/selectors';

/** Pauses a game that has lost its page or its loop. StrictMode puts both straight back, so it waits to see. */
export function pauseIfGone<T extends GameTypes>(session: Session<T>): void {
  queueMicrotask(() => {
    const { isMounted, scheduler } = session.state.environment;
    if (!isMounted || !scheduler) session.dispatch({ type: 'leave' });
  });
}

/** Brings a session to life, and fetches each optional feature only when it is turned on. */
export function mountSession<T extends GameTypes>(session: Session<T>): Cleanup {
  const { store } = session;
  session.dispatch({ type: 'mount', randomSeed: Math.floor(Math.random() * 2 ** 32) });
  return all(
    () => {
      session.setEnvironment({ isMounted: false });
      pauseIfGone(session);
    },
    during(
      store,
      ({ settings }) => settings.storageKey,
      (key) =>
        whenLoaded(
          import('../storage/keep'),
          ({ keep }) => keep(session, key),
          () => session.dispatch({ type: 'storage-read' }),
        ),
    ),
    during(
      store,
      ({ settings, hasInteracted, environment }) =>
        settings.demo && !hasInteracted && !environment.reducedMotion,
      () => whenLoaded(import('./demo'), ({ playDemo }) => playDemo(session)),
    ),
    during(
      store,
      (state) => !isMuted(state),
      () => whenLoaded(import('../sound/play'), ({ playSounds }) => playSounds(session)),
    ),
  );
}
