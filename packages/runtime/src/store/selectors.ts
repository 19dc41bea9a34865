import type { GameTypes } from '@arcade/engine/rules';
import { shallow } from 'zustand/vanilla/shallow';
import type { GameState, Status } from '../state';
import type { State } from './state';

/** Whether the player has no run, not even a finished one. */
export function isIdle<T extends GameTypes>({ phase }: State<T>): boolean {
  return phase.is === 'ready' || phase.is === 'demo';
}

/** Whether the game has the player's attention, and so takes their keys and touches. */
export function isLive<T extends GameTypes>({ phase }: State<T>): boolean {
  return phase.is === 'playing' || phase.is === 'countdown';
}

/** Whether the player's run has begun and not finished. */
export function isUnderWay<T extends GameTypes>(state: State<T>): boolean {
  return isLive(state) || state.phase.is === 'paused';
}

/** How many ticks pass in a tick of real time: 0 while the runs stand still. */
export function rateOf<T extends GameTypes>({ phase, environment, settings }: State<T>): number {
  if (!environment.scheduler) return 0;
  if (phase.is === 'playing') return phase.isWaiting ? 0 : 1;
  if (environment.isAway || settings.paused) return 0;
  return phase.is === 'replay' ? phase.rate : phase.is === 'demo' ? 1 : 0;
}

/** Whether the field is hidden, so that a pause gives no time to think in a run where time counts. */
export function isConcealed<T extends GameTypes>({ phase, runs }: State<T>): boolean {
  const [{ rules, source, live }] = runs;
  const isContest = source.is === 'player' && source.origin === 'requested';
  return phase.is === 'paused' && (isContest || rules.isRace || !!live.options.timeLimitSeconds);
}

export function isMuted<T extends GameTypes>({ settings, preferences }: State<T>): boolean {
  return settings.muted ?? preferences.muted;
}

export function errorOf<T extends GameTypes>({ phase, propError }: State<T>): Error | null {
  return propError ?? (phase.is === 'failed' ? phase.error : null);
}

export function statusOf<T extends GameTypes>({ phase, propError, settings }: State<T>): Status {
  if (propError || phase.is === 'failed') return 'error';
  if (phase.is !== 'replay') return phase.is;
  return phase.isFinished ? 'over' : phase.rate && !settings.paused ? 'playing' : 'paused';
}

/** Makes a selector of the state that hosts see, which keeps its identity until a part changes. */
export function createGameStateSelector<T extends GameTypes>(): (state: State<T>) => GameState<T> {
  const known = new WeakMap<State<T>, GameState<T>>();
  let last: GameState<T> | undefined;
  return (state) => {
    if (!known.has(state)) {
      const next = {
        status: statusOf(state),
        hud: state.hud,
        result: state.phase.is === 'over' ? state.phase.result : null,
        best: state.bests[state.runs[0].rules.key] ?? null,
        muted: isMuted(state),
      };
      known.set(state, (last = shallow(next, last) ? last! : next));
    }
    return known.get(state)!;
  };
}
