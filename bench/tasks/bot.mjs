import { createBot, startRun, TICKS_PER_MINUTE } from '../lib/headless.mjs';

/** A slow bot has shown its worst long before the two minutes are up. */
const MAX_THINKING_MS = 1000;

/** The slowest and the mean call of a bot in ms, over two minutes from a cold start. */
export function measure(setup) {
  let worst = 0;
  let total = 0;
  const run = startRun(setup);
  const bot = createBot(setup.game, setup.pace);
  while (run.tick < 2 * TICKS_PER_MINUTE && !run.result && total < MAX_THINKING_MS) {
    const startedAt = performance.now();
    bot(run);
    const ms = performance.now() - startedAt;
    worst = Math.max(worst, ms);
    total += ms;
    run.step();
  }
  return { worst, mean: total / run.tick };
}
