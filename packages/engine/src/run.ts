import { LiveRun } from './live-run';
import { resolveOptions, type CommonOptions, type RuleOptions } from './options';
import type { Seed } from './random';
import type { GameTypes, Result, Rules } from './rules';

/** A game's displayed values. `secondsLeft` is there when the run has a time limit. */
export type Hud<T extends GameTypes> = T['hud'] & { secondsLeft?: number };

/** One game from start to finish, with no page and no clock. */
export interface Run<T extends GameTypes = GameTypes> {
  readonly seed: Seed;
  /** Every rule option, with the preset's values filled in. */
  readonly options: Readonly<T['options'] & CommonOptions>;
  /** Ticks played, at 60 a second. */
  readonly tick: number;
  readonly hud: Hud<T>;
  /** Null until the run finishes. */
  readonly result: Result<T> | null;
  /** For a game's own bot and gestures. A built-in game's may change in any release: use `inspect()`. */
  readonly world: T['world'];
  /** Queues a press. Inputs act in the next tick, in order. */
  press(action: T['action']): void;
  /** Queues a release. */
  release(action: T['action']): void;
  /** Queues a pointer position in logical units, or null for none. */
  point(x: number | null, y?: number): void;
  /** Plays this many ticks, or until the run finishes. Default: 1. */
  step(ticks?: number): void;
  /** Finishes the run with the outcome `ended`. */
  end(): void;
  /** A plain copy of the field. */
  inspect(): T['inspection'];
  /** The run so far as a URL-safe string, or null past 4 hours or 2 MB. */
  replay(): string | null;
}

/** What a run starts from. */
export interface RunSetup<T extends GameTypes> {
  seed: Seed;
  options?: RuleOptions<T>;
  /** Hears each event, in order, once the tick in which it happened is complete. */
  onEvent?: (event: T['event']) => void;
}

/** Starts a run at tick 0. Throws an error that names a bad seed or option. */
export function createRun<T extends GameTypes>(
  rules: Rules<T>,
  setup: RunSetup<NoInfer<T>>,
): Run<T> {
  return new LiveRun(rules, setup?.seed, resolveOptions(rules, setup?.options), setup?.onEvent);
}
