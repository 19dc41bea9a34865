import type { GameTypes } from '@arcade/engine/rules';
import { all, whenLoaded, type Cleanup } from '../cleanup';
import { delay } from '../loop/scheduler';
import type { Session } from '../session';
import { during } from '../store/during';

const REST_MS = 900;

/** Has the game's bot play one run after another. It never shows the host's seed. */
export function playDemo<T extends GameTypes>(session: Session<T>): Cleanup {
  const { store } = session;

  function playNext(): Cleanup | undefined {
    const loading = session.state.rules.definition.loadBot?.();
    return loading && whenLoaded(loading, (bot) => session.dispatch({ type: 'demo', bot }));
  }

  return all(
    during(store, ({ phase, rules }) => phase.is === 'ready' && rules, playNext),
    during(
      store,
      ({ phase, environment: { isAway, scheduler } }) =>
        phase.is === 'demo' && phase.isFinished && !isAway && scheduler,
      (scheduler) => {
        let cancelNext: Cleanup | undefined;
        return all(
          delay(scheduler, REST_MS, () => (cancelNext = playNext())),
          () => cancelNext?.(),
        );
      },
    ),
    () => session.dispatch({ type: 'stop-demo', forGood: false }),
  );
}
