import type { Bot } from '@arcade/engine/bot';
import type { LiveRun } from '@arcade/engine/live-run';
import type { GameTypes, Result } from '@arcade/engine/rules';
import type { Hud } from '@arcade/engine/run';
import type { Presentation, Setup } from '../definition';
import type { Scheduler } from '../loop/scheduler';
import type { ReadProps } from '../props/reader';
import type { RuleSet } from '../props/rule-set';
import type { GameResult } from '../state';

/**
 * Why a run stands still. `host` is the handle's `pause()`. `prop` is the `paused` prop and nothing
 * else, so lifting it resumes. `saved` is a run from storage that the player has not taken up yet.
 */
export type PauseCause = 'player' | 'host' | 'prop' | 'saved';

/** What threw: the making or presenting of a run, the game as it ran, or the `seed` function. */
export type FailureCause = 'deal' | 'game' | 'seed';

/** What a game is doing. */
export type Phase<T extends GameTypes> =
  | { is: 'ready' }
  /** Waits for the host's `seed` function. If the player leaves meanwhile, the run starts paused. */
  | { is: 'loading'; request: number; hasLeft: boolean }
  /** While `isWaiting`, the first tick is held for the player's first input. */
  | { is: 'playing'; isWaiting: boolean }
  | { is: 'countdown'; count: number }
  | { is: 'paused'; by: PauseCause }
  | { is: 'over'; result: GameResult<T>; isNewBest: boolean }
  | { is: 'demo'; isFinished: boolean }
  /** `rate` is ticks for each tick of real time, and 0 stands still. */
  | { is: 'replay'; rate: number; isFinished: boolean }
  | { is: 'failed'; by: FailureCause; error: Error };

/** Where a run's inputs come from. The loop calls `feed` before each tick. */
export type InputSource<T extends GameTypes> =
  | { is: 'player'; origin: 'dealt' | 'requested' | 'saved'; feed?: undefined }
  | { is: 'bot' | 'replay'; feed: Bot<T> };

/** A run, with the rules that it is played, shown and stored under. */
export interface SessionRun<T extends GameTypes> {
  /** Mutable, so selectors must not look inside it. Its identity is the run's. */
  live: LiveRun<T>;
  rules: RuleSet<T>;
  source: InputSource<T>;
  /** What the run has emitted since it was last painted. The loop empties it. */
  events: T['event'][];
}

/** What the player has chosen. The host's props win over it. */
export interface Preferences {
  muted: boolean;
}

/** What the page and the device decide. */
export interface Environment {
  isMounted: boolean;
  /** The clock that the game runs on. There is none until `useGameLoop` has run. */
  scheduler?: Scheduler;
  /** The element that has the focus in play. */
  root?: HTMLElement;
  /** The game is off screen or in a hidden tab. */
  isAway: boolean;
  reducedMotion?: boolean;
  hasTouch?: boolean;
  canFillScreen?: boolean;
  isFullScreen?: boolean;
  /** The character on each key, by its code, where the browser tells. */
  keyLayout?: ReadonlyMap<string, string>;
}

/** All that one mounted game knows. Only `transition` changes it. */
export interface State<T extends GameTypes> extends ReadProps<T> {
  phase: Phase<T>;
  preferences: Preferences;
  environment: Environment;
  /** The first is on show. The loop keeps any others in step with it. */
  runs: readonly SessionRun<T>[];
  /** These three describe the run on show, whose rules the props may have moved on from. */
  hud: Hud<T>;
  setup: Setup<T>;
  presentation: Presentation<T>;
  /** The best result for each `RuleSet.key`. */
  bests: Readonly<Record<string, Result<T>>>;
  /** The seed of the next random run. It is null in the first render, which the server must match. */
  randomSeed: number | null;
  /** A start was asked for, and waits for mounting, good props and a look for a saved run. */
  isStartPending: boolean;
  /** Storage has been searched for a saved run that fits the props. */
  isStorageRead: boolean;
  /** The visitor has played or has stopped the demo, so no demo plays again. */
  hasInteracted: boolean;
}
