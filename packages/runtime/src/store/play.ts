// The steps of a transition that start, stop and finish the player's run.
import type { Seed } from '@arcade/engine/random';
import type { GameTypes, Result } from '@arcade/engine/rules';
import { beats } from './best';
import { deal, dealReady } from './runs';
import { errorOf, isLive, isUnderWay } from './selectors';
import type { PauseCause, Phase, State } from './state';

const COUNT_FROM = 3;

export function enter<T extends GameTypes>(state: State<T>, phase: Phase<T>): State<T> {
  return { ...state, phase };
}

/** Sets a ready run going, unless something holds it. A deal that failed stays failed. */
function begin<T extends GameTypes>(state: State<T>, hasLeft: boolean): State<T> {
  if (state.phase.is !== 'ready') return state;
  if (hasLeft || state.propError) return enter(state, { is: 'paused', by: 'player' });
  if (state.settings.paused) return enter(state, { is: 'paused', by: 'prop' });
  return enter(state, { is: 'playing', isWaiting: !!state.presentation.waitsForInput });
}

export function restart<T extends GameTypes>(state: State<T>): State<T> {
  const { phase, settings } = state;
  if (state.propError) return state;
  if (!state.environment.isMounted) return { ...state, isStartPending: true };
  const asked = { ...state, isStartPending: false, hasInteracted: true };
  const ready = phase.is === 'ready' ? asked : dealReady(asked);
  if (!settings.asksForSeed || ready.phase.is !== 'ready') return begin(ready, false);
  const request = phase.is === 'loading' ? phase.request + 1 : 1;
  return enter(ready, { is: 'loading', request, hasLeft: false });
}

export function start<T extends GameTypes>(state: State<T>): State<T> {
  return isUnderWay(state) || state.phase.is === 'loading' ? state : restart(state);
}

/** With storage, a saved run comes before a new one. */
export function startIfPending<T extends GameTypes>(state: State<T>): State<T> {
  const { isStartPending, environment, settings, isStorageRead } = state;
  const mustWait =
    !environment.isMounted || errorOf(state) || (settings.storageKey && !isStorageRead);
  return isStartPending && !mustWait ? start({ ...state, isStartPending: false }) : state;
}

export function takeSeed<T extends GameTypes>(state: State<T>, seed: Seed): State<T> {
  const { phase } = state;
  if (phase.is !== 'loading') return state;
  return begin(deal(state, seed, { is: 'player', origin: 'requested' }), phase.hasLeft);
}

/** Stops a run in play, or has one that is still loading start paused. */
export function stop<T extends GameTypes>(state: State<T>, by: PauseCause): State<T> {
  const { phase } = state;
  if (isLive(state)) return enter(state, { is: 'paused', by });
  const leavesLoading = phase.is === 'loading' && !phase.hasLeft && by !== 'prop';
  return leavesLoading ? enter(state, { ...phase, hasLeft: true }) : state;
}

/** Also takes over a pause from the `paused` prop, so that lifting the prop no longer resumes. */
export function pause<T extends GameTypes>(state: State<T>, by: PauseCause): State<T> {
  const { phase } = state;
  const takesOver = phase.is === 'paused' && phase.by === 'prop';
  return takesOver ? enter(state, { is: 'paused', by }) : stop(state, by);
}

export function resume<T extends GameTypes>(state: State<T>): State<T> {
  if (state.phase.is !== 'paused' || state.propError || state.settings.paused) return state;
  return { ...state, phase: { is: 'countdown', count: COUNT_FROM }, hasInteracted: true };
}

export function countDown<T extends GameTypes>(state: State<T>): State<T> {
  const { phase } = state;
  if (phase.is !== 'countdown') return state;
  const count = phase.count - 1;
  return enter(state, count ? { is: 'countdown', count } : { is: 'playing', isWaiting: false });
}

/** Keeps a result as the best for its rules, if it is. */
export function withBest<T extends GameTypes>(
  state: State<T>,
  key: string,
  result: Result<T>,
): State<T> {
  return { ...state, bests: { ...state.bests, [key]: result } };
}

export function finish<T extends GameTypes>(state: State<T>, result: Result<T>): State<T> {
  const { phase, runs, bests } = state;
  const [{ live, rules }] = runs;
  if ('isFinished' in phase && !phase.isFinished)
    return enter(state, { ...phase, isFinished: true });
  if (!isUnderWay(state)) return state;
  const isBest = beats(result, bests[rules.key], rules.isRace);
  return enter(isBest ? withBest(state, rules.key, result) : state, {
    is: 'over',
    result: { ...result, seed: live.seed, replay: live.replay() },
    isNewBest: isBest && rules.key in bests,
  });
}
