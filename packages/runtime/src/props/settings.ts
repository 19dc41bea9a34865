import { invalid, readOption, type OptionSpec } from '@arcade/engine/options';
import { checkSeed, type Seed } from '@arcade/engine/random';
import type { GameTypes } from '@arcade/engine/rules';
import { readTheme, type ReadTheme } from '../canvas/colors';
import type { GameDefinition } from '../definition';
import { checkKeyMap } from '../input/key-map';
import { commonLabels, type CommonLabels } from '../labels';
import type { GameSettings } from '../props';
import type { Theme } from '../theme';

type Values = Record<string, unknown>;

/** The settings that are data, checked, with the theme and labels worked out for this game. */
export interface Settings<T extends GameTypes> extends Omit<
  GameSettings<T>,
  'labels' | 'theme' | 'seed'
> {
  /** A fixed seed. */
  seed?: Seed;
  /** The `seed` prop is a function. That is not data, so it is read from the props when it is needed. */
  asksForSeed: boolean;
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

function specsOf(actions: readonly string[]): Record<string, OptionSpec<unknown>> {
  const names = [...actions, 'pause', 'start'];
  const keyLists = recordOf("a list of key codes, such as ['KeyA']", Array.isArray, names);
  return {
    seedTimeoutSeconds: { default: null, min: 0.1, max: 86_400, fractional: true },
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
    keyMap: {
      default: null,
      parse: (value) => checkKeyMap(keyLists.parse!(value) as Record<string, string[]>),
    },
  };
}

const SETTING_NAMES = /* @__PURE__ */ Object.keys(/* @__PURE__ */ specsOf([]));
const CALLBACK =
  /^(render(Overlay|Error)|on(MutedChange|StatusChange|ScoreChange|Start|GameOver|Event|Error))$/;

/** Whether a prop is a function that the game calls. */
export const isCallback = (name: string): boolean => CALLBACK.test(name);

/** Sorts the host's props into rule options, view options and the settings that are data. */
export function splitProps(
  definition: { view?: object },
  props: object,
): Record<'options' | 'view' | 'settings', Values> {
  const options: Values = {};
  const view: Values = {};
  const settings: Values = {};
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || name === 'clock') continue;
    if (isCallback(name)) readOption(name, ofType('function'), value);
    else if (name === 'seed' && typeof value === 'function') settings.asksForSeed = true;
    else if (name === 'seedTimeoutSeconds') settings[name] = value;
    else if (name === 'seed' || SETTING_NAMES.includes(name)) settings[name] = value ?? undefined;
    else (Object.hasOwn(definition.view ?? {}, name) ? view : options)[name] = value;
  }
  return { options, view, settings };
}

/** Throws an error that names a bad setting. Colours can be checked only in a browser. */
export function readSettings<T extends GameTypes>(
  { rules, labels: gameLabels }: GameDefinition<T>,
  given: Values,
  inBrowser: boolean,
): Settings<T> {
  const read: Values = { asksForSeed: !!given.asksForSeed };
  if (given.seed !== undefined) read.seed = checkSeed(given.seed);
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
