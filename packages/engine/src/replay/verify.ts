import { LiveRun } from '../live-run';
import { readOption, resolveOptions, type Resolved, type RuleOptions } from '../options';
import { checkSeed, type Seed } from '../random';
import type { GameTypes, Result, Rules } from '../rules';
import { MAX_TICKS, type ReplayHeader } from './format';
import { InputReader } from './inputs';
import { checkEnd, checkGame, checkOptions } from './playback';
import { deviceLimit, findExcess, readMaxPresses } from './press-limits';
import { openReplay, type OpenReplay, type Refusal } from './read';

/** What the server holds a replay to. */
export interface Expectation<T extends GameTypes> {
  /** The seed that the server gave out. Never take it from the replay. */
  seed: Seed;
  /** The rule options of the contest. Default: the game's defaults. */
  options?: RuleOptions<T>;
  /** Refuses a longer run before playing any of it. Default and upper limit: 864,000 (4 hours). */
  maxTicks?: number;
  /**
   * Refuses a run with more presses in any one second. One tick may hold half as many, or 60
   * if that is more. `Infinity` lifts both limits. Default: 100, which no game lets a player pass.
   */
  maxPressesPerSecond?: number;
}

/** What `verifyReplay` gives. */
export type Verdict<T extends GameTypes = GameTypes> = { ok: true; result: Result<T> } | Refusal;

/** Throws unless the replay is of this game, seed and options. */
export function checkSetup<T extends GameTypes>(
  header: ReplayHeader,
  rules: Rules<T>,
  seed: Seed,
  resolved: Resolved<T>,
): void {
  checkGame(header, rules.id);
  if (String(header.seed) !== String(seed)) throw new Error('The replay is of another seed.');
  checkOptions(header, resolved);
}

/** Plays the inputs and returns their result. Throws unless it is the one that the replay claims. */
export function earnResult<T extends GameTypes>(
  rules: Rules<T>,
  resolved: Resolved<T>,
  opened: OpenReplay,
): Result<T> {
  const { header } = opened;
  const run = new LiveRun(rules, header.seed, resolved);
  run.stream = new InputReader(rules, opened);
  run.step(header.result.ticks);
  checkEnd(header, run, run.stream);
  run.end();
  return run.result!;
}

/**
 * Plays a replay's inputs through the rules and returns the result that they earn. It proves that
 * the run obeys the rules, not that a person played it. It keeps no state and never throws on a
 * bad replay; it throws on bad settings, which are the caller's own.
 */
export function verifyReplay<T extends GameTypes>(
  rules: Rules<T>,
  replay: unknown,
  expected: Expectation<NoInfer<T>>,
): Verdict<T> {
  const { seed, options, maxTicks = MAX_TICKS, maxPressesPerSecond } = { ...expected };
  const resolved = resolveOptions(rules, options);
  readOption('maxTicks', { default: MAX_TICKS, min: 0, fractional: true }, maxTicks);
  const limit = deviceLimit(readMaxPresses(maxPressesPerSecond));
  try {
    checkSeed(seed);
    const opened = openReplay(replay);
    const { header } = opened;
    checkSetup(header, rules, seed, resolved);
    if (header.result.ticks > maxTicks)
      throw new Error(`The replay lasts ${header.result.ticks} ticks; maxTicks is ${maxTicks}.`);
    const excess = findExcess(new InputReader(rules, opened), limit);
    if (excess) throw new Error(excess);
    return { ok: true, result: earnResult(rules, resolved, opened) };
  } catch (error) {
    return { ok: false, reason: (error as Error).message };
  }
}
