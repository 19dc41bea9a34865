import type { GameTypes, Rules } from './rules';

/** The options of every game. */
export interface CommonOptions {
  /** Ends the run with `timeout` after this many seconds of play. Default: none. */
  timeLimitSeconds: number | null;
  /** Ends the run with `won` at this score. Default: none. */
  scoreGoal: number | null;
  /** Slows or hastens play, from 0.25 to 2. Default: 1. */
  speed: number;
}

/** One option's default and allowed values. With nothing but a default, it is true or false. */
export interface OptionSpec<Value, Options = never> {
  default: Value;
  /** With `max`, makes the option a whole number in this range. */
  min?: number;
  max?: number;
  /** Lets the number have a fraction. */
  fractional?: boolean;
  /** Allows null, for "none". An option whose default is null always does. */
  nullable?: boolean;
  /** What a default of null stands for, given the options declared before it. To write that out is no change. */
  implied?(earlier: Options): Value;
  /** Makes the option one of these. */
  oneOf?: readonly Value[];
  /**
   * Reads any other kind of value, or throws an error that says what is wrong with it. It returns
   * the one clean spelling, as JSON data, and accepts that spelling again.
   */
  parse?(value: unknown): Value;
}

/** A spec for each option. */
export type OptionSpecs<Options> = {
  [Name in keyof Options]-?: OptionSpec<Options[Name], Options>;
};

/** A game's rule options as users write them. What is left out comes from the preset. */
export type RuleOptions<T extends GameTypes> = Partial<
  Omit<T['options'], keyof T['written']> & T['written'] & CommonOptions
> & {
  /** The named set of values to start from. */
  preset?: T['preset'];
};

/** Options that have been checked. */
export interface Resolved<T extends GameTypes> {
  preset: string;
  values: T['options'] & CommonOptions;
  /** The values that differ from the preset's. */
  changes: Record<string, unknown>;
}

type Values = Record<string, unknown>;

const COMMON: OptionSpecs<CommonOptions> = {
  timeLimitSeconds: { default: null, min: 0.1, max: 86_400, fractional: true },
  scoreGoal: { default: null, min: 1, max: 1e15 },
  speed: { default: 1, min: 0.25, max: 2, fractional: true },
};

/** The error for a value that is not allowed. */
export function invalid(name: string, value: unknown, reason: string): Error {
  const shown =
    typeof value === 'string'
      ? JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
      : Object(value) === value
        ? Array.isArray(value)
          ? 'a list'
          : typeof value
        : String(value);
  return new Error(`Invalid ${name} (${shown}): ${reason}`);
}

function parse(spec: OptionSpec<unknown>, value: unknown): unknown {
  const { min, max = Infinity, fractional, oneOf = [true, false] } = spec;
  const nullable = spec.nullable || spec.default === null;
  if (nullable && value === null) return null;
  if (spec.parse) return spec.parse(value);
  if (min === undefined) {
    if (oneOf.includes(value)) return value;
    throw new Error(`expected one of ${oneOf.join(', ')}`);
  }
  if (typeof value === 'number' && value >= min && value <= max && (fractional || value % 1 === 0))
    return value;
  throw new Error(
    `expected a ${fractional ? '' : 'whole '}number from ${min} to ${max}${nullable ? ', or null' : ''}`,
  );
}

/** Checks one value against its spec, and throws an error that names it. */
export function readOption<Value>(name: string, spec: OptionSpec<Value>, value: unknown): Value {
  try {
    return parse(spec, value) as Value;
  } catch (error) {
    throw invalid(name, value, (error as Error).message);
  }
}

const allSpecs = new WeakMap<object, OptionSpecs<Values>>();

/** Kept, so that the options of every run of a game have one shape, which its optimised code relies on. */
function specsOf({ options = COMMON }: { options?: object }): OptionSpecs<Values> {
  if (!allSpecs.has(options)) allSpecs.set(options, { ...options, ...(COMMON as object) });
  return allSpecs.get(options)!;
}

/** Fills in the preset's values and checks the rest. Throws an error that names a bad option. */
export function resolveOptions<T extends GameTypes>(
  rules: Rules<T>,
  options: object = {},
): Resolved<T> {
  if (Object(options) !== options) throw invalid('options', options, 'expected an object');
  const given = options as Values;
  const presets: Record<string, object> = rules.presets ?? { standard: {} };
  const names = Object.keys(presets);
  const preset = readOption('preset', { default: '', oneOf: names }, given.preset ?? names[0]);
  const specs = specsOf(rules);

  for (const name in given) {
    const known =
      name === 'preset' || Object.hasOwn(specs, name) || rules.viewOptions?.includes(name as never);
    if (!known && given[name] !== undefined)
      throw invalid(name, given[name], `no such option; try ${Object.keys(specs).join(', ')}`);
  }

  const values: Values = { ...specs };
  const changes: Values = {};
  for (const name in specs) {
    const fromPreset = (presets[preset] as Values)[name];
    const usual = fromPreset === undefined ? specs[name].default : fromPreset;
    values[name] = given[name] === undefined ? usual : readOption(name, specs[name], given[name]);
    if (values[name] === usual) continue;
    if (JSON.stringify(values[name]) !== JSON.stringify(usual ?? specs[name].implied?.(values)))
      changes[name] = values[name];
  }
  rules.check?.(values);
  return { preset, values: values as unknown as Resolved<T>['values'], changes };
}
