import type { GameTypes } from '@arcade/engine/rules';
import { all, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { during } from '../store';
import { keepBest } from './keep-best';
import { keepRun } from './keep-run';

/** Keeps the best result and the unfinished run of whichever rules are on show. */
export function keep<T extends GameTypes>(session: Session<T>, storageKey: string): Cleanup {
  return during(
    session.store,
    ({ stage }) => stage.rulesKey,
    (rulesKey) => {
      const name = `react-pocket-arcade:${storageKey}:${session.definition.rules.id}:${rulesKey}`;
      // The run goes first: removing a finished one makes room for its result in a full store.
      return all(keepRun(session, `${name}:run`), keepBest(session, `${name}:best`));
    },
  );
}
