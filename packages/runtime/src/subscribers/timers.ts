import type { GameTypes } from '@arcade/engine/rules';
import { delay } from '../loop/scheduler';
import type { Session } from '../session';
import type { Action } from '../store/actions';
import { during } from '../store/during';
import type { Phase } from '../store/state';

const COUNT_MS = 350;
const FIRST_INPUT_MS = 1500;
const SEED_TIMEOUT_MS = 15_000;

/** How long a phase may last, and what then happens. */
function timerOf<T extends GameTypes>(phase: Phase<T>): [number, Action<T>] | undefined {
  if (phase.is === 'countdown') return [COUNT_MS, { type: 'count' }];
  if (phase.is === 'playing' && phase.isWaiting) return [FIRST_INPUT_MS, { type: 'stop-waiting' }];
  if (phase.is !== 'loading') return undefined;
  const error = `The seed function timed out after ${SEED_TIMEOUT_MS / 1000} seconds.`;
  return [SEED_TIMEOUT_MS, { type: 'fail', by: 'seed', error }];
}

/** Ends the phases that end by themselves: each count, the wait for a first input and for a seed. */
export function runPhaseTimers<T extends GameTypes>(session: Session<T>): void {
  during(
    session.store,
    ({ environment, phase }) => environment.scheduler && phase,
    (phase) => {
      const timer = timerOf(phase);
      const { scheduler } = session.state.environment;
      return timer && delay(scheduler!, timer[0], () => session.dispatch(timer[1]));
    },
  );
}
