import { readOption } from '@arcade/engine/options';
import type { GameTypes } from '@arcade/engine/rules';
import { all } from './cleanup';
import { focusForPlay, isInGesture, noteHostInput } from './input/focus';
import type { Session } from './session';
import { unlockAudio } from './sound/context';
import type { GameHandle } from './state';
import { isMuted } from './store/selectors';

const sessions = new WeakMap<object, unknown>();

function createMuter<T extends GameTypes>(session: Session<T>): GameHandle<T>['setMuted'] {
  /** A host may echo the change back, to keep several games in step. */
  let isReporting = false;
  return (muted) => {
    noteHostInput(session);
    if (!muted && isInGesture()) unlockAudio();
    if (isReporting || muted === isMuted(session.state)) return;
    isReporting = true;
    session.hostCalls.add(() => session.props.onMutedChange?.(muted));
    session.hostCalls.add(() => (isReporting = false));
    session.dispatch({ type: 'mute', muted });
  };
}

function createSubscribe<T extends GameTypes>(session: Session<T>): GameHandle<T>['subscribe'] {
  return (listener) => {
    let isOn = true;
    return all(
      session.store.subscribe((state, last) => {
        const before = session.selectGameState(last);
        const now = session.selectGameState(state);
        if (now !== before) session.hostCalls.add(() => isOn && listener(now));
      }),
      () => (isOn = false),
    );
  };
}

/** Wraps a session in the methods that hosts call. */
export function createHandle<T extends GameTypes>(session: Session<T>): GameHandle<T> {
  const play = (type: 'start' | 'restart' | 'resume') => (): void => {
    noteHostInput(session);
    focusForPlay(session);
    if (!isMuted(session.state) && isInGesture()) unlockAudio();
    session.dispatch({ type });
  };

  function hold(action: T['action'], isDown: boolean): void {
    const { actions } = session.state.runs[0].live.rules;
    readOption('action', { default: '', oneOf: actions }, action);
    noteHostInput(session);
    session.player.hold(`host:${action}`, isDown ? action : null);
  }

  const handle: GameHandle<T> = {
    start: play('start'),
    restart: play('restart'),
    resume: play('resume'),
    pause: () => session.dispatch({ type: 'pause', by: 'host' }),
    end: () => session.loop.end(),
    press: (action) => hold(action, true),
    release: (action) => hold(action, false),
    point: (x, y) => session.player.point(x, y),
    setMuted: createMuter(session),
    getState: () => session.selectGameState(session.state),
    subscribe: createSubscribe(session),
    inspect: () => session.state.runs[0].live.inspect(),
  };
  sessions.set(handle, session);
  return handle;
}

export function sessionOf<T extends GameTypes>(handle: GameHandle<T> | null): Session<T> {
  const session = handle && sessions.get(handle);
  if (!session) throw new Error('Expected a game from useGame. Parts go inside <GameRoot game>.');
  return session as Session<T>;
}
