import type { GameTypes, Result } from '@arcade/engine/rules';
import type { GameDefinition } from '@arcade/runtime/definition';
import { report } from '@arcade/runtime/host-calls';
import type { GameOptions } from '@arcade/runtime/props';
import { createPropsReader } from '@arcade/runtime/props/reader';
import { bestEntry } from '@arcade/runtime/storage/best-entry';
import { prefixOf, watchEntries } from '@arcade/runtime/storage/entry';
import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';

/**
 * The best result that is stored under a `storageKey` for a game with these options, or null. It
 * mounts no game, and follows every game on the page and in other tabs. On the server it is null.
 */
export function useBest<T extends GameTypes>(
  definition: GameDefinition<T>,
  options: GameOptions<NoInfer<T>> & { storageKey: string | undefined },
): Result<T> | null {
  const [read] = useState(createPropsReader<T>);
  const { rules, settings, propError } = read(definition, options, false);
  const prefix = !propError && settings.storageKey && prefixOf(settings.storageKey, rules);
  // As text, an unchanged result is an unchanged snapshot.
  const json = useSyncExternalStore(
    watchEntries,
    () => JSON.stringify((prefix && bestEntry(prefix).read()) || null),
    () => 'null',
  );

  const reported = useRef<Error | null>(null);
  useEffect(() => {
    if (propError && propError !== reported.current) report(propError, options.onError);
    reported.current = propError;
  });
  return useMemo(() => JSON.parse(json), [json]);
}
