import type { RuleOptions } from '@arcade/engine/options';
import type { Seed } from '@arcade/engine/random';
import type { GameTypes } from '@arcade/engine/rules';
import type { Clock } from './loop/clock';
import type { KeyMap } from './definition';
import type { CommonLabels } from './labels';
import type { GameResult, Status } from './state';
import type { Sprites, Theme } from './theme';

/** The settings of every game. None of them changes the rules. */
export interface GameSettings<T extends GameTypes> {
  /**
   * An integer or a string makes every run deal the same game. A function, sync or async, is asked
   * before each run. Default: random for each run.
   */
  seed?: Seed | (() => Seed | Promise<Seed>);
  /** How long a `seed` function may take before the game offers to try again. Null waits for ever. Default: 15. */
  seedTimeoutSeconds?: number | null;
  /** Starts the first run on mounting. Default: false. */
  autoStart?: boolean;
  /** Takes the focus on mounting, without scrolling. Default: false. */
  autoFocus?: boolean;
  /** True stops play. False resumes a game that only this prop had stopped. */
  paused?: boolean;
  /** A bot plays until the visitor starts. It reports no score and sets no best. Default: false. */
  demo?: boolean;
  /** Colours and shapes. One `accent` is enough to brand a game. */
  theme?: Theme;
  /** Images for food, ball, paddle, bricks and blocks. */
  sprites?: Sprites;
  /** Replaces any of the texts. Takes a whole locale too. */
  labels?: Partial<CommonLabels & T['labels']>;
  /** Lists of `KeyboardEvent.code`s by action, merged over the defaults. */
  keyMap?: KeyMap<T>;
  /** `window` hears keys without the focus, and still leaves fields and buttons alone. Default: `self`. */
  keyTarget?: 'self' | 'window';
  /** Whether to show on-screen buttons. Default: `auto`, on a touch screen. */
  touchControls?: 'auto' | boolean;
  /** Controls the sound from outside. Use it with `onMutedChange`. */
  muted?: boolean;
  /** Whether the sound starts off. Default: true. */
  defaultMuted?: boolean;
  /** Keeps the best result and an unfinished run in `localStorage`. Without it nothing is stored. */
  storageKey?: string;
  /** Replaces real time, in tests. Read once, on mounting. */
  clock?: Clock;
  /** The player pressed the mute button. */
  onMutedChange?: (muted: boolean) => void;
  /** Called once for each run, as it begins. Resuming a paused or saved run is no beginning. */
  onStart?: (run: { seed: Seed }) => void;
  /** The status changed: from `ready` to `playing`, for instance. */
  onStatusChange?: (status: Status) => void;
  /** The player's score changed, or went back to its start for a new run. */
  onScoreChange?: (score: number) => void;
  /** Called once for each finished run. */
  onGameOver?: (result: GameResult<T>) => void;
  /** Hears the game's own events, such as a bite or a cleared line. */
  onEvent?: (event: T['event']) => void;
  /** Hears of a bad prop, a failed seed or an error in a game or a callback. Default: `console.error`. */
  onError?: (error: Error) => void;
}

/** All that `useGame` takes: the game's rule options and view options, and the common settings. */
export type GameOptions<T extends GameTypes> = GameSettings<T> &
  // The options of an `AnyGame` are checked only as it runs.
  (unknown extends T['options'] ? Record<string, unknown> : RuleOptions<T> & Partial<T['view']>);
