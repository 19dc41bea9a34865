import { join, resolve } from 'node:path';

export const BENCH = resolve(import.meta.dirname, '..');
/** Everything that a run writes. */
export const OUT = join(BENCH, 'dist');

/** For an install in a folder of the benchmark. Its peers name older Reacts than they run on here. */
export const IN_PLACE = {
  flags: '--legacy-peer-deps --no-save --no-package-lock --ignore-scripts',
};
