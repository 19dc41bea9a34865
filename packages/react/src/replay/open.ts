import { resolveOptions } from '@arcade/engine/options';
import { checkGame, createPlayback } from '@arcade/engine/replay/playback';
import type { OpenReplay } from '@arcade/engine/replay/read';
import type { GameDefinition } from '@arcade/runtime/definition';

type Values = Record<string, unknown>;

/**
 * The options to show a replay with: its own, and from the host, view options and whatever the
 * replay holds only a hash of. Throws if they do not add up to the replay's rules.
 */
export function optionsFor(game: GameDefinition, opened: OpenReplay, given: Values): Values {
  const { header } = opened;
  checkGame(header, game.rules.id);
  const options: Values = { ...header.options, preset: header.preset };
  for (const name in header.hashes) {
    if (given[name] === undefined)
      throw new Error(`The replay needs the ${name} that it was played with, in options.${name}.`);
    options[name] = given[name];
  }
  // A replay comes from a stranger: this refuses any name in it that is not a rule option.
  createPlayback(game.rules, resolveOptions(game.rules, options), opened);
  for (const name in game.view) options[name] = given[name];
  return options;
}
