// What a change of the host's props does to a game.
import type { GameTypes } from '@arcade/engine/rules';
import type { ReadProps } from '../props/reader';
import { isSameRules } from '../props/rule-set';
import { resume, stop } from './play';
import { reset, show } from './runs';
import { isIdle } from './selectors';
import type { State } from './state';

/** Whether the run on show gives way to a new one. One that the player has taken up never does. */
function needsNewRun<T extends GameTypes>(last: State<T>, next: State<T>): boolean {
  const { phase, settings } = next;
  const before = last.settings;
  // Another key is another player. A guest who is given a key plays on.
  if (before.storageKey && before.storageKey !== settings.storageKey) return true;
  if (phase.is === 'loading') return !settings.asksForSeed;
  if (phase.is === 'failed' && phase.by === 'seed')
    return !settings.asksForSeed || next.rules.key !== last.rules.key;

  const isOtherSeed = settings.seed !== before.seed || settings.asksForSeed !== before.asksForSeed;
  if (phase.is === 'failed')
    return isOtherSeed || next.rules !== last.rules || next.view !== last.view;
  const isUnplayed = isIdle(next) || (phase.is === 'paused' && phase.by === 'saved');
  return isUnplayed && (isOtherSeed || !isSameRules(next.rules, last.rules));
}

/** View options apply at once, and so does a new definition that leaves the rules as they are. */
function showAnew<T extends GameTypes>(last: State<T>, next: State<T>): State<T> {
  const { rules, runs, phase } = next;
  if ((rules === last.rules && next.view === last.view) || phase.is === 'failed') return next;
  const renewed = runs.map((run) => (isSameRules(run.rules, rules) ? { ...run, rules } : run));
  return show(next, renewed, phase);
}

function holdOrRelease<T extends GameTypes>(state: State<T>): State<T> {
  const { phase, propError, settings } = state;
  if (propError) return stop(state, 'player');
  if (settings.paused) return stop(state, 'prop');
  return phase.is === 'paused' && phase.by === 'prop' ? resume(state) : state;
}

export function applyProps<T extends GameTypes>(last: State<T>, props: ReadProps<T>): State<T> {
  const isSamePlayer = props.settings.storageKey === last.settings.storageKey;
  const next = { ...last, ...props, ...(!isSamePlayer && { bests: {}, isStorageRead: false }) };
  // While a setting was bad, so that none could be read, `autoStart` had no chance.
  if (last.propError && props.settings.autoStart && !last.hasInteracted) next.isStartPending = true;
  return holdOrRelease(needsNewRun(last, next) ? reset(next) : showAnew(last, next));
}
