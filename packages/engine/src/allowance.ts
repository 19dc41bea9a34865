import { TICKS_PER_SECOND } from './rules';

/** The most presses that can come at once: a drag across the widest board, or the keys of a stall. */
export const BURST_PRESSES = 60;
/** With a burst, this gives 492 presses in 12 seconds. Forty lines take about 450, a column a tap. */
const SUSTAINED_PER_SECOND = 36;

/**
 * The presses that a person can make: a burst, which fills up again at the sustained rate. A game
 * passes on no others and a contest accepts no others, so the two cannot disagree.
 */
export class Allowance {
  /** When the burst is whole again, in ticks times the rate, which keeps it a whole number. */
  #fullAt = 0;

  /** Whether one more press fits in this tick. */
  has(tick: number): boolean {
    return this.#fullAt - tick * SUSTAINED_PER_SECOND <= (BURST_PRESSES - 1) * TICKS_PER_SECOND;
  }

  /** Counts a press, and says whether it fitted. One that did not leaves no debt. */
  take(tick: number): boolean {
    const fits = this.has(tick);
    if (fits) this.#fullAt = Math.max(this.#fullAt, tick * SUSTAINED_PER_SECOND) + TICKS_PER_SECOND;
    return fits;
  }
}
