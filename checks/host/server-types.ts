import { createRun, createSnakeBot, tetrisRules, verifyReplay } from 'react-pocket-arcade/headless';
import { defineRules, type GameTypes } from 'react-pocket-arcade/headless';
import { typeOf } from './type-of.js';

const run = createRun(tetrisRules, { seed: 7, options: { preset: 'classic' } });
typeOf(run.hud.lines).is<number>(true);
typeOf(run.inspect().board).is<string[]>(true);

const verdict = verifyReplay(tetrisRules, run.replay(), { seed: 7 });
if (verdict.ok) typeOf(verdict.result.stats.lines).is<number>(true);
else typeOf(verdict.reason).is<string>(true);

// @ts-expect-error: a refused replay has no result
typeOf(verdict.result);
// @ts-expect-error: the server must give its own seed
verifyReplay(tetrisRules, run.replay(), {});
// @ts-expect-error: a misspelt option
createRun(tetrisRules, { seed: 7, options: { colums: 8 } });
// @ts-expect-error: another game's bot
createSnakeBot()(run);

defineRules<GameTypes & { options: { speed: number } }>({
  id: 'own',
  actions: [],
  // @ts-expect-error: every game has a `speed` already, which would take the place of this one
  options: { speed: { default: 5, min: 1, max: 9 } },
  create: () => ({ score: 0 }),
  step() {},
});
