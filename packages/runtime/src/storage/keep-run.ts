import type { LiveRun } from '@arcade/engine/live-run';
import type { Seed } from '@arcade/engine/random';
import { openReplay, readReplay } from '@arcade/engine/replay/read';
import type { GameTypes } from '@arcade/engine/rules';
import { all, type Cleanup } from '../cleanup';
import { delay } from '../loop/scheduler';
import { loadRun } from '../replay/load-run';
import type { Session } from '../session';
import { beats } from '../store/best';
import { during } from '../store/during';
import { isIdle, isUnderWay } from '../store/selectors';
import type { SessionRun, State } from '../store/state';
import { bestEntry } from './best-entry';
import { prefixOf, watchEntries } from './entry';
import { savedRuns, type SavedRuns } from './saved-runs';

/** The most play that a crashed tab loses. */
const SAVE_MS = 3000;
/** A long replay takes longer to write, so it is saved less often: a second later for each 50,000 characters. */
const SAVE_MS_PER_CHARACTER = 0.02;

/** What storage holds of each run, as far as this page knows. Only a write that worked counts. */
const stored = new WeakMap<object, { replay: string; tick: number }>();

/** A game with no seed of its own takes any run that it could have dealt, and so leaves a daily game's alone. */
function fitsSeed(saved: Seed, fixed: Seed | undefined): boolean {
  return fixed === undefined ? typeof saved === 'number' : String(fixed) === String(saved);
}

/**
 * Offers a saved run, and saves the player's as it goes and whenever it stops. A saved run is a
 * replay, so the finished run verifies. A run whose seed came from the host's function is a
 * contest's, which the server will not take on a later visit: it is neither saved nor offered.
 */
