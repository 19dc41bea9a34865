import { ALPHABET, checksum } from '@arcade/engine/replay/format';
import { createRun, createTetrisBot, tetrisRules } from '../headless';

export function tap(run, action) {
  run.press(action);
  run.release(action);
}

/** Lets a bot play until the run finishes, or for this many ticks. */
export function playBot(rules, bot, setup, ticks = Infinity) {
  const run = createRun(rules, setup);
  while (!run.result && run.tick < ticks) {
    bot(run);
    run.step();
  }
  return run;
}

export const SPRINT = { preset: 'sprint' };

/** The bot's taps for a sprint, played again evenly over this many ticks. */
export function sprintIn(ticks, seed) {
  const taps = [];
  const model = createRun(tetrisRules, { seed, options: SPRINT });
  const press = model.press.bind(model);
  model.press = (action) => (taps.push(action), press(action));
  for (const bot = createTetrisBot(); !model.result; model.step()) bot(model);

  const run = createRun(tetrisRules, { seed, options: SPRINT });
  taps.forEach((action, index) => {
    run.step(Math.ceil(((index + 1) * ticks) / taps.length) - 1 - run.tick);
    tap(run, action);
  });
  run.step();
  return run;
}

/** Adds records to the end of a replay, and mends its checksum as a forger would. */
export function withRecords(replay, records) {
  const body = replay.slice(0, -7) + records;
  return body + checksum(body);
}

/** A replay with no inputs and this JSON for its header. */
export function withHeader(json) {
  const head = Buffer.from(json).toString('base64url');
  const { length } = head;
  const digits = [32 + (length & 31), 32 + ((length >> 5) & 31), 32 + ((length >> 10) & 31)];
  const body = `rpa1-${[...digits, length >> 15].map((digit) => ALPHABET[digit]).join('')}${head}`;
  return body + checksum(body);
}
