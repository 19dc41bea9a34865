import type { GameTypes, Result, Rules } from '@arcade/engine/rules';

/** Whether a result takes the place of the best so far. */
export function beats<T extends GameTypes>(
  rules: Rules<T>,
  options: T['options'],
  result: Result,
  best: Result | null | undefined,
): boolean {
  const isQuickerWin =
    result.outcome === 'won' && (best?.outcome !== 'won' || result.ticks < best.ticks);
  if (rules.isRace?.(options)) return isQuickerWin;
  return !best || result.score > best.score || (result.score === best.score && isQuickerWin);
}
