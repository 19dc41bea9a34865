import { GAMES, startRun, TICKS_PER_MINUTE } from '../lib/headless.mjs';

/** The slowest and the mean call of a bot in ms, over two minutes from a cold start. */
export function measure(setup) {
  let worst = 0;
  let total = 0;
  const run = startRun(setup);
  const bot = GAMES[setup.game].createBot({ pace: setup.pace });
  while (run.tick < 2 * TICKS_PER_MINUTE && !run.result) {
    const startedAt = performance.now();
    bot(run);
    const ms = performance.now() - startedAt;
    worst = Math.max(worst, ms);
    total += ms;
    run.step();
  }
  return { worst, mean: total / run.tick };
}
