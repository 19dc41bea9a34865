import * as headless from 'react-pocket-arcade/headless';

export const TICKS_PER_MINUTE = 60 * headless.TICKS_PER_SECOND;
export const SEED = 1;

export const GAMES = {
  tetris: { rules: headless.tetrisRules, createBot: headless.createTetrisBot },
  snake: { rules: headless.snakeRules, createBot: headless.createSnakeBot },
  breakout: { rules: headless.breakoutRules, createBot: headless.createBreakoutBot },
  'catch-ball': { rules: headless.catchBallRules, createBot: headless.createCatchBallBot },
};

export const startRun = ({ game, options }) =>
  headless.createRun(GAMES[game].rules, { seed: SEED, options });

/** Has a game's bot play a run up to a tick. Throws if the run finishes first. */
export function playByBot(run, { game, pace }, ticks) {
  const bot = GAMES[game].createBot({ pace });
  while (run.tick < ticks) {
    bot(run);
    run.step();
    if (run.result) throw new Error(`the bot's run was ${run.result.outcome} at tick ${run.tick}`);
  }
  return run;
}
