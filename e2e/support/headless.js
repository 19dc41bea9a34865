import { expect } from '@playwright/test';

const NAMES = { tetris: 'Tetris', snake: 'Snake', breakout: 'Breakout', 'catch-ball': 'CatchBall' };

/** The name that `./headless` exports a game's rules under. */
export const rulesName = (game) => `${game.replace('-b', 'B')}Rules`;

/** The installed package's `./headless`, in Node. */
const load = async () => (await import(process.env.HOST_SERVER)).headless;

export async function expectVerified(game, { replay, seed, ...result }, options = {}) {
  const headless = await load();
  const verdict = headless.verifyReplay(headless[rulesName(game)], replay, { seed, options });
  expect(verdict).toEqual({ ok: true, result });
}

/** Has a game's bot play for a while, and gives the replay. */
export async function botReplay(game, seconds, options = {}) {
  const headless = await load();
  const run = headless.createRun(headless[rulesName(game)], { seed: 1, options });
  const bot = headless[`create${NAMES[game]}Bot`]({ pace: 'human' });
  while (!run.result && run.tick < seconds * 60) {
    bot(run);
    run.step();
  }
  return run.replay();
}
