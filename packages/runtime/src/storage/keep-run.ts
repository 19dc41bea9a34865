import { createPlayback } from '@arcade/engine/replay/playback';
import { openReplay } from '@arcade/engine/replay/read';
import type { GameTypes } from '@arcade/engine/rules';
import * as v from 'valibot';
import { all, type Cleanup } from '../cleanup';
import { fastForward } from '../fast-forward';
import type { Session } from '../session';
import { isIdle, isUnderWay } from '../state';
import { during } from '../store';
import { createSlot } from './slot';

const runSchema = v.object({ replay: v.string() });

/**
 * Offers the saved run, and saves the current one whenever it stops. A saved run is a replay, so
 * the finished run verifies. Hiding or closing the tab pauses the game, and so saves it.
 */
export function keepRun<T extends GameTypes>(session: Session<T>, name: string): Cleanup {
  const { definition, details, store } = session;
  const { rules } = definition;
  const { rulesKey, resolved } = details.stage;
  const slot = createSlot(name, runSchema);
  let watched = details.run;
  /** The replay that this game last saved or continued. Any other in the slot is another tab's. */
  let own = isUnderWay(session.status()) ? watched.replay() : null;
  /** A run that has not moved is not saved again: another tab may have played on, or finished it. */
  let savedTick = 0;

  function save(): void {
    const { run, stage } = details;
    const replay =
      stage.rulesKey === rulesKey && run.tick > savedTick && !run.result && run.replay();
    if (!replay) return;
    savedTick = run.tick;
    slot.write({ replay: (own = replay) });
  }

  /** Removes the saved run once the player has finished or dropped it. A change of props does neither. */
  function review(): void {
    if (details.run === watched && !watched.result) return;
    if (own && !isIdle(session.status()) && slot.read()?.replay === own) slot.write();
    watched = details.run;
    own = null;
    savedTick = 0;
  }

  /** Throws if there is no run to offer. */
  function restore(): Cleanup {
    const { replay } = slot.read() ?? {};
    const opened = openReplay(replay);
    const { seed = opened.header.seed } = details.settings;
    if (String(seed) !== String(opened.header.seed))
      throw new Error("Yesterday's daily game is not today's.");

    const playback = createPlayback(rules, resolved, opened, (event) => {
      if (details.run === playback.run) session.emit(event);
    });
    const { run } = playback;
    const offer = (): void => {
      playback.checkEnd();
      if (!run.result) {
        for (const action of rules.actions) run.release(action);
        watched = run;
        own = replay!;
        savedTick = run.tick;
        session.adopt({ run }, 'paused');
      }
      session.autoStart();
    };
    return fastForward(playback, opened.header.result.ticks, offer, session.autoStart);
  }

  return all(
    store.subscribe(({ shown }, last) => {
      review();
      const hasStopped = shown.status !== last.shown.status && shown.status !== 'playing';
      if (hasStopped && isUnderWay(last.shown.status) && !isIdle(shown.status)) save();
    }),
    during(
      store,
      ({ shown, settings }) => isIdle(shown.status) && settings,
      () => {
        try {
          return restore();
        } catch {
          // A saved run that cannot be read never stands in the way of a new one.
          return session.autoStart();
        }
      },
    ),
    review,
    () => isUnderWay(session.status()) && save(),
  );
}
