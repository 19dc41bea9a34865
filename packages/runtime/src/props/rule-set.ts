import { resolveOptions, type OptionSpecs, type Resolved } from '@arcade/engine/options';
import { hash } from '@arcade/engine/random';
import type { GameTypes } from '@arcade/engine/rules';
import { dequal } from 'dequal/lite';
import type { GameDefinition, Setup } from '../definition';

type Values = Record<string, unknown>;

/** A game with one set of checked rule options. */
export interface RuleSet<T extends GameTypes> {
  definition: GameDefinition<T>;
  options: Resolved<T>;
  /** Keeps the best results and saved runs of different options apart. Stored data depends on it. */
  key: string;
  /** The best result is the quickest win, not the top score. */
  isRace: boolean;
}

/** Throws an error that names a bad option. */
export function readRuleSet<T extends GameTypes>(
  definition: GameDefinition<T>,
  given: Values,
): RuleSet<T> {
  const options = resolveOptions(definition.rules, given);
  const { preset, changes, values } = options;
  const sorted = Object.keys(changes)
    .sort()
    .map((name) => [name, changes[name]]);
  const key = `${preset}:${hash(JSON.stringify(sorted)).toString(36)}`;
  return { definition, options, key, isRace: !!definition.rules.isRace?.(values) };
}

export function hasSameOptions<T extends GameTypes>(a: RuleSet<T>, b: RuleSet<T>): boolean {
  return dequal(a.options, b.options);
}

/** A view option comes from the host, or else from the run's own preset, or else from its default. */
export function setupOf<T extends GameTypes>(
  { definition, options: { preset, values } }: RuleSet<T>,
  hostView: Values,
): Setup<T> {
  const specs = definition.view as OptionSpecs<Values>;
  const view: Values = {};
  for (const name in specs) view[name] = specs[name].default;
  Object.assign(view, definition.viewPresets?.[preset as T['preset']], hostView);
  return { preset, options: values, view };
}
