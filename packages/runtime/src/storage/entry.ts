import type { GameTypes } from '@arcade/engine/rules';
import * as v from 'valibot';
import { all, listen, type Cleanup } from '../cleanup';
import type { RuleSet } from '../props/rule-set';

// docs/embedding.md describes what is stored. It must open in every later release.
const VERSION = 1;

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

/** A page hears no `storage` event for its own writes, so its games tell each other. */
const watchers = new Set<(name: string) => void>();

/** One entry of `localStorage`. Nothing in it throws, and it leaves a newer release's data alone. */
export interface Entry<Data> {
  read(): Data | undefined;
  /** Stores the data, or with none, removes the entry. Returns whether that worked. */
  write(data?: Data): boolean;
}

/** What the names of a player's entries for one set of rules start with. */
export function prefixOf<T extends GameTypes>(storageKey: string, rules: RuleSet<T>): string {
  return `react-pocket-arcade:${storageKey}:${rules.definition.rules.id}:${rules.key}:`;
}

/** Calls back with the name of each entry that any game, on this page or in another tab, has changed. */
export function watchEntries(onChange: (name: string) => void): Cleanup {
  watchers.add(onChange);
  return all(
    listen(window, 'storage', ({ key }) => onChange(key ?? 'all')),
    () => watchers.delete(onChange),
  );
}

export function createEntry<Data extends object>(
  name: string,
  schema: v.GenericSchema<Data>,
): Entry<Data> {
  function readJson(): unknown {
    try {
      return JSON.parse(localStorage.getItem(name) ?? 'null');
    } catch {
      return null;
    }
  }

  return {
    read() {
      const stored = readJson();
      if (!v.is(v.object({ version: v.literal(VERSION) }), stored)) return undefined;
      const parsed = v.safeParse(schema, stored);
      return parsed.success ? parsed.output : undefined;
    },
    write(data) {
      if (v.is(newerSchema, readJson())) return false;
      try {
        if (data) localStorage.setItem(name, JSON.stringify({ version: VERSION, ...data }));
        else localStorage.removeItem(name);
      } catch {
        // Storage is denied or full. The game plays on, and keeps its best in memory.
        return false;
      }
      for (const onChange of [...watchers]) onChange(name);
      return true;
    },
  };
}
