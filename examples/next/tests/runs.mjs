import { createRun, tetrisRules } from 'react-pocket-arcade/headless';
import { options } from '../lib/challenge';

/** Waits some ticks, then drops every piece where it is: a short run that scores on any seed. */
export function playRun(
  seed,
  { wait = 0, pieces = Infinity, rules = tetrisRules, ...changes } = {},
) {
  const run = createRun(rules, { seed, options: { ...options, ...changes } });
  run.step(wait);
  for (let piece = 0; piece < pieces && !run.result; piece++) {
    run.press('hardDrop');
    run.release('hardDrop');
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
