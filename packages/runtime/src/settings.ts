import { invalid, readOption, type OptionSpec } from '@arcade/engine/options';
import { checkSeed, type Seed } from '@arcade/engine/random';
import type { GameTypes } from '@arcade/engine/rules';
import { readTheme, type ReadTheme } from './canvas/colors';
import type { GameDefinition } from './definition';
import { commonLabels, type CommonLabels } from './labels';
import type { GameSettings } from './props';
import type { Theme } from './theme';

type Values = Record<string, unknown>;

/** The settings that are data, checked, with the theme and labels worked out for this game. */
export interface Settings<T extends GameTypes> extends Omit<
  GameSettings<T>,
  'labels' | 'theme' | 'seed'
> {
  /** A fixed seed. A function is not data, and is read from the props when it is needed. */
  seed?: Seed;
  theme: ReadTheme;
  labels: CommonLabels & T['labels'] & Record<string, string>;
}

const FLAG = { default: false };

const ofType = (type: string): OptionSpec<unknown> => ({
  default: null,
  parse(value) {
    if (typeof value === type) return value;
    throw new Error(`expected a ${type}`);
  },
});

/** An object with these names, or any, whose defined values pass a test. */
const recordOf = (
  expected: string,
  test: (value: unknown) => boolean,
  names?: readonly string[],
): OptionSpec<unknown> => ({
  default: null,
  parse(record) {
    if (typeof record !== 'object') throw new Error('expected an object');
    const entries = Object.entries(record!).filter(([, value]) => value !== undefined);
    for (const [name, value] of entries) {
      if (names?.includes(name) === false)
        throw new Error(`${name} is not one of ${names.join(', ')}`);
      if (!test(value)) throw new Error(`${name} must be ${expected}`);
    }
    return Object.fromEntries(entries);
  },
});

const isText = (value: unknown): boolean => typeof value === 'string';
const isCodeList = (value: unknown): boolean =>
  Array.isArray(value) && value.every((code) => /^(?!Tab$)[A-Z]\w+$/.test(code));

function specsOf(actions: readonly string[]): Record<string, OptionSpec<unknown>> {
  return {
    autoStart: FLAG,
    autoFocus: FLAG,
    paused: FLAG,
    demo: FLAG,
    muted: FLAG,
    defaultMuted: FLAG,
    keyTarget: { default: 'self', oneOf: ['self', 'window'] },
    touchControls: { default: 'auto', oneOf: ['auto', true, false] },
    storageKey: ofType('string'),
    theme: recordOf('', () => true),
    labels: recordOf('text', isText),
    sprites: recordOf('a URL', isText, ['food', 'ball', 'paddle', 'brick', 'block']),
    keyMap: recordOf("a list of key codes other than Tab, such as ['KeyA']", isCodeList, [
      ...actions,
      'pause',
      'start',
    ]),
  };
}

const SETTING_NAMES = /* @__PURE__ */ Object.keys(/* @__PURE__ */ specsOf([]));
const CALLBACK = /^(renderOverlay|on(MutedChange|StatusChange|ScoreChange|GameOver|Event|Error))$/;

/** Parts what a host gave into the game's own options and the settings that are data. */
export function splitProps(props: object): { options: Values; settings: Values } {
  const options: Values = {};
  const settings: Values = {};
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || name === 'clock') continue;
    if (CALLBACK.test(name)) readOption(name, ofType('function'), value);
    else if (name === 'seed') settings.seed = typeof value === 'function' ? null : value;
    else if (SETTING_NAMES.includes(name)) settings[name] = value ?? undefined;
    else options[name] = value;
  }
  return { options, settings };
}

/** Throws an error that names a bad setting. Colours can be checked only in a browser. */
export function readSettings<T extends GameTypes>(
  { rules, labels: gameLabels }: GameDefinition<T>,
  given: Values,
  inBrowser: boolean,
): Settings<T> {
  const read: Values = { seed: given.seed == null ? undefined : checkSeed(given.seed) };
  for (const [name, spec] of Object.entries(specsOf(rules.actions)))
    if (given[name] !== undefined) read[name] = readOption(name, spec, given[name]);

  const labels = { ...commonLabels, ...gameLabels, ...(read.labels as object) };
  try {
    Intl.getCanonicalLocales(labels.locale);
  } catch {
    throw invalid('labels.locale', labels.locale, 'expected a language tag, such as pt-BR');
  }
  const theme = readTheme(read.theme as Theme | undefined, rules.id, inBrowser);
  return { ...read, labels, theme } as Settings<T>;
}
