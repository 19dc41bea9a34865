import type { LiveRun } from '@arcade/engine/live-run';
import type { GameTypes } from '@arcade/engine/rules';
import type { Session } from '../session';
import { isUnderWay, rateOf } from '../store/selectors';
import type { SessionRun, State } from '../store/state';
import { TICK_MS } from './clock';
import { NEVER, NEXT_FRAME } from './scheduler';

/** The most ticks that a stall makes up for, so that it cannot kill the player. */
const MAX_LAG = 5;
/** The most ticks that quick keys may run ahead of the clock. */
const MAX_LEAD = 2;
/** Keeps a timer that fires exactly on a tick from being rounded to the one before. */
const SLACK = 1e-6;

/** What a picture needs frames for. */
export interface Motion {
  /** Something moves between ticks, while the run goes on. */
  gliding: boolean;
  /** An effect has not ended yet. */
  fading: boolean;
}

/** Draws the run on show. `fraction` is how far it is from its last step to its next. */
export type Render = (fraction: number, now: number) => Motion | undefined;

/** It runs on every frame, where a general comparison would cost more than the step. */
function differs<Value extends object>(next: Value, last: Value): boolean {
  for (const name in next) if (next[name] !== last[name]) return true;
  return false;
}

/** Steps a game's runs at 60 Hz and paints them, and sleeps whenever nothing visible will happen. */
export class Loop<T extends GameTypes> {
  readonly #session: Session<T>;
  /** The state that the loop last followed. */
  #state: State<T>;
  #render?: Render;
  #rate = 0;
  #isGliding = false;
  /** The clock's time at tick 0. */
  #origin = 0;
  /** The clock's time in ticks, when last read. */
  #due = 0;
  /** The tick that the loop means to wake at. */
  #planned = 0;
  /** The tick that a key last had played ahead of the clock. */
  #earlyTick = -1;
  /** The next tick at which a bot or a replay has something to do. */
  #feedTick = 0;

  constructor(session: Session<T>) {
    this.#session = session;
    this.#state = session.state;
    session.store.subscribe((next) => this.#guard(() => this.#follow(next)));
  }

  setRender(render: Render | undefined): void {
    this.#render = render;
  }

  /** Paints the runs as they stand. */
  repaint(): void {
    this.#guard(() => this.#settle(this.#now()));
  }

  /** Queues an input at the present tick. An `urgent` one is played and painted at once. */
  input(queue: (run: LiveRun<T>) => void, urgent: boolean): void {
    const [{ live }] = this.#state.runs;
    // While something glides a frame is on its way, and that frame's tick takes the input.
    if (this.#isGliding) return queue(live);
    this.#guard(() => this.#advance(this.#now()));
    queue(live);
    this.#guard(() => {
      if (urgent && this.#rate && live.tick < this.#due + MAX_LEAD - 1) {
        this.#stepTo(live.tick + 1);
        this.#earlyTick = live.tick;
      }
      this.#settle(this.#now(), urgent);
    });
  }

  /** Finishes the player's run at the present tick. */
  end(): void {
    if (!isUnderWay(this.#state)) return;
    this.#guard(() => {
      this.#advance(this.#now());
      this.#state.runs[0].live.end();
      this.#settle(this.#now());
    });
  }