export class RunKeeper<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #storageKey: string;
  /** A run that began before this code arrived. Its player has not seen the saved one, which keeps its place. */
  readonly #hastyRun?: LiveRun<T>;
  /** The last state that was followed. When the key changes, the store's is already the next player's. */
  #state: State<T>;
  /** An entry of the run's has been seen to change. */
  #hasChanged = false;
  #isWriting = false;

  constructor(session: Session<T>, storageKey: string) {
    this.#session = session;
    this.#storageKey = storageKey;
    this.#state = session.state;
    if (isUnderWay(session.state) && !session.state.isStorageRead) this.#hastyRun = this.#live();
  }

  attach(): Cleanup {
    const { store } = this.#session;
    return all(
      store.subscribe((state) => this.#follow(state)),
      watchEntries((name) => this.#onEntryChange(name)),
      during(
        store,
        ({ phase, environment }) => phase.is === 'playing' && environment.scheduler && phase,
        () => this.#saveRegularly(),
      ),
      during(
        store,
        ({ isStorageRead, runs }) => !isStorageRead && runs[0].live,
        () => this.#offer(this.#savedRuns().read()),
      ),
      () => isUnderWay(this.#state) && this.#save(),
    );
  }

  #prefix(): string {
    return prefixOf(this.#storageKey, this.#state.runs[0].rules);
  }

  #savedRuns(): SavedRuns {
    return savedRuns(this.#prefix());
  }

  #live(): LiveRun<T> {
    return this.#state.runs[0].live;
  }

  #follow(state: State<T>): void {
    const last = this.#state;
    const isNewRun = state.runs[0].live !== last.runs[0].live;
    // Restart drops a run. New props and another tab only take it off show, and leave the game idle.
    if (isNewRun ? !isIdle(state) : state.phase.is === 'over') this.#remove();
    this.#state = state;
    if (isNewRun) this.#hasChanged = false;
    else if (state.phase.is === 'paused' && last.phase.is === 'playing') this.#save();
    if (state.phase !== last.phase || state.environment !== last.environment) this.#review();
  }

  /** While another game plays the run on, and saves it every few seconds, this one looks only when it must. */
  #onEntryChange(name: string): void {
    if (this.#isWriting || !name.startsWith(this.#prefix())) return;
    this.#hasChanged = true;
    if (this.#state.phase.is !== 'paused') return;
    const isOfThisRun = (replay: string): boolean => {
      const header = readReplay(replay);
      return header.ok && header.seed === this.#live().seed;
    };
    if (!this.#savedRuns().read().some(isOfThisRun)) this.#review();
  }

  /** Whether another game has played the run on from its saved point, or finished it. */
  #isTakenOver(): boolean {
    const replay = stored.get(this.#live())?.replay;
    const runs = this.#savedRuns();
    if (!replay || runs.read().includes(replay)) return false;
    // A frozen tab hears of no change. With no trace of other play either, storage was only cleared.
    return this.#hasChanged || runs.hasTrace() || !!bestEntry(this.#prefix()).read();
  }

  /** Gives up a paused run that has been taken over. A hidden game looks once it is seen again. */
  #review(): void {
    const { phase, environment } = this.#state;
    const isWaiting = phase.is === 'countdown' || (phase.is === 'paused' && !environment.isAway);
    if (isWaiting && this.#isTakenOver()) this.#session.dispatch({ type: 'withdraw' });
  }

  #write(write: (runs: SavedRuns) => void): void {
    this.#isWriting = true;
    try {
      write(this.#savedRuns());
    } finally {
      this.#isWriting = false;
    }
  }

  /** A run that has not moved is not saved again: another tab may have played on, or finished it. */
  #save(): void {
    const [{ live, source }] = this.#state.runs;
    const { tick } = live;
    const earlier = stored.get(live);
    const isKept = source.is === 'player' && source.origin !== 'requested' && !live.result;
    const replay = isKept && tick > (earlier?.tick ?? 0) && live.replay();
    if (!replay || this.#isTakenOver()) return;
    this.#write((runs) => {
      if (runs.save(replay, earlier?.replay, live === this.#hastyRun))
        stored.set(live, { replay, tick });
    });
  }

  #remove(): void {
    const replay = stored.get(this.#live())?.replay;
    stored.delete(this.#live());
    if (!replay) return;
    const { result } = this.#live();
    const leavesNoBest = result && !beats(result, undefined, this.#state.runs[0].rules.isRace);
    this.#write((runs) => {
      runs.remove(replay);
      if (leavesNoBest) runs.leaveTrace();
    });
  }

  #saveRegularly(): Cleanup {
    let cancel: Cleanup;
    const wait = (): void => {
      const length = stored.get(this.#live())?.replay.length ?? 0;
      const ms = SAVE_MS + length * SAVE_MS_PER_CHARACTER;
      cancel = delay(this.#state.environment.scheduler!, ms, () => {
        this.#save();
        wait();
      });
    };
    wait();
    return () => cancel();
  }

  /** Offers the first of these replays that fits the props and plays. A damaged one never stands in the way. */
  #offer([replay, ...rest]: string[]): Cleanup | undefined {
    const session = this.#session;
    const { rules, settings } = session.state;
    const report = (run?: SessionRun<T>): void => session.dispatch({ type: 'storage-read', run });
    if (replay === undefined || settings.asksForSeed || !isIdle(session.state))
      return void report();
    const header = readReplay(replay);
    if (!header.ok || !fitsSeed(header.seed, settings.seed)) return this.#offer(rest);

    let cancelNext: Cleanup | undefined;
    const cancel = loadRun(
      rules,
      openReplay(replay),
      header.result.ticks,
      (run, playback) => {
        playback.checkEnd();
        if (run.live.result) throw new Error('The saved run has finished.');
        for (const action of rules.definition.rules.actions) run.live.release(action);
        stored.set(run.live, { replay, tick: run.live.tick });
        report({ ...run, source: { is: 'player', origin: 'saved' } });
      },
      () => (cancelNext = this.#offer(rest)),
    );
    return all(cancel, () => cancelNext?.());
  }
}
