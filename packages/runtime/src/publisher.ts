import type { GameTypes } from '@arcade/engine/rules';
import type { Hud } from '@arcade/engine/run';
import { createStore } from 'zustand/vanilla';
import { all, type Cleanup } from './cleanup';
import type { Outbox } from './outbox';
import type { GameSettings } from './props';
import type { GameState } from './state';
import type { Details, GameStore, StoreState } from './store';

/** Turns a session's state into store updates and the host's callbacks, each only on a change. */
export interface Publisher<T extends GameTypes> {
  store: GameStore<T>;
  /** Whether the store has these HUD values already. */
  shows(hud: Hud<T>): boolean;
  update(shown: GameState<T>, details: Details<T>): void;
  /** Queues the callbacks for whatever the host has not heard of yet. */
  tell(isPlayers: boolean): void;
  subscribe(listener: (state: GameState<T>) => void): Cleanup;
}

function differs<Value extends object>(next: Value, last: Value): boolean {
  for (const name in next) if (next[name] !== last[name]) return true;
  return false;
}

export function createPublisher<T extends GameTypes>(
  initial: StoreState<T>,
  outbox: Outbox,
  getProps: () => GameSettings<T>,
): Publisher<T> {
  const store = createStore(() => initial);
  const { hud, result } = initial.shown;
  let told = { status: 'ready', score: hud.score, result, error: null as Error | null };

  const shows = (next: Hud<T>): boolean => !differs(next, store.getState().shown.hud);

  return {
    store,
    shows,
    update(shown, details) {
      const last = store.getState();
      if (shows(shown.hud) && !differs(last.shown.hud, shown.hud)) shown.hud = last.shown.hud;
      if (differs(shown, last.shown)) store.setState({ ...details, shown });
      else if (differs(details, last)) store.setState(details);
    },
    tell(isPlayers) {
      const { shown, error } = store.getState();
      const { status, result } = shown;
      const score = isPlayers ? shown.hud.score : told.score;
      if (error && error !== told.error) outbox.report(error);
      if (score !== told.score) outbox.add(() => getProps().onScoreChange?.(score));
      if (status !== told.status) outbox.add(() => getProps().onStatusChange?.(status));
      if (result && result !== told.result) outbox.add(() => getProps().onGameOver?.(result));
      told = { status, score, result, error };
    },
    subscribe(listener) {
      let heard = store.getState().shown;
      let isOn = true;
      return all(
        store.subscribe(({ shown }) => {
          if (shown !== heard) outbox.add(() => isOn && listener(shown));
          heard = shown;
        }),
        () => (isOn = false),
      );
    },
  };
}
