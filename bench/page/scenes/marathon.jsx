import { createGameComponent } from 'react-pocket-arcade';
import { createManualClock } from 'react-pocket-arcade/testing';
import { definitions } from 'virtual:games';
import { createBot, TICKS_PER_MINUTE } from '../../lib/headless.mjs';
import { afterFrame } from '../frames.js';
import { arePainted, statuses } from '../games.js';

/** Few frames, but enough that the loop takes none for a stall and drops its ticks. */
const FRAMES_PER_SECOND = 15;
const STRIDE_MS = 5000;

/** One run by a bot in the whole component, painter and HUD included, on a clock that races. */
export function createScene({ game, options, pace }) {
  const clock = createManualClock({ framesPerSecond: FRAMES_PER_SECOND });
  const bot = createBot(game, pace);
  let run;
  const Game = createGameComponent({
    ...definitions[game],
    // Only a bot is handed the run, whose replay has to be weighed.
    loadBot: async () => (played) => bot((run = played)),
  });

  return {
    element: <Game {...options} demo clock={clock} onError={reportError} />,
    isShown: () => arePainted(1) && statuses()[0] === 'demo',
    /** Plays for a minute, and gives the length of the replay. */
    async playMinute() {
      const goal = (run?.tick ?? 0) + TICKS_PER_MINUTE;
      for (let ms = 0; ms < 60_000; ms += STRIDE_MS) {
        clock.advance(STRIDE_MS);
        // React commits, and the canvas lets go of the calls that it has queued.
        await afterFrame();
      }
      if (run.result)
        throw new Error(`The bot's run was ${run.result.outcome} at tick ${run.tick}`);
      if (Math.abs(run.tick - goal) > TICKS_PER_MINUTE / 20)
        throw new Error(`The run is at tick ${run.tick}, and should be at ${goal}`);
      return run.replay().length;
    },
  };
}
