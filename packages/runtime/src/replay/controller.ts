import type { Bot } from '@arcade/engine/bot';
import { readOption } from '@arcade/engine/options';
import type { Playback } from '@arcade/engine/replay/playback';
import type { OpenReplay } from '@arcade/engine/replay/read';
import { TICKS_PER_SECOND, type GameTypes, type Result } from '@arcade/engine/rules';
import { createStore } from 'zustand/vanilla';
import { all, type Cleanup } from '../cleanup';
import { TICK_MS } from '../loop/clock';
import { delay } from '../loop/scheduler';
import type { Session } from '../session';
import { during } from '../store/during';
import { loadRun } from './load-run';

const SPEED = { default: 1, min: 0.5, max: 8, fractional: true };
const POSITION = { default: 0, min: 0, fractional: true };

/** What the replay player's bar shows, and what the viewer has asked for. */
export interface ReplayControls {
  second: number;
  speed: number;
  /** The picture has not reached `second` yet. */
  isSeeking: boolean;
  /** Null until the viewer or the handle chooses. */
  wantsPlay: boolean | null;
  /** What the props ask for, until then. */
  autoPlay: boolean;
}

/** Shows one replay in a session, and moves about in it. */
export class ReplayController<T extends GameTypes> {
  readonly controls = createStore<ReplayControls>(() => ({
    second: 0,
    speed: SPEED.default,
    isSeeking: false,
    wantsPlay: null,
    autoPlay: false,
  }));
  /** The length, rounded up. */
  readonly seconds: number;

  readonly #session: Session<T>;
  readonly #opened: OpenReplay;
  readonly #ticks: number;
  #playback?: Playback<T>;
  #cancelSeek?: Cleanup;

  constructor(session: Session<T>, opened: OpenReplay) {
    this.#session = session;
    this.#opened = opened;
    this.#ticks = opened.header.result.ticks;
    this.seconds = Math.ceil(this.#ticks / TICKS_PER_SECOND);
  }

  /** Plays on, or from the start if the end has been reached. */
  play(): void {
    if (this.#playback?.run.result && !this.controls.getState().isSeeking) this.seek(0);
    this.controls.setState({ wantsPlay: true });
  }

  pause(): void {
    this.controls.setState({ wantsPlay: false });
  }

  setSpeed(speed: number): void {
    this.controls.setState({ speed: readOption('speed', SPEED, speed) });
  }

  /** Rules cannot run backwards, so every seek plays from the start. */
  seek(seconds: number): void {
    const second = Math.min(readOption('seconds', POSITION, seconds), this.seconds);
    const tick = Math.min(Math.round(second * TICKS_PER_SECOND), this.#ticks);
    this.#cancelSeek?.();
    this.controls.setState({ second: Math.floor(second), isSeeking: true });
    this.#cancelSeek = loadRun(
      this.#session.state.rules,
      this.#opened,
      tick,
      (run, playback) => {
        if (run.live.tick >= this.#ticks) run.live.end();
        this.#playback = playback;
        this.controls.setState({ isSeeking: false });
        const source = { is: 'replay', feed: this.#feeder(playback) } as const;
        this.#session.dispatch({ type: 'replay', rate: this.#rate(), run: { ...run, source } });
      },
      (error) => this.#session.dispatch({ type: 'fail', by: 'game', error }),
    );
  }

  mount(onEnd: (result: Result<T>) => void): Cleanup {
    const session = this.#session;
    const setRate = (): void => session.dispatch({ type: 'replay', rate: this.#rate() });
    this.seek(this.controls.getState().second);
    return all(
      this.controls.subscribe(setRate),
      during(session.store, ({ environment }) => environment, setRate),
      during(
        session.store,
        ({ phase, runs }) => phase.is === 'replay' && phase.isFinished && runs[0].live,
        ({ result }) => this.#finish(() => onEnd(result!)),
      ),
      () => this.#cancelSeek?.(),
    );
  }

  #rate(): number {
    const { wantsPlay, autoPlay, speed } = this.controls.getState();
    return (wantsPlay ?? (autoPlay && !this.#session.state.environment.reducedMotion)) ? speed : 0;
  }

  /** Feeds the replay's inputs, and wakes the loop on each second so that the time shown moves. */
  #feeder(playback: Playback<T>): Bot<T> {
    return (run) => {
      if (run.tick >= this.#ticks) run.end();
      const second = Math.floor((run.tick + 1) / TICKS_PER_SECOND);
      const controls = this.controls.getState();
      if (!controls.isSeeking && second !== controls.second) this.controls.setState({ second });
      const toNextSecond = TICKS_PER_SECOND - (run.tick % TICKS_PER_SECOND);
      return Math.min(playback.feed(), toNextSecond, this.#ticks + 1 - run.tick);
    };
  }

  #finish(onEnd: () => void): Cleanup | undefined {
    const session = this.#session;
    if (this.controls.getState().isSeeking) return undefined;
    this.controls.setState({ second: this.seconds });
    try {
      this.#playback!.checkEnd();
    } catch (error) {
      return void session.dispatch({ type: 'fail', by: 'game', error });
    }
    if (this.#ticks) return void session.hostCalls.add(onEnd);
    // A replay of no length that its host restarts at each end must not hold up the page.
    return delay(session.state.environment.scheduler!, TICK_MS, onEnd);
  }
}
