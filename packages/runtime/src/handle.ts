import type { GameTypes } from '@arcade/engine/rules';
import { focusForPlay, isInGesture } from './input/focus';
import type { Session } from './session';
import { unlockAudio } from './sound/context';
import type { GameHandle } from './state';

const sessions = new WeakMap<object, unknown>();

/** Wraps a session in the face that hosts see. */
export function createHandle<T extends GameTypes>(session: Session<T>): GameHandle<T> {
  const { held, store } = session;

  const withFocus = (action: () => void) => (): void => {
    session.isSteered = true;
    focusForPlay(session);
    action();
  };

  function hold(action: T['action'], isDown: boolean): void {
    session.isSteered = true;
    held.set(`host:${action}`, isDown ? action : null);
  }

  const handle: GameHandle<T> = {
    start: withFocus(session.start),
    restart: withFocus(session.restart),
    resume: withFocus(session.resume),
    pause: session.pause,
    end: session.end,
    press: (action) => hold(action, true),
    release: (action) => hold(action, false),
    point: held.point,
    setMuted(muted) {
      session.isSteered = true;
      if (!muted && isInGesture()) unlockAudio();
      session.setMuted(muted);
    },
    getState: () => store.getState().shown,
    subscribe: session.subscribe,
    inspect: () => session.details.run.inspect(),
  };
  sessions.set(handle, session);
  return handle;
}

export function sessionOf<T extends GameTypes>(handle: GameHandle<T> | null): Session<T> {
  const session = handle && sessions.get(handle);
  if (!session) throw new Error('Expected a game from useGame. Parts go inside <GameRoot game>.');
  return session as Session<T>;
}
