import { TICKS_PER_SECOND } from '@arcade/engine/rules';
import type { SnakeOptions } from './types';
import type { World } from './world';

/** One tick on the world's clock. In this unit a whole number of milliseconds is exact. */
export const TICK = 1000;

/** The time between the snake's steps after this many apples: never less than a tick. */
export function intervalAfter(apples: number, options: SnakeOptions): number {
  const { stepMs, speedUpMs, minStepMs } = options;
  const ms = Math.max(stepMs - apples * speedUpMs, Math.min(stepMs, minStepMs));
  return Math.max(Math.round(ms * TICKS_PER_SECOND), TICK);
}

export function stepsUntilBeat(world: World): number {
  return Math.ceil((world.interval - world.clock) / TICK);
}
