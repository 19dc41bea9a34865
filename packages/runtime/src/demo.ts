import { LiveRun } from '@arcade/engine/live-run';
import type { GameTypes } from '@arcade/engine/rules';
import { all, whenLoaded, type Cleanup } from './cleanup';
import { randomSeed } from './create-session';
import { NEVER } from './scheduler';
import type { Session } from './session';
import { during } from './store';

const REST_MS = 900;

/** Has the game's bot play one run after another. It never shows the host's seed. */
export function playDemo<T extends GameTypes>(session: Session<T>): Cleanup {
  const { definition, details, loop, store } = session;

  function playNext(): Cleanup | undefined {
    if (!definition.loadBot) return undefined;
    return whenLoaded(definition.loadBot(), (bot) => {
      const run = new LiveRun(definition.rules, randomSeed(), details.stage.resolved, session.emit);
      session.adopt({ run, bot }, 'demo');
    });
  }

  function rest(): Cleanup {
    const { scheduler } = loop;
    const wake = (): void => {
      cancelNext = playNext();
    };
    let cancelNext: Cleanup | undefined;
    scheduler?.set(wake, scheduler.now() + REST_MS);
    return () => {
      scheduler?.set(wake, NEVER);
      cancelNext?.();
    };
  }

  return all(
    during(store, ({ shown }) => shown.status === 'ready', playNext),
    during(
      store,
      ({ shown, finished, away }) => shown.status === 'demo' && finished && !away,
      rest,
    ),
    () => session.status() === 'demo' && session.reset(),
  );
}
