import type { GameTypes, Result } from '@arcade/engine/rules';
import type { Cleanup } from './cleanup';
import type { GameDefinition } from './definition';
import type { Held } from './input/held';
import type { Drive, Loop, Motion } from './loop';
import type { GameSettings } from './props';
import type { Publisher } from './publisher';
import type { Scheduler } from './scheduler';
import type { Status } from './state';
import type { Details, Facts, GameStore } from './store';

/** Draws the run on show, having heard these events. */
export type Paint<T extends GameTypes> = (
  events: readonly T['event'][],
  fraction: number,
  now: number,
) => Motion | undefined;

/** One mounted game: which run is on show, and how it goes from status to status. */
export interface Session<T extends GameTypes> {
  readonly definition: GameDefinition<T>;
  readonly store: GameStore<T>;
  readonly subscribe: Publisher<T>['subscribe'];
  /** The details as they are now. The store has them after the next paint. */
  readonly details: Details<T>;
  readonly loop: Loop<T>;
  readonly held: Held<T>;
  /** The best result for each set of rules. */
  readonly bests: Map<string, Result>;
  props: GameSettings<T>;
  /** The element that has the focus in play. */
  root?: HTMLElement;
  /** The host has played the game through its handle since a pointer last came down. */
  isSteered?: boolean;
  /** The clock's time when the last run finished, or when a key of play was last hit just after. */
  lastBusyAt: number;
  /** Hears the events of a player's run, for sound. */
  hear?: (event: T['event']) => void;
  /** Takes the events of a run that is made elsewhere to be shown here. */
  emit(event: T['event']): void;
  status(): Status;
  /** Takes the newest props. */
  configure(props: GameSettings<T>): void;
  mount(): Cleanup;
  /** Lets the loop run. */
  attach(scheduler: Scheduler, paint?: Paint<T>): Cleanup;
  /** Starts the first run, if the props ask for that. */
  autoStart(): void;
  start(): void;
  restart(): void;
  pause(): void;
  /** Pauses because the player's attention went elsewhere. */
  leave(): void;
  resume(): void;
  end(): void;
  /** Shows a fresh run, ready to start. */
  reset(): void;
  /** Shows a run that was made elsewhere: a saved one, a demo or a replay. */
  adopt(drive: Drive<T>, phase: 'paused' | 'demo'): void;
  setMuted(muted: boolean): void;
  /** Records facts, if any, and brings the loop, the picture and the store into line. */
  sync(facts?: Partial<Facts>): void;
}
