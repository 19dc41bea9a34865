import {
  readOption,
  resolveOptions,
  type OptionSpecs,
  type Resolved,
} from '@arcade/engine/options';
import { hash } from '@arcade/engine/random';
import type { GameTypes } from '@arcade/engine/rules';
import type { GameDefinition, Presentation, Setup } from './definition';

type Values = Record<string, unknown>;

/** One set of a game's own options, checked, and what follows from them. */
export interface Stage<T extends GameTypes> extends Presentation<T> {
  resolved: Resolved<T>;
  setup: Setup<T>;
  /** The best result is the quickest win, not the top score. */
  isRace: boolean;
  /** Names the set of rules, to keep best results and saved runs apart. Stored data depends on it. */
  rulesKey: string;
}

/** Throws an error that names a bad option. */
export function readStage<T extends GameTypes>(
  definition: GameDefinition<T>,
  given: Values,
): Stage<T> {
  const specs = (definition.view ?? {}) as OptionSpecs<Values>;
  const rules = { ...definition.rules, viewOptions: Object.keys(specs) as never[] };
  const resolved = resolveOptions(rules, given);
  const { preset, changes } = resolved;

  const view: Values = { ...definition.viewPresets?.[preset as T['preset']] };
  for (const name in specs)
    if (name in given) view[name] = readOption(name, specs[name], given[name]);
    else view[name] ??= specs[name].default;

  const setup = { preset, options: resolved.values, view };
  const sorted = Object.keys(changes)
    .sort()
    .map((name) => [name, changes[name]]);
  const rulesKey = `${preset}:${hash(JSON.stringify(sorted)).toString(36)}`;
  return {
    ...definition.present(setup),
    resolved,
    setup,
    rulesKey,
    isRace: !!rules.isRace?.(resolved.values),
  };
}
