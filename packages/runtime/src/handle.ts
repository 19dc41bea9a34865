import type { GameTypes } from '@arcade/engine/rules';
import { windowOf } from './cleanup';
import type { Session } from './session';
import { unlockAudio } from './sound/context';
import type { GameHandle } from './state';

const sessions = new WeakMap<object, unknown>();

export function focusGame<T extends GameTypes>({ root }: Session<T>): void {
  root?.focus({ preventScroll: true });
}

const isInGesture = (): boolean => !!globalThis.navigator?.userActivation?.isActive;

/** Whether the running code was called by a click, in the game's window or the one that it is portalled from. */
function isInClick(root: HTMLElement): boolean {
  const scope = root.getRootNode() as Document | ShadowRoot;
  // A shadow tree keeps its events out of `window.event`.
  if (scope !== root.ownerDocument && scope.activeElement?.matches('button')) return isInGesture();
  return [windowOf(root), window].some(({ event }) => event?.type === 'click');
}

/** Wraps a session in the face that hosts see. */
export function createHandle<T extends GameTypes>(session: Session<T>): GameHandle<T> {
  const { held, store } = session;

  /** After a click on any Start button, the host's too, keys must go to the game. A timer takes no focus. */
  const withFocus = (action: () => void) => (): void => {
    const { root } = session;
    if (root && (root.matches(':focus-within') || isInClick(root))) focusGame(session);
    action();
  };

  const handle: GameHandle<T> = {
    start: withFocus(session.start),
    restart: withFocus(session.restart),
    resume: withFocus(session.resume),
    pause: session.pause,
    end: session.end,
    press: (action) => held.set(`host:${action}`, action),
    release: (action) => held.set(`host:${action}`, null),
    point: held.point,
    setMuted(muted) {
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
