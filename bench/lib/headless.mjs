import * as headless from 'react-pocket-arcade/headless';
import { gameById } from '../../scripts/games.mjs';

export const TICKS_PER_MINUTE = 60 * headless.TICKS_PER_SECOND;
export const SEED = 1;

export const rulesOf = (game) => headless[gameById(game).rulesName];
export const createBot = (game, pace) => headless[gameById(game).botName]({ pace });

export const startRun = ({ game, options }) =>
  headless.createRun(rulesOf(game), { seed: SEED, options });

/** Has a game's bot play a run up to a tick. Throws if the run finishes first. */
export function playByBot(run, { game, pace }, ticks) {
  const bot = createBot(game, pace);
  while (run.tick < ticks) {
    bot(run);
    run.step();
    if (run.result) throw new Error(`the bot's run was ${run.result.outcome} at tick ${run.tick}`);
  }
  return run;
}
