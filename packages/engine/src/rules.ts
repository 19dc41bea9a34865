import type { CommonOptions, OptionSpecs } from './options';

/** Ticks in a second of play. */
export const TICKS_PER_SECOND = 60;

/** The types of one game, in one place. Extend it and name only the ones that the game has. */
export interface GameTypes {
  /** The mutable state of a run. */
  world: { score: number };
  /** The rule options, as the rules read them. */
  options: object;
  /** The options that users may write in a looser form than the rules read, in that form. */
  written: object;
  /** The options that change only how the game is shown. */
  view: object;
  /** The names of the presets. */
  preset: string;
  /** What a player can press. */
  action: string;
  /** The values on display during play: numbers, strings and booleans. */
  hud: { score: number };
  /** The counts in a result. */
  stats: Record<string, number>;
  /** What the rules tell the painter, the sounds and the host. */
  event: { type: string };
  /** What `inspect()` returns. */
  inspection: unknown;
  /** The game's own texts. */
  labels: object;
}

/** How a run finished. `ended` means that the host stopped it. */
export type Outcome = 'won' | 'lost' | 'timeout' | 'ended';

/** What a finished run achieved. */
export interface Result<T extends GameTypes = GameTypes> {
  outcome: Outcome;
  score: number;
  /** The length of the run, at 60 ticks a second. Pauses do not count. */
  ticks: number;
  /** The game's own counts, such as `lines` or `apples`. */
  stats: T['stats'];
}

/** A place on the field, in the game's logical units. */
export interface Point {
  x: number;
  y: number;
}

/** All that rules may know of the run, and do to it, besides their own world. */
export interface Play<T extends GameTypes> {
  readonly options: T['options'] & CommonOptions;
  /** Ticks played so far, the current one included: real time, whatever the `speed`. */
  readonly tick: number;
  /** Where the pointer is, in whole units, or null. */
  readonly pointer: Readonly<Point> | null;
  /** The next seeded number, from 0 up to but not including 1. */
  random(): number;
  /** Whether an action is down. */
  held(action: T['action']): boolean;
  /** Reports something that happened. */
  emit(event: T['event']): void;
  /** Finishes the run when the current call returns. The first outcome stands. */
  end(outcome: 'won' | 'lost'): void;
}

/** A game's logic. The seed, the options and the inputs must decide everything. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** Names the game in replays, in storage and in `data-game`. */
  id: string;
  /** What a player can press. Replays store positions in this list, so only ever add to its end. */
  actions: readonly T['action'][];
  /** The axes of the pointer that the rules read. With none, the pointer is ignored. */
  pointer?: 'x' | 'xy';
  /** Each rule option's default and allowed values. The names of the common options are taken. */
  options?: OptionSpecs<T['options']> & { [Name in keyof CommonOptions | 'preset']?: never };
  /** Named sets of values that differ from the defaults. The first is the default preset. */
  presets?: Record<T['preset'], Partial<T['options'] & CommonOptions>>;
  /** The names of the view options, which a run passes over so that a page and a server can share one object. */
  viewOptions?: readonly (keyof T['view'] & string)[];
  /** Throws if options that are each allowed do not fit together. The message names them. */
  check?(options: T['options']): void;
  /** Makes the world at tick 0. */
  create(play: Play<T>): T['world'];
  /** Handles a press. Inputs act at the start of a tick, in order. */
  press?(world: T['world'], action: T['action'], play: Play<T>): void;
  /** Handles a release. */
  release?(world: T['world'], action: T['action'], play: Play<T>): void;
  /** Handles a change of `play.pointer`. */
  point?(world: T['world'], play: Play<T>): void;
  /** Moves the world on by one step, in place. It runs once a tick at a `speed` of 1. */
  step(world: T['world'], play: Play<T>): void;
  /**
   * How many steps from now the next visible change comes if no input does: 1 or more, or
   * Infinity. The loop sleeps until then. Too few is only a waste. Default: 1.
   */
  stepsUntilChange?(world: T['world'], play: Play<T>): number;
  /** The values on display. Default: the score alone. */
  hud?(world: T['world'], play: Play<T>): T['hud'];
  /** The counts in the result. Default: none. */
  stats?(world: T['world']): T['stats'];
  /** A plain copy of what a test or a bot may rely on. */
  inspect?(world: T['world'], play: Play<T>): T['inspection'];
  /** Whether these options make a race, where the best result is the quickest win and not the top score. */
  isRace?(options: T['options']): boolean;
}

/** Declares a game's rules. They use no DOM, so a server can import them. */
/* @__NO_SIDE_EFFECTS__ */
export function defineRules<T extends GameTypes>(rules: Rules<T>): Rules<T> {
  return rules;
}
