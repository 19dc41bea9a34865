import type { GameTypes } from './rules';
import type { Run } from './run';

/**
 * Plays through ordinary inputs: call it before each tick. It may return how many ticks from now
 * it next means to act, which lets a demo sleep until then.
 */
export type Bot<T extends GameTypes> = (run: Run<T>) => number | void;

/** How a bot plays. */
export interface BotOptions {
  /** `human` takes a person's time over each move, as a demo does. Default: `fast`. */
  pace?: 'fast' | 'human';
}
