import type { LiveRun } from '@arcade/engine/live-run';
import type { GameTypes } from '@arcade/engine/rules';
import type { Session } from '../session';
import { isLive } from '../store/selectors';
import type { State } from '../store/state';

/** Two turns make a U-turn. Any more, tapped during a countdown, were only impatience. */
const MAX_EARLY_TAPS = 2;

/**
 * The one way into a run for a person's input, from any device. It goes straight to the run's queue,
 * not through the store. During the countdown it is kept for the start of play, and otherwise dropped.
 */
export class PlayerInput<T extends GameTypes> {
  readonly #session: Session<T>;
  /** The action that each key, finger or button holds. */
  readonly #held = new Map<unknown, T['action']>();
  /** The actions that are down in the run, which lacks any whose press was dropped. */
  readonly #down = new Set<T['action']>();
  #earlyTaps: T['action'][] = [];

  constructor(session: Session<T>) {
    this.#session = session;
    session.store.subscribe((next, last) => this.#follow(next, last));
  }

  /** Has a key, finger or button hold an action, or none. An action is down while anything holds it. */
  hold(source: unknown, action: T['action'] | null): void {
    const last = this.#held.get(source);
    if (!isLive(this.#session.state) || !(action || last)) return;
    if (action) this.#held.set(source, action);
    else this.#held.delete(source);
    if (last) this.#keepIfEarly(last);
    this.#send(true, (run) => {
      if (last && (last === action || !this.#isHeld(last))) this.#release(run, last);
      if (action) this.#press(run, action);
    });
  }

  /** Presses and releases an action in one tick. */
  tap(action: T['action']): void {
    this.#keepIfEarly(action);
    this.#send(true, (run) => {
      this.#press(run, action);
      if (!this.#isHeld(action)) this.#release(run, action);
    });
  }

  point(x: number | null, y?: number): void {
    this.#send(false, (run) => run.point(x, y));
  }

  /** Drops a press that would make a server refuse the run. */
  #press(run: LiveRun<T>, action: T['action']): void {
    if (!run.canPress) return;
    run.press(action);
    this.#down.add(action);
  }

  /** A needless release would keep two pointer moves from merging, and a server counts the second. */
  #release(run: LiveRun<T>, action: T['action']): void {
    if (this.#down.delete(action)) run.release(action);
  }

  #isHeld(action: T['action']): boolean {
    return [...this.#held.values()].includes(action);
  }

  #keepIfEarly(action: T['action']): void {
    const { phase, presentation } = this.#session.state;
    if (phase.is === 'countdown' && presentation.earlyTaps?.includes(action))
      this.#earlyTaps = [...this.#earlyTaps, action].slice(-MAX_EARLY_TAPS);
  }

  #send(urgent: boolean, input: (run: LiveRun<T>) => void): void {
    const session = this.#session;
    const { phase } = session.state;
    if (phase.is !== 'playing') return;
    if (phase.isWaiting) session.dispatch({ type: 'stop-waiting' });
    session.loop.input(input, urgent);
  }

  #follow(next: State<T>, last: State<T>): void {
    const [{ live }] = last.runs;
    if (!isLive(next) || next.runs[0].live !== live) {
      if (last.phase.is === 'playing') this.#held.forEach((action) => this.#release(live, action));
      this.#held.clear();
      this.#down.clear();
      this.#earlyTaps.length = 0;
    } else if (last.phase.is === 'countdown' && next.phase.is === 'playing') {
      for (const action of this.#earlyTaps.splice(0)) this.tap(action);
      this.#held.forEach((action) => this.#send(true, (run) => this.#press(run, action)));
    }
  }
}
