import { Allowance, BURST_PRESSES } from '../allowance';
import { readOption } from '../options';
import { TICKS_PER_SECOND } from '../rules';
import { POINT, PRESS, RELEASE } from './format';
import type { InputReader } from './inputs';

/** More than an allowance gives in one second, so whatever keeps to that keeps to this. */
const MAX_PRESSES_PER_SECOND = 100;

/** Hears the tick of each press in turn, and gives a reason as soon as they are too many. */
export type PressLimit = (tick: number) => string | undefined;

/** Checks a `maxPressesPerSecond` setting, and fills in its default. */
export function readMaxPresses(value: unknown = MAX_PRESSES_PER_SECOND): number {
  const spec = { default: MAX_PRESSES_PER_SECOND, min: 1, fractional: true };
  return readOption('maxPressesPerSecond', spec, value);
}

/** Limits the presses in any one second, and in any one tick. */
export function deviceLimit(perSecond: number): PressLimit {
  const perTick = Math.max(perSecond / 2, BURST_PRESSES);
  /** The presses in each tick of the last second, as a ring. */
  const counts = new Uint32Array(TICKS_PER_SECOND);
  let inSecond = 0;
  let lastTick = 0;
  return (tick) => {
    for (let stale = Math.max(lastTick, tick - counts.length) + 1; stale <= tick; stale++) {
      inSecond -= counts[stale % counts.length];
      counts[stale % counts.length] = 0;
    }
    lastTick = tick;
    if (++counts[tick % counts.length] > perTick)
      return `The replay has too many presses in one tick: the limit is ${perTick}.`;
    if (++inSecond > perSecond)
      return `The replay has too many presses in one second: maxPressesPerSecond is ${perSecond}.`;
    return undefined;
  };
}

/** Limits presses to what a person can keep up. */
export function humanLimit(): PressLimit {
  const allowance = new Allowance();
  return (tick) =>
    allowance.take(tick) ? undefined : 'The replay has more presses than a person can keep up.';
}

/**
 * Reads the inputs up to the first press that breaks the limit, and gives the reason. What no device
 * sends counts as a press: the release of a key that is up, and a pointer that moves twice at once.
 */
export function findExcess(input: InputReader, limit: PressLimit): string | undefined {
  const held: boolean[] = [];
  /** The tick of the input before, if that was the pointer's. */
  let pointTick = 0;
  for (; input.tick < Infinity; input.advance()) {
    const { tick, kind, value } = input;
    const isFree = kind === POINT ? tick !== pointTick : kind === RELEASE && held[value];
    pointTick = kind === POINT ? tick : 0;
    if (kind !== POINT) held[value] = kind === PRESS;
    const reason = isFree ? undefined : limit(tick);
    if (reason) return reason;
  }
  return undefined;
}
