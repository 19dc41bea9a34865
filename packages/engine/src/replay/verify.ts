import { readOption, resolveOptions, type RuleOptions } from '../options';
import { checkSeed, type Seed } from '../random';
import type { GameTypes, Result, Rules } from '../rules';
import { MAX_TICKS } from './format';
import { checkGame, createPlayback } from './playback';
import { openReplay, type Refusal } from './read';

/** What the server holds a replay to. */
export interface Expectation<T extends GameTypes> {
  /** The seed that the server gave out. Never take it from the replay. */
  seed: Seed;
  /** The rule options of the contest. Default: the game's defaults. */
  options?: RuleOptions<T>;
  /** Refuses a longer run before playing any of it. Default and upper limit: 864,000 (4 hours). */
  maxTicks?: number;
}

/** What `verifyReplay` gives. */
export type Verdict = { ok: true; result: Result } | Refusal;

/**
 * Plays a replay's inputs through the rules and returns the result that they earn. It proves that
 * the run obeys the rules, not that a person played it. It keeps no state and never throws on a
 * bad replay; it throws on bad `options`, which are the caller's own.
 */
export function verifyReplay<T extends GameTypes>(
  rules: Rules<T>,
  replay: unknown,
  expected: Expectation<NoInfer<T>>,
): Verdict {
  const { seed, options, maxTicks = MAX_TICKS } = { ...expected };
  const resolved = resolveOptions(rules, options);
  readOption('maxTicks', { default: MAX_TICKS, min: 0, fractional: true }, maxTicks);
  try {
    checkSeed(seed);
    const opened = openReplay(replay);
    const { header } = opened;
    checkGame(header, rules.id);
    if (String(header.seed) !== String(seed)) throw new Error('The replay is of another seed.');
    if (header.result.ticks > maxTicks)
      throw new Error(`The replay lasts ${header.result.ticks} ticks; maxTicks is ${maxTicks}.`);
    const { run, playTo, checkEnd } = createPlayback(rules, resolved, opened);
    playTo(header.result.ticks);
    checkEnd();
    run.end();
    return { ok: true, result: run.result! };
  } catch (error) {
    return { ok: false, reason: (error as Error).message };
  }
}
