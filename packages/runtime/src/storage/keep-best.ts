import { resultSchema } from '@arcade/engine/replay/read';
import type { GameTypes } from '@arcade/engine/rules';
import * as v from 'valibot';
import { beats } from '../best';
import { all, listen, type Cleanup } from '../cleanup';
import type { Session } from '../session';
import { during } from '../store';
import { createSlot } from './slot';

const finite = v.pipe(v.number(), v.finite());
const bestSchema = v.object({
  ...resultSchema.entries,
  score: finite,
  stats: v.record(v.string(), finite),
});

/** Keeps the better of the stored result and the session's in both places. */
export function keepBest<T extends GameTypes>(session: Session<T>, name: string): Cleanup {
  const { bests, details, store } = session;
  const { rulesKey, isRace } = details.stage;
  const slot = createSlot(name, bestSchema);

  function merge(): void {
    const stored = slot.read();
    const own = bests.get(rulesKey);
    if (own && beats(own, stored, isRace)) slot.write(own);
    else if (stored && beats(stored, own, isRace)) {
      bests.set(rulesKey, stored);
      details.isNewBest = false;
      session.sync();
    }
  }

  merge();
  return all(
    during(store, ({ shown }) => shown.result, merge),
    listen(window, 'storage', (event) => event.key === name && merge()),
  );
}
