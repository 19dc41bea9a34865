import { resultSchema } from '@arcade/engine/replay/read';
import type { GameTypes, Result } from '@arcade/engine/rules';
import * as v from 'valibot';
import { createEntry, type Entry } from './entry';

/** The entry that holds the best result, among those whose names start with `prefix`. */
export function bestEntry<T extends GameTypes>(prefix: string): Entry<Result<T>> {
  const finite = v.pipe(v.number(), v.finite());
  const stats = v.record(v.string(), finite);
  return createEntry(`${prefix}best`, v.object({ ...resultSchema.entries, score: finite, stats }));
}
