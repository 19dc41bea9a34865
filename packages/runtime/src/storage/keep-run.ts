import { createPlayback } from '@arcade/engine/replay/playback';
import { openReplay } from '@arcade/engine/replay/read';
import type { GameTypes } from '@arcade/engine/rules';
import * as v from 'valibot';
import { all, type Cleanup } from '../cleanup';
import { fastForward } from '../fast-forward';
import type { Session } from '../session';
import { isUnderWay } from '../state';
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
  /** The replay that this game last saved or continued. Any other in the slot is another tab's. */
  let own: string | undefined;

  const isIdle = (): boolean => ['ready', 'demo'].includes(session.status());

  function save(): void {
    const { run, stage } = details;
    const replay = stage.rulesKey === rulesKey && run.tick > 0 && !run.result && run.replay();
    if (replay && replay !== own) slot.write({ replay: (own = replay) });
  }

  function forget(): void {
    if (own && slot.read()?.replay === own) slot.write();
    own = undefined;
  }

  function restore(): Cleanup | undefined {
    const { replay } = slot.read() ?? {};
    const { seed } = details.settings;
    if (!replay || !isIdle()) return void session.autoStart();
    const opened = openReplay(replay);
    // Yesterday's daily game is not today's.
    if (seed !== undefined && String(seed) !== String(opened.header.seed))
      return void session.autoStart();

    let isShown = false;
    const playback = createPlayback(rules, resolved, opened, (event) => {
      if (isShown) session.emit(event);
    });
    const { run } = playback;
    const offer = (): void => {
      playback.checkEnd();
      if (!run.result && isIdle()) {
        for (const action of rules.actions) run.release(action);
        isShown = true;
        session.adopt({ run }, 'paused');
        own = replay;
      }
      session.autoStart();
    };
    return fastForward(playback, opened.header.result.ticks, offer, session.autoStart);
  }

  const unsubscribe = store.subscribe(({ shown, run, finished }, last) => {
    if (finished || run !== last.run) forget();
    else if (shown.status !== last.shown.status && shown.status !== 'playing')
      if (isUnderWay(last.shown.status)) save();
  });

  let cancel: Cleanup | undefined;
  try {
    cancel = restore();
  } catch {
    // A saved run that cannot be read never stands in the way of a new one.
    session.autoStart();
  }
  return all(cancel, unsubscribe, () => isUnderWay(session.status()) && save());
}
