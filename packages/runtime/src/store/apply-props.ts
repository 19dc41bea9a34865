// What a change of the host's props does to a game.
import type { GameTypes } from '@arcade/engine/rules';
import type { ReadProps } from '../props/reader';
import { hasSameOptions } from '../props/rule-set';
import { restart, resume, stop } from './play';
import { deal, reset, show } from './runs';
import { isIdle } from './selectors';
import type { State } from './state';

/** Whether the run on show gives way to a new one. One that the player has taken up never does. */
function needsNewRun<T extends GameTypes>(last: State<T>, next: State<T>): boolean {
  const { phase, settings } = next;
  const before = last.settings;
  // Another key is another player. A guest who is given a key plays on.
  if (before.storageKey && before.storageKey !== settings.storageKey) return true;
  if (phase.is === 'loading') return !settings.asksForSeed;

  const isOtherSeed = settings.seed !== before.seed || settings.asksForSeed !== before.asksForSeed;
  const isOtherGame = isOtherSeed || !hasSameOptions(next.rules, last.rules);
  if (phase.is === 'failed') {
    const mayBeMended = next.rules !== last.rules || next.view !== last.view;
    return isOtherGame || (phase.by === 'deal' && mayBeMended);
  }
  return isOtherGame && (isIdle(next) || (phase.is === 'paused' && phase.by === 'saved'));
}

/**
 * View options and a new definition's look apply at once. A host may make its definition anew on
 * each render, so nothing here changes the status or the seed, which could cause another render.
 */
function showAnew<T extends GameTypes>(last: State<T>, next: State<T>): State<T> {
  const { rules, runs, phase } = next;
  const { definition } = rules;
  if ((rules === last.rules && next.view === last.view) || phase.is === 'failed') return next;
  const [{ live }] = runs;
  if (phase.is === 'ready' && live.rules !== definition.rules) return deal(next, live.seed);
  // A seed may be good only for the options that it was asked for.
  if (phase.is === 'loading' && !hasSameOptions(rules, last.rules)) return restart(next);
  const renewed = runs.map((run) => ({ ...run, rules: { ...run.rules, definition } }));
  return show(next, renewed, phase);
}

function holdOrRelease<T extends GameTypes>(state: State<T>): State<T> {
  const { phase, propError, settings } = state;
  if (propError) return stop(state, 'player');
  if (settings.paused) return stop(state, 'prop');
  return phase.is === 'paused' && phase.by === 'prop' ? resume(state) : state;
}

export function applyProps<T extends GameTypes>(last: State<T>, props: ReadProps<T>): State<T> {
  const { storageKey, autoStart } = props.settings;
  const next = { ...last, ...props };
  if (storageKey !== last.settings.storageKey)
    Object.assign(next, { bests: {}, isStorageRead: false });
  // While a setting was bad, none could be read, so `autoStart` had no chance.
  if (last.propError && autoStart && !last.hasInteracted) next.isStartPending = true;
  return holdOrRelease(needsNewRun(last, next) ? reset(next) : showAnew(last, next));
}
