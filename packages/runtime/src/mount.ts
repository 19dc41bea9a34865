import type { GameTypes } from '@arcade/engine/rules';
import { all, whenLoaded, type Cleanup } from './cleanup';
import type { Session } from './session';
import { during } from './store';

/** Brings a session to life, and fetches each optional feature only when it is turned on. */
export function mountSession<T extends GameTypes>(session: Session<T>): Cleanup {
  const { store } = session;
  const unmount = session.mount();
  // With storage, a saved run comes before a new one.
  if (!session.details.settings.storageKey) session.autoStart();
  return all(
    unmount,
    during(
      store,
      ({ settings }) => settings.storageKey,
      (key) =>
        whenLoaded(import('./storage/keep'), ({ keep }) => keep(session, key), session.autoStart),
    ),
    during(
      store,
      ({ settings, engaged, reducedMotion }) => settings.demo && !engaged && !reducedMotion,
      () => whenLoaded(import('./demo'), ({ playDemo }) => playDemo(session)),
    ),
    during(
      store,
      ({ shown }) => !shown.muted,
      () => whenLoaded(import('./sound/play'), ({ playSounds }) => playSounds(session)),
    ),
  );
}
