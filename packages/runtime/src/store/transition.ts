import type { GameTypes } from '@arcade/engine/rules';
import { shallow } from 'zustand/vanilla/shallow';
import type { Action } from './actions';
import { applyProps } from './apply-props';
import * as play from './play';
import { deal, dealReady, fail, reset, show, withHud } from './runs';
import { isIdle, isUnderWay } from './selectors';
import type { SessionRun, State } from './state';

function mount<T extends GameTypes>(state: State<T>, randomSeed: number): State<T> {
  const next = { ...state, randomSeed, environment: { ...state.environment, isMounted: true } };
  const isPlaceholder = state.randomSeed === null && state.settings.seed === undefined;
  return isPlaceholder && state.phase.is === 'ready' ? dealReady(next) : next;
}

function offer<T extends GameTypes>(state: State<T>, run?: SessionRun<T>): State<T> {
  const next = { ...state, isStorageRead: true };
  const fits = run?.rules.key === state.rules.key && isIdle(state) && !state.settings.asksForSeed;
  return fits ? show(next, [run], { is: 'paused', by: 'saved' }) : next;
}

function showReplay<T extends GameTypes>(
  state: State<T>,
  rate: number,
  run?: SessionRun<T>,
): State<T> {
  const { phase } = state;
  if (run) return show(state, [run], { is: 'replay', rate, isFinished: false });
  return phase.is === 'replay' && phase.rate !== rate
    ? play.enter(state, { ...phase, rate })
    : state;
}

function apply<T extends GameTypes>(state: State<T>, action: Action<T>): State<T> {
  const { phase } = state;
  switch (action.type) {
    case 'mount':
      return mount(state, action.randomSeed);
    case 'props':
      return applyProps(state, action.props);
    case 'environment': {
      const environment = { ...state.environment, ...action.changes };
      return shallow(environment, state.environment) ? state : { ...state, environment };
    }
    case 'start':
      return play.start(state);
    case 'restart':
      return play.restart(state);
    case 'pause':
      return play.pause(state, action.by);
    case 'leave':
      return play.stop(state, 'player');
    case 'resume':
      return play.resume(state);
    case 'mute':
      return { ...state, preferences: { ...state.preferences, muted: action.muted } };
    case 'stop-waiting':
      return phase.is === 'playing' ? play.enter(state, { ...phase, isWaiting: false }) : state;
    case 'count':
      return play.countDown(state);
    case 'seed':
      return play.takeSeed(state, action.seed);
    case 'fail':
      return action.by === 'game' || phase.is === 'loading'
        ? fail(state, action.error, action.by)
        : state;
    case 'progress': {
      if (action.live !== state.runs[0].live) return state;
      const next = withHud(state, action.hud);
      return action.result ? play.finish(next, action.result) : next;
    }
    case 'storage-read':
      return offer(state, action.run);
    case 'withdraw':
      return isUnderWay(state) && phase.is !== 'playing' ? reset(state) : state;
    case 'best': {
      const next = play.withBest(state, action.key, action.result);
      return phase.is === 'over' ? play.enter(next, { ...phase, isNewBest: false }) : next;
    }
    case 'demo':
      return isIdle(state)
        ? deal(state, undefined, { is: 'bot', feed: action.bot }, { is: 'demo', isFinished: false })
        : state;
    case 'stop-demo': {
      const next = action.forGood ? { ...state, hasInteracted: true } : state;
      return phase.is === 'demo' ? dealReady(next) : next;
    }
    case 'replay':
      return showReplay(state, action.rate, action.run);
  }
}

/** The state after an action. It reads no clock, DOM or random number, and calls no callback. */
export function transition<T extends GameTypes>(state: State<T>, action: Action<T>): State<T> {
  return play.startIfPending(apply(state, action));
}
