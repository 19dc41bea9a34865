import type { Args, ArgTypes } from '@storybook/react-vite';
import type { GameDefinition } from 'react-pocket-arcade';
import type { GameTypes, OptionSpec } from 'react-pocket-arcade/headless';
import type { StrictArgTypes } from 'storybook/internal/types';
import { fn } from 'storybook/test';
import { unsetValue } from './unset-value';

type Control = Partial<ArgTypes[string]>;

/** Past this, a slider is too coarse to use. The prop itself takes the whole range. */
const SLIDER_MAX = 2000;

const slider = (min: number, max: number, step = 1): Control => ({
  control: { type: 'range', min, max, step },
});
const choice = (options: readonly unknown[]): Control => ({ control: 'inline-radio', options });
const FLAG: Control = { control: 'boolean' };
const DATA: Control = { control: 'object' };
const NONE: Control = { control: false };
/** An empty box leaves the prop out. */
export const TEXT: Control = { control: 'text', mapping: { '': undefined } };

function controlOf({ oneOf, min, max = min, fractional, parse }: OptionSpec<unknown>): Control {
  if (oneOf) return choice(oneOf);
  if (min === undefined) return parse ? DATA : FLAG;
  return slider(min, Math.min(max!, SLIDER_MAX), fractional && max! < 20 ? 0.01 : 1);
}

/** Spies, which show each call in the Actions panel. */
export const callbacks = {
  onStatusChange: fn().mockName('onStatusChange'),
  onStart: fn().mockName('onStart'),
  onScoreChange: fn().mockName('onScoreChange'),
  onGameOver: fn().mockName('onGameOver'),
  onEvent: fn().mockName('onEvent'),
  onMutedChange: fn().mockName('onMutedChange'),
  onError: fn().mockName('onError'),
};

const COMMON: Record<string, Record<string, Control>> = {
  'Rules of every game': {
    seed: TEXT,
    seedTimeoutSeconds: slider(1, 60),
    speed: slider(0.25, 2, 0.05),
    timeLimitSeconds: slider(5, 300, 5),
    scoreGoal: slider(1, SLIDER_MAX),
  },
  Behaviour: { demo: FLAG, autoStart: FLAG, autoFocus: FLAG, paused: FLAG, storageKey: TEXT },
  'Look and sound': {
    theme: DATA,
    sprites: DATA,
    labels: DATA,
    muted: FLAG,
    defaultMuted: FLAG,
    renderOverlay: NONE,
    renderError: NONE,
  },
  Input: {
    keyMap: DATA,
    keyTarget: choice(['self', 'window']),
    touchControls: choice(['auto', true, false]),
  },
  Callbacks: Object.fromEntries(Object.keys(callbacks).map((name) => [name, NONE])),
  'Element and handle': {
    id: TEXT,
    className: TEXT,
    style: DATA,
    ref: NONE,
    actionsRef: NONE,
    clock: NONE,
  },
};

/**
 * A control for each prop. A game's options get their ranges from its definition; the types and
 * descriptions come from the JSDoc.
 */
export function controlsOf<T extends GameTypes>(
  definition: GameDefinition<T>,
  own: Record<string, Control> = {},
): ArgTypes {
  const { rules, view } = definition;
  const fromSpecs = (specs: object = {}): Record<string, Control> =>
    Object.fromEntries(
      Object.entries<OptionSpec<unknown>>({ ...specs }).map(([name, spec]) => [
        name,
        own[name] ?? controlOf(spec),
      ]),
    );
  const groups = {
    Rules: { preset: choice(Object.keys(rules.presets ?? {})), ...fromSpecs(rules.options) },
    View: fromSpecs(view),
    ...COMMON,
  };
  const rows = Object.entries(groups).flatMap(([category, controls]) =>
    Object.entries(controls).map(([name, control]) => ({
      ...control,
      name,
      table: { category },
      unsetValue: (args: Args) => unsetValue(definition, name, args),
    })),
  );
  return Object.fromEntries(rows.map((row, place) => [row.name, { ...row, place }]));
}

/** Puts the rows back in the order above, from the one that the type checker found them in. */
export const inPlace = ({ argTypes }: { argTypes: StrictArgTypes }): StrictArgTypes =>
  Object.fromEntries(
    Object.entries(argTypes).sort(([, a], [, b]) => (a.place ?? -1) - (b.place ?? -1)),
  );
