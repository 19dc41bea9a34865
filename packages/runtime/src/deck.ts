import { createPlayback } from '@arcade/engine/replay/playback';
import type { OpenReplay } from '@arcade/engine/replay/read';
import { TICKS_PER_SECOND, type GameTypes } from '@arcade/engine/rules';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { all, type Cleanup } from './cleanup';
import { fastForward } from './fast-forward';
import type { Drive } from './loop';
import type { Session } from './session';
import type { StoreState } from './store';

/** Where a replay stands, and how fast it goes. */
export interface DeckState {
  second: number;
  rate: number;
  /** The picture has not reached `second` yet. */
  seeking: boolean;
}

/** Shows a replay in a session, with the replay's inputs in the place of a bot. */
export interface Deck {
  store: StoreApi<DeckState>;
  /** The length, rounded up. */
  seconds: number;
  seek(second: number): void;
  setRate(rate: number): void;
  mount(): Cleanup;
}

export function createDeck<T extends GameTypes>(
  session: Session<T>,
  opened: OpenReplay,
  onError: (error: unknown) => void,
): Deck {
  const { ticks } = opened.header.result;
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  const store = createStore<DeckState>(() => ({ second: 0, rate: 1, seeking: false }));
  let drive: Drive<T> | undefined;
  let cancelSeek: Cleanup | undefined;
  let checkEnd: (() => void) | undefined;

  function show(next: Drive<T>): void {
    drive = { ...next, rate: store.getState().rate };
    session.adopt(drive, 'demo');
  }

  function seek(second: number): void {
    cancelSeek?.();
    store.setState({ second, seeking: true });
    const { rules } = session.definition;
    // Rules cannot run backwards, so every seek plays from the start, unseen and unheard.
    const playback = createPlayback(rules, session.details.stage.resolved, opened, (event) => {
      if (drive?.run === playback.run) session.emit(event);
    });
    const { run } = playback;

    function bot(): number {
      if (run.tick >= ticks) run.end();
      const now = Math.floor((run.tick + 1) / TICKS_PER_SECOND);
      const state = store.getState();
      if (!state.seeking && now !== state.second) store.setState({ second: now });
      const toNextSecond = TICKS_PER_SECOND - (run.tick % TICKS_PER_SECOND);
      return Math.min(playback.feed(), toNextSecond, ticks + 1 - run.tick);
    }

    function arrive(): void {
      if (run.tick >= ticks) run.end();
      checkEnd = playback.checkEnd;
      store.setState({ seeking: false });
      show({ run, bot });
    }

    cancelSeek = fastForward(playback, Math.min(second * TICKS_PER_SECOND, ticks), arrive, onError);
  }

  function onSessionChange({ finished }: StoreState<T>): void {
    if (!finished || store.getState().seeking) return;
    store.setState({ second: seconds });
    try {
      checkEnd?.();
    } catch (error) {
      onError(error);
    }
  }

  return {
    store,
    seconds,
    seek,
    setRate(rate) {
      store.setState({ rate });
      if (drive) show(drive);
    },
    mount() {
      const unsubscribe = session.store.subscribe(onSessionChange);
      seek(store.getState().second);
      return all(unsubscribe, () => cancelSeek?.());
    },
  };
}
