import type { LiveRun } from '@arcade/engine/live-run';
import type { GameTypes } from '@arcade/engine/rules';
import type { StoreApi } from 'zustand/vanilla';
import { all, type Cleanup } from './cleanup';
import type { Settings } from './settings';
import type { Stage } from './stage';
import type { GameState } from './state';

/** What the runtime and the parts know beyond the public state. */
export interface Details<T extends GameTypes> {
  run: LiveRun<T>;
  /** The options of the run on show, which the props may have moved on from. */
  stage: Stage<T>;
  settings: Settings<T>;
  error: Error | null;
  /** Whether Restart may get past the error. A bad prop needs fixing instead. */
  canRetry: boolean;
  /** The number that the countdown shows. */
  count: number;
  isNewBest: boolean;
  /** The run on show has finished, whoever played it. */
  finished: boolean;
  /** The visitor has started a game or stopped the demo, so no demo plays again. */
  engaged: boolean;
  /** The game is off screen or in a hidden tab. */
  away: boolean;
  reducedMotion: boolean;
  /** The player has a touch screen. */
  touch: boolean;
  canFillScreen: boolean;
}

/** The details that the page and the visitor decide. */
export type Facts = Pick<
  Details<GameTypes>,
  'engaged' | 'away' | 'reducedMotion' | 'touch' | 'canFillScreen'
>;

export interface StoreState<T extends GameTypes> extends Details<T> {
  shown: GameState<T>;
}

export type GameStore<T extends GameTypes> = StoreApi<StoreState<T>>;

/** Keeps an effect going while a value of the state is truthy, and starts it anew when that changes. */
export function during<T extends GameTypes, Value>(
  store: GameStore<T>,
  select: (state: StoreState<T>) => Value,
  effect: (value: Exclude<NonNullable<Value>, false>) => Cleanup | void,
): Cleanup {
  let last: Value | undefined;
  let stop: Cleanup | undefined;
  const check = (): void => {
    const value = select(store.getState());
    if (value === last) return;
    last = value;
    stop?.();
    stop = (value && effect(value as never)) || undefined;
    // The effect may have changed the state before there was a subscription to hear of it.
    check();
  };
  check();
  return all(store.subscribe(check), () => stop?.());
}
