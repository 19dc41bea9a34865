import { expect } from '@playwright/test';
import { gameById } from '../../scripts/games.mjs';

/** The installed package's `./headless`, in Node. */
const load = async () => (await import(process.env.HOST_SERVER)).headless;

export async function expectVerified(game, { replay, seed, ...result }, options = {}) {
  const headless = await load();
  const verdict = headless.verifyReplay(headless[gameById(game).rulesName], replay, {
    seed,
    options,
  });
  expect(verdict).toEqual({ ok: true, result });
}

/** Has a game's bot play for a while, and gives the replay. */
export async function botReplay(game, seconds, options = {}) {
  const headless = await load();
  const run = headless.createRun(headless[gameById(game).rulesName], { seed: 1, options });
  const bot = headless[gameById(game).botName]({ pace: 'human' });
  while (!run.result && run.tick < seconds * 60) {
    bot(run);
    run.step();
  }
  return run.replay();
}
