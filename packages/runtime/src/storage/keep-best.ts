import type { GameTypes } from '@arcade/engine/rules';
import { all, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { beats } from '../store/best';
import { during } from '../store/during';
import { bestEntry } from './best-entry';
import { prefixOf, watchEntries } from './entry';

/** Keeps the better of the stored result and the session's in both places, for the rules on show. */
export function keepBest<T extends GameTypes>(session: Session<T>, storageKey: string): Cleanup {
  const { store } = session;

  function merge(changed?: string): void {
    const { runs, bests } = session.state;
    const [{ rules }] = runs;
    const prefix = prefixOf(storageKey, rules);
    if (changed && changed !== `${prefix}best`) return;
    const entry = bestEntry<T>(prefix);
    const stored = entry.read();
    const own = bests[rules.key];
    if (stored && beats(stored, own, rules.isRace))
      session.dispatch({ type: 'best', key: rules.key, result: stored });
    // Not in answer to a change: a page that removes the entry means it to go.
    else if (own && !changed && beats(own, stored, rules.isRace)) entry.write(own);
  }

  return all(
    watchEntries(merge),
    during(
      store,
      ({ runs }) => runs[0].rules.key,
      () => merge(),
    ),
    during(
      store,
      ({ phase }) => phase.is === 'over' && phase.result,
      () => merge(),
    ),
  );
}
