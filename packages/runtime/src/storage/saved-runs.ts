import { readReplay } from '@arcade/engine/replay/read';
import * as v from 'valibot';
import { createEntry } from './entry';

/** Past this many other runs under one key and set of rules, the oldest goes. */
const MAX_OTHERS = 8;

const runSchema = v.object({ replay: v.string() });
const othersSchema = v.object({ replays: v.array(v.string()) });

/** The unfinished runs of one player under one set of rules, as replays. No run overwrites another. */
export interface SavedRuns {
  /** In the order in which they are offered. */
  read(): string[];
  /**
   * Stores a run in the place of its `earlier` point. A new one goes to the front, unless it
   * `givesWay`. Returns whether that worked.
   */
  save(replay: string, earlier: string | undefined, givesWay: boolean): boolean;
  remove(replay: string): void;
  /** Notes that a run was finished here, where no best result shows it. */
  leaveTrace(): void;
  /** Whether anything is stored, even if it is only that note. */
  hasTrace(): boolean;
}

export function savedRuns(prefix: string): SavedRuns {
  const first = createEntry(`${prefix}run`, runSchema);
  const others = createEntry(`${prefix}other-runs`, othersSchema);
  const readOthers = (): string[] => others.read()?.replays ?? [];
  const writeOthers = (replays: string[]): boolean =>
    others.write(replays.length ? { replays: replays.slice(0, MAX_OTHERS) } : undefined);

  return {
    read: () => [first.read()?.replay ?? [], readOthers()].flat(),
    save(replay, earlier, givesWay) {
      const inFront = first.read()?.replay;
      const rest = readOthers();
      const isOthers = inFront !== earlier && readReplay(inFront).ok;
      if (rest.includes(earlier!) || (isOthers && givesWay))
        return writeOthers([replay, ...rest.filter((other) => other !== earlier)]);
      if (!isOthers) return first.write({ replay });
      if (!writeOthers([inFront!, ...rest])) return false;
      if (first.write({ replay })) return true;
      writeOthers(rest);
      return false;
    },
    leaveTrace: () => void (others.read() ?? others.write({ replays: [] })),
    hasTrace: () => !!(first.read() ?? others.read()),
    remove(replay) {
      if (first.read()?.replay === replay) first.write();
      const rest = readOthers();
      if (rest.includes(replay)) writeOthers(rest.filter((other) => other !== replay));
    },
  };
}
