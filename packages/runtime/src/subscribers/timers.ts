import type { GameTypes } from '@arcade/engine/rules';
import { delay } from '../loop/scheduler';
import type { Session } from '../session';
import type { Action } from '../store/actions';
import { during } from '../store/during';
import type { State } from '../store/state';

const COUNT_MS = 350;
const FIRST_INPUT_MS = 1500;
const SEED_TIMEOUT_SECONDS = 15;

/** How long a phase may last, and what then happens. */
function timerOf<T extends GameTypes>({
  phase,
  settings,
}: State<T>): [number, Action<T>] | undefined {
  if (phase.is === 'countdown') return [COUNT_MS, { type: 'count' }];
  if (phase.is === 'playing' && phase.isWaiting) return [FIRST_INPUT_MS, { type: 'stop-waiting' }];
  const { seedTimeoutSeconds: seconds = SEED_TIMEOUT_SECONDS } = settings;
  if (phase.is !== 'loading' || !seconds) return undefined;
  const error = `The seed function timed out after ${seconds} seconds.`;
  return [seconds * 1000, { type: 'fail', by: 'seed', error }];
}

/** Ends the phases that end by themselves: each count, the wait for a first input and for a seed. */
export function runPhaseTimers<T extends GameTypes>(session: Session<T>): void {
  during(
    session.store,
    ({ environment, phase }) => environment.scheduler && phase,
    () => {
      const timer = timerOf(session.state);
      const { scheduler } = session.state.environment;
      return timer && delay(scheduler!, timer[0], () => session.dispatch(timer[1]));
    },
  );
}
