import { TICKS_PER_SECOND, type Result } from '@arcade/engine/rules';

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format is slow, so each is kept. */
export function formatNumber(locale: string, value: number, digits = 1, decimals = 0): string {
  const key = `${locale} ${digits} ${decimals}`;
  if (!formats.has(key))
    formats.set(
      key,
      new Intl.NumberFormat(locale, {
        minimumIntegerDigits: digits,
        minimumFractionDigits: decimals,
      }),
    );
  return formats.get(key)!.format(value);
}

/** Writes m:ss, or hh:mm:ss when `long` is set or an hour has passed. */
export function formatTime(locale: string, seconds: number, long?: boolean, decimals = 0): string {
  const scale = 10 ** decimals;
  const minutes = Math.floor(seconds / 60);
  const lead = long || minutes >= 60 ? [Math.floor(minutes / 60), minutes % 60] : [minutes];
  return [
    ...lead.map((part) => formatNumber(locale, part, lead.length)),
    formatNumber(locale, Math.floor((seconds % 60) * scale) / scale, 2, decimals),
  ].join(':');
}

/** The label of what a result is judged by: its time in a race that was won, and otherwise its score. */
export function measureOf(result: Result, isRace?: boolean): 'seconds' | 'score' {
  return isRace && result.outcome === 'won' ? 'seconds' : 'score';
}

export function formatResult(locale: string, result: Result, isRace?: boolean): string {
  return measureOf(result, isRace) === 'seconds'
    ? formatTime(locale, result.ticks / TICKS_PER_SECOND, false, 2)
    : formatNumber(locale, result.score);
}
