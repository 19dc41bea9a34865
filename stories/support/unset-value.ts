import type { Args } from '@storybook/react-vite';
import type { GameDefinition } from 'react-pocket-arcade';
import { createRun, type GameTypes, type OptionSpec } from 'react-pocket-arcade/headless';

/** The defaults of the props that every game has. */
const SETTINGS: Args = {
  seedTimeoutSeconds: 15,
  speed: 1,
  demo: false,
  autoStart: false,
  autoFocus: false,
  paused: false,
  defaultMuted: true,
  keyTarget: 'self',
  touchControls: 'auto',
};

/** What an option that depends on others comes to. Nothing, while the args are not allowed. */
function impliedValue<T extends GameTypes>(
  { rules }: GameDefinition<T>,
  spec: OptionSpec<unknown, unknown>,
  args: Args,
): unknown {
  const given = Object.entries(args).filter(
    ([name]) => name === 'preset' || name in rules.options!,
  );
  try {
    const { options } = createRun(rules, { seed: 0, options: Object.fromEntries(given) as never });
    return spec.implied!(options);
  } catch {
    return undefined;
  }
}

/** The value that a game uses for a prop that is left out, which depends on its preset. */
export function unsetValue<T extends GameTypes>(
  definition: GameDefinition<T>,
  name: string,
  args: Args,
): unknown {
  const { rules, view, viewPresets }: { rules: Args; view?: Args; viewPresets?: Args } = definition;
  const preset = args.preset ?? Object.keys(rules.presets ?? {})[0];
  if (name === 'preset') return preset;
  if (name === 'muted') return args.defaultMuted ?? SETTINGS.defaultMuted;

  const spec = rules.options?.[name] ?? view?.[name];
  const values = {
    [name]: spec ? spec.default : SETTINGS[name],
    ...rules.presets?.[preset],
    ...viewPresets?.[preset],
  };
  return values[name] ?? (spec?.implied && impliedValue(definition, spec, args));
}
