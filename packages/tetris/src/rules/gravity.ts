import type { World } from './world';

/** One row, in the units of `world.fall`. */
export const ROW = 65_536;

/** Fall a step at levels 1 to 20, from (0.8 - 0.007 (L - 1)) ^ (L - 1) seconds a row. */
const BY_LEVEL = [
  1093, 1377, 1768, 2311, 3075, 4169, 5759, 8107, 11634, 17026, 25416, 38709, 60169, 95483, 154742,
  256187, 433425, 749597, 1325716, 2398490,
];

export const STEPS_PER_MINUTE = 3600;
/** Steps a row in each minute of play; the last holds from then on. */
const BY_MINUTE = [60, 60, 42, 30, 30, 18];

/** How far the piece falls in the coming step. */
export function fallRate(world: World): number {
  const { gravity, softDropFactor } = world.options;
  const minute = Math.min(Math.floor(world.steps / STEPS_PER_MINUTE), BY_MINUTE.length - 1);
  const rate =
    gravity === 'level'
      ? BY_LEVEL[Math.min(world.level, BY_LEVEL.length) - 1]
      : Math.ceil(ROW / BY_MINUTE[minute]);
  return world.softDropping ? rate * (softDropFactor ?? 1) : rate;
}
