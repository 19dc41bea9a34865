import { readOption, type OptionSpecs } from '@arcade/engine/options';
import type { GameTypes } from '@arcade/engine/rules';
import { dequal } from 'dequal/lite';
import { shallow } from 'zustand/vanilla/shallow';
import type { GameDefinition } from '../definition';
import { readRuleSet, type RuleSet } from './rule-set';
import { readSettings, splitProps, type Settings } from './settings';

type Values = Record<string, unknown>;

/** What the host's props come to. While one is bad, its part is the last that was good. */
export interface ReadProps<T extends GameTypes> {
  /** The rules of the next run. A run under way has its own. */
  rules: RuleSet<T>;
  /** The view options that the host has set. */
  view: Values;
  settings: Settings<T>;
  propError: Error | null;
}

/** Calls `read` only when its inputs differ by value. An error is remembered like a result. */
function byValue<Inputs extends unknown[], Output>(
  read: (...inputs: Inputs) => Output,
): (...inputs: Inputs) => Output {
  let last: { inputs: Inputs; output?: Output; error?: unknown } | undefined;
  return (...inputs) => {
    if (!last || !dequal(inputs, last.inputs))
      try {
        last = { inputs, output: read(...inputs) };
      } catch (error) {
        last = { inputs, error };
      }
    if (last.error) throw last.error;
    return last.output!;
  };
}

function readView(specs: object | undefined, given: Values): Values {
  const view: Values = {};
  for (const name in given)
    view[name] = readOption(name, (specs as OptionSpecs<Values>)[name], given[name]);
  return view;
}

/**
 * Returns a reader of props that never throws, and gives the same object for equal props, so a
 * parent that renders with inline values costs only the comparison.
 */
export function createPropsReader<T extends GameTypes>(): (
  definition: GameDefinition<T>,
  props: object,
  inBrowser: boolean,
) => ReadProps<T> {
  const rulesOf = byValue(readRuleSet<T>);
  const viewOf = byValue(readView);
  const settingsOf = byValue(readSettings<T>);
  let last: ReadProps<T> | undefined;

  return (definition, props, inBrowser) => {
    const next = { view: {}, ...last, propError: null } as ReadProps<T>;
    try {
      const given = splitProps(definition, props);
      next.settings = settingsOf(definition, given.settings, inBrowser);
      next.rules = rulesOf(definition, given.options);
      next.view = viewOf(definition.view, given.view);
    } catch (thrown) {
      const error = thrown as Error;
      next.propError = error.message === last?.propError?.message ? last.propError : error;
      next.settings ??= readSettings(definition, {}, false);
      // These rules are only a backdrop for the error, and a game's `check` may refuse its defaults.
      next.rules ??= readRuleSet({ ...definition, rules: { ...definition.rules, check() {} } }, {});
    }
    return (last = shallow(next, last) ? last! : next);
  };
}
