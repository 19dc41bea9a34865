import { checkSeed } from '@arcade/engine/random';
import type { GameTypes } from '@arcade/engine/rules';
import type { Session } from '../session';
import { during } from '../store/during';

/** Asks the host's `seed` function once for each request, and drops an answer that comes too late. */
export function requestSeeds<T extends GameTypes>(session: Session<T>): void {
  during(
    session.store,
    ({ phase }) => phase.is === 'loading' && phase.request,
    () => {
      const ask = session.props.seed as () => unknown;
      let isWanted = true;
      session.hostCalls.add(() =>
        new Promise((resolve) => resolve(ask())).then(checkSeed).then(
          (seed) => isWanted && session.dispatch({ type: 'seed', seed }),
          (error) => isWanted && session.dispatch({ type: 'fail', by: 'seed', error }),
        ),
      );
      return () => (isWanted = false);
    },
  );
}
