import type { GameTypes } from '@arcade/engine/rules';
import type { Cleanup } from '../cleanup';
import type { Session } from '../session';
import { isLive } from '../store/selectors';
import { FIELDS, OVERLAY } from './elements';
import { scrollToField } from './focus';

/** How long a result is safe from any start key. */
const GUARD_MS = 600;
/** A key that was being hit as the run ended has to rest this long: slower than any rhythm of play. */
const RHYTHM_MS = 1400;

const BUILT_IN = `${OVERLAY} :is([data-part=start],[data-part=resume],[data-part=restart])`;

/** What Enter, Space and a gamepad's A do outside play: start, resume or restart, but never by a slip. */
export class StartButton<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #root: HTMLElement;
  /** When each key or button with a use in play was last hit, and whether that was in a rhythm. */
  readonly #hits = new Map<unknown, { at: number; isInRhythm: boolean }>();
  #endedAt = -Infinity;

  constructor(session: Session<T>, root: HTMLElement) {
    this.#session = session;
    this.#root = root;
  }

  watch(): Cleanup {
    return this.#session.store.subscribe(({ phase }, last) => {
      if (phase.is === 'over' && last.phase.is !== 'over') this.#endedAt = this.#session.now();
    });
  }

  /** Notes a press of a key or button that has a use in play. Returns whether it came too soon after the last. */
  noteHit(source: unknown): boolean {
    const at = this.#session.now();
    const last = this.#hits.get(source);
    const isTooSoon = !!last && at < last.at + (last.isInRhythm ? RHYTHM_MS : GUARD_MS);
    const isInRhythm = isLive(this.#session.state) || (isTooSoon && last.isInRhythm);
    this.#hits.set(source, { at, isInRhythm });
    return isTooSoon;
  }

  /**
   * Whether a start key has anything to do. It stands for the built-in button, so it does nothing
   * where a host's own screen has taken that away, or where it would wipe out a form.
   */
  isOnShow(): boolean {
    const root = this.#root;
    const { phase, propError } = this.#session.state;
    const overlay = root.querySelector(OVERLAY);
    if (propError || (phase.is === 'over' && (overlay ?? root).querySelector(FIELDS))) return false;
    if (!overlay) return true;
    const button = root.querySelector(BUILT_IN);
    return !!button && button.checkVisibility?.() !== false;
  }

  press(isTooSoon: boolean): void {
    const session = this.#session;
    const { phase } = session.state;
    if (phase.is === 'over' && (isTooSoon || session.now() < this.#endedAt + GUARD_MS)) return;
    scrollToField(this.#root);
    session.dispatch({ type: phase.is === 'paused' ? 'resume' : 'start' });
  }
}
