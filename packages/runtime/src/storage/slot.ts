import * as v from 'valibot';

// docs/embedding.md describes what is stored. It must open in every later release.
const VERSION = 1;

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

/** One entry of `localStorage`. Nothing in it throws, and it leaves a newer release's data alone. */
export interface Slot<Data> {
  name: string;
  read(): Data | undefined;
  /** Stores the data, or with none, removes the entry. */
  write(data?: Data): void;
}

export function createSlot<Data extends object>(
  name: string,
  schema: v.GenericSchema<Data>,
): Slot<Data> {
  function readJson(): unknown {
    try {
      return JSON.parse(localStorage.getItem(name) ?? 'null');
    } catch {
      return null;
    }
  }

  return {
    name,
    read() {
      const stored = readJson();
      if (!v.is(v.object({ version: v.literal(VERSION) }), stored)) return undefined;
      const parsed = v.safeParse(schema, stored);
      return parsed.success ? parsed.output : undefined;
    },
    write(data) {
      if (v.is(newerSchema, readJson())) return;
      try {
        if (data) localStorage.setItem(name, JSON.stringify({ version: VERSION, ...data }));
        else localStorage.removeItem(name);
      } catch {
        // Storage is denied or full. The game plays on, and keeps its best in memory.
      }
    },
  };
}
