import type { GameTypes } from '@arcade/engine/rules';
import type { Run } from '@arcade/engine/run';
import type { Setup } from '../definition';

/** One finger on the game, kept up to date as it moves. Places are in logical units, not clamped. */
export interface Stroke<T extends GameTypes> extends Setup<T> {
  readonly run: Run<T>;
  readonly startX: number;
  readonly startY: number;
  readonly x: number;
  readonly y: number;
  /** Milliseconds since the finger came down. */
  readonly ms: number;
  /** The size of a CSS pixel in logical units, for thresholds that suit a finger on any field. */
  readonly unit: number;
  /** Presses and releases an action. */
  tap(action: T['action']): void;
  /** Holds an action, or none, in place of the one that this finger held. Lifting releases it. */
  hold(action: T['action'] | null): void;
  /** Sends a pointer position. */
  point(x: number, y?: number): void;
}

/** What a game does with one finger. A cancelled touch calls nothing further. */
export interface Gesture {
  move?(): void;
  /** The finger lifted. `tapped` says that it came and went quickly, in one place. */
  end?(tapped: boolean): void;
}
