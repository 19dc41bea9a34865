import type { Seed } from '@arcade/engine/random';
import type { GameTypes, Result } from '@arcade/engine/rules';
import type { Hud } from '@arcade/engine/run';

/** What a game is doing. `loading` waits for a seed; `countdown` follows Resume. */
export type Status =
  'ready' | 'demo' | 'loading' | 'playing' | 'paused' | 'countdown' | 'over' | 'error';

/** A finished run, with what a server needs to check it. */
export interface GameResult<T extends GameTypes = GameTypes> extends Result<T> {
  seed: Seed;
  /** For `verifyReplay` and `<ReplayPlayer>`. Null for a run past 4 hours or 2 MB. */
  replay: string | null;
}

/** A game's state. It is immutable, and each part keeps its identity until it changes. */
export interface GameState<T extends GameTypes = GameTypes> {
  status: Status;
  hud: Hud<T>;
  /** Null until the run finishes. */
  result: GameResult<T> | null;
  /** The best result under these rules, or null. */
  best: Result<T> | null;
  muted: boolean;
}

/** Controls one mounted game. An action that does not fit the status does nothing. */
export interface GameHandle<T extends GameTypes = GameTypes> {
  /** Starts a run, unless one is under way. */
  start(): void;
  pause(): void;
  /** Goes on after a short countdown. */
  resume(): void;
  /** Drops the current run, with no `onGameOver`, and starts another. */
  restart(): void;
  /** Finishes the current run with the outcome `ended`. */
  end(): void;
  /** Holds an action down until `release`. */
  press(action: T['action']): void;
  release(action: T['action']): void;
  /** Sets the pointer in logical units, or null for none. */
  point(x: number | null, y?: number): void;
  /** Turns sound off or on, as the mute button does. */
  setMuted(muted: boolean): void;
  getState(): GameState<T>;
  /** Calls back after each change of state. Returns a function that stops that. */
  subscribe(listener: (state: GameState<T>) => void): () => void;
  /** A plain copy of the field. */
  inspect(): T['inspection'];
}