  readonly #wake = (time: number): void =>
    this.#guard(() => {
      this.#advance(time);
      this.#settle(time);
    });

  #now(): number {
    return this.#state.environment.scheduler?.now() ?? 0;
  }

  #tickMs(): number {
    return TICK_MS / (this.#rate || 1);
  }

  /** An error in a game's rules or painter stops that game, and no other. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#session.dispatch({ type: 'fail', by: 'game', error });
    }
  }

  #follow(next: State<T>): void {
    const last = this.#state;
    const [{ live }] = next.runs;
    const rate = rateOf(next);
    const isNewRun = live !== last.runs[0].live;
    const isNewClock = next.environment.scheduler !== last.environment.scheduler;
    const isNewPace = isNewRun || isNewClock || rate !== this.#rate;
    try {
      // The ticks that were slept through passed at the old pace.
      if (isNewPace && !isNewRun && next.phase.is !== 'failed') this.#advance(this.#now());
    } finally {
      if (isNewClock) last.environment.scheduler?.set(this.#wake, NEVER);
      this.#state = next;
      this.#rate = rate;
    }
    if (isNewRun) {
      this.#due = this.#feedTick = live.tick;
      this.#earlyTick = -1;
    }
    if (isNewPace) {
      this.#origin = this.#now() - this.#due * this.#tickMs();
      this.#planned = live.tick + 1;
    }
    // A change of the HUD alone came from the loop itself, which has just painted.
    if (differs({ ...next, hud: last.hud }, last)) this.#settle(this.#now());
  }

  /** Plays the ticks that have fallen due. */
  #advance(time: number): void {
    if (!this.#rate) return;
    const elapsed = (time - this.#origin) / this.#tickMs() + SLACK;
    const allowed = this.#planned + MAX_LAG * this.#rate;
    if (elapsed > allowed) this.#origin += (elapsed - allowed) * this.#tickMs();
    this.#due = Math.max(this.#due, Math.min(elapsed, allowed));
    this.#stepTo(this.#due);
  }

  /** Steps the run on show up to a tick, and the others as far as that one got. */
  #stepTo(tick: number): void {
    const { runs } = this.#state;
    if (runs[0].live.tick + 1 > tick) return;
    this.#feedTick = NEVER;
    for (const run of runs) this.#stepRun(run, run === runs[0] ? tick : runs[0].live.tick);
  }

  #stepRun({ live, source: { feed } }: SessionRun<T>, tick: number): void {
    let feedTick = NEVER;
    while (live.tick + 1 <= tick && !live.result) {
      if (feed) feedTick = live.tick + (feed(live) || 1);
      live.step(feed ? 1 : tick - live.tick);
    }
    this.#feedTick = Math.min(this.#feedTick, feedTick);
  }

  /**
   * Paints, sets the next wake and reports what has changed. After a key (`isOneOff`), a change in
   * the very next tick is chance, and not worth starting frames for.
   */
  #settle(time: number, isOneOff = false): void {
    const { runs, phase, environment } = this.#state;
    const [{ live }] = runs;
    if (phase.is === 'failed') return environment.scheduler?.set(this.#wake, NEVER);
    const { speed } = live.options;
    const between = Math.max(this.#due - live.tick, 0) * speed - Math.max(speed - 1, 0);
    const isWhole = live.result || live.tick === this.#earlyTick;
    const motion = this.#render?.(isWhole ? 1 : live.stepDue + between, time);
    const isGoing = this.#rate > 0 && !live.result;
    this.#isGliding = isGoing && !!motion?.gliding;

    this.#planned = !isGoing ? NEVER : this.#isGliding ? live.tick + 1 : this.#nextChange();
    const isNextTick = this.#planned <= live.tick + 1 && !isOneOff;
    const wantsFrame = motion?.fading || this.#isGliding || isNextTick;
    const wakeAt = wantsFrame ? NEXT_FRAME : this.#origin + this.#planned * this.#tickMs();
    environment.scheduler?.set(this.#wake, wakeAt);
    this.#report();
  }

  /** The tick at which something next shows, or at which a bot or a replay next acts. */
  #nextChange(): number {
    let tick = NEVER;
    for (const { live, source } of this.#state.runs)
      if (!live.result)
        tick = Math.min(
          tick,
          live.tick + live.ticksUntilChange(),
          source.feed ? this.#feedTick : NEVER,
        );
    return tick;
  }

  /** Most wakes change nothing that React or the host can see, and leave the store alone. */
  #report(): void {
    const { runs, hud: shownHud, environment } = this.#state;
    const [{ live, source, events }] = runs;
    const { hud, result } = live;
    const isHeard = events.length > 0 && source.is === 'player' && environment.isMounted;
    if (isHeard)
      for (const event of events)
        for (const listener of this.#session.eventListeners) listener(event);
    for (const run of runs) if (run.events.length) run.events.length = 0;
    if (isHeard || result || differs(hud, shownHud))
      this.#session.dispatch({ type: 'progress', live, hud, result });
  }
}
