import { setTimeout } from 'node:timers/promises';
import { createRun, tetrisRules, TICKS_PER_SECOND } from 'react-pocket-arcade/headless';
import { options } from '../lib/challenge';

function tap(run, action) {
  run.press(action);
  run.release(action);
}

/** Waits some ticks, then drops every piece where it is: a short run that scores on any seed. */
export function playRun(
  seed,
  { wait = 0, spins = 0, pieces = Infinity, rules = tetrisRules, ...changes } = {},
) {
  const run = createRun(rules, { seed, options: { ...options, ...changes } });
  run.step(wait);
  for (let spin = 0; spin < spins; spin++) {
    tap(run, 'rotateCw');
    tap(run, 'softDrop');
  }
  for (let piece = 0; piece < pieces && !run.result; piece++) {
    tap(run, 'hardDrop');
    run.step(2);
  }
  return { ...run.result, replay: run.replay() };
}

/** A well-formed replay, checksum and all, that claims points which its inputs do not earn. */
export function forgeRun(seed) {
  const generous = {
    ...tetrisRules,
    create: (play) => Object.assign(tetrisRules.create(play), { score: 1_000_000 }),
  };
  return playRun(seed, { rules: generous });
}

/** Waits until tickets that were issued just now are as old as the longest of these runs. */
export const waitOut = (runs) =>
  setTimeout((Math.max(...runs.map(({ ticks }) => ticks)) * 1000) / TICKS_PER_SECOND);
