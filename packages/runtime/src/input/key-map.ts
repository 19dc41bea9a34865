import type { GameTypes } from '@arcade/engine/rules';
import type { Details } from '../store';

const COMMON_KEYS = { pause: ['KeyP', 'Escape'], start: ['Enter', 'Space', 'NumpadEnter'] };

/** The keys of each action, then of `pause` and `start`. A key that the host binds loses its default use. */
export function boundKeys<T extends GameTypes>({
  stage,
  settings: { keyMap = {} },
}: Pick<Details<T>, 'stage' | 'settings'>): Record<string, readonly string[]> {
  // The keys that start a game are never in use at the same time as the rest.
  const taken = Object.values({ ...keyMap, start: [] }).flat() as string[];
  const defaults = Object.entries({ ...stage.keys, ...COMMON_KEYS, ...stage.keys }).map(
    ([action, codes]) => [
      action,
      codes.filter((code) => action === 'start' || !taken.includes(code)),
    ],
  );
  return { ...Object.fromEntries(defaults), ...keyMap };
}
