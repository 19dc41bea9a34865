import type { Result } from '@arcade/engine/rules';

/** Whether a result takes the place of the best so far. */
export function beats(result: Result, best: Result | undefined, isRace: boolean): boolean {
  const isQuickerWin =
    result.outcome === 'won' && (best?.outcome !== 'won' || result.ticks < best.ticks);
  if (isRace) return isQuickerWin;
  return !best || result.score > best.score || (result.score === best.score && isQuickerWin);
}
