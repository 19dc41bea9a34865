import type { GameTypes } from '@arcade/engine/rules';
import { dequal } from 'dequal/lite';
import type { GameDefinition } from './definition';
import { readSettings, splitProps, type Settings } from './settings';
import { readStage, type Stage } from './stage';

/** What the host's props come to. While they are bad, the rest is the last that was good. */
export interface Config<T extends GameTypes> {
  stage: Stage<T>;
  settings: Settings<T>;
  error: Error | null;
}

/** Calls `read` only when its input differs by value. An error is remembered like a result. */
function byValue<Input, Output>(read: (input: Input) => Output): (input: Input) => Output {
  let last: { input: Input; output?: Output; error?: unknown } | undefined;
  return (input) => {
    if (!last || !dequal(input, last.input))
      try {
        last = { input, output: read(input) };
      } catch (error) {
        last = { input, error };
      }
    if (last.error) throw last.error;
    return last.output!;
  };
}

/**
 * Returns a reader of props that never throws, and gives the same object for equal props, so a
 * parent that renders with inline values costs only the comparison.
 */
export function createConfigReader<T extends GameTypes>(
  definition: GameDefinition<T>,
): (props: object, inBrowser: boolean) => Config<T> {
  const stageOf = byValue((options: Record<string, unknown>) => readStage(definition, options));
  const settingsOf = byValue(([settings, inBrowser]: [Record<string, unknown>, boolean]) =>
    readSettings(definition, settings, inBrowser),
  );
  let config: Config<T> | undefined;

  return (props, inBrowser) => {
    let { stage, settings } = config ?? {};
    let error: Error | null = null;
    try {
      const given = splitProps(props);
      settings = settingsOf([given.settings, inBrowser]);
      stage = stageOf(given.options);
    } catch (thrown) {
      error = thrown as Error;
      if (error.message === config?.error?.message) error = config.error;
      settings ??= readSettings(definition, {}, false);
      stage ??= readStage(definition, {});
    }
    if (stage !== config?.stage || settings !== config.settings || error !== config.error)
      config = { stage, settings, error };
    return config;
  };
}
