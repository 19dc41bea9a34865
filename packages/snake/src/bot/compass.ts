import { contentOf, destination, distance, NONE, SNAKE } from '../rules/board';
import type { World } from '../rules/world';

/** A large board is surveyed over several steps, this many cells at a time, so that no tick is slow. */
const CELLS_PER_SURVEY = 15_000;

/** Knows the way to one cell round the walls, through portals and over joined edges. */
export interface Compass {
  /** Points it at a cell, and surveys some more of the board. */
  aim(cell: number): void;
  /** The steps from a cell to the target, the body aside. A guess where the survey has not reached. */
  stepsFrom(cell: number): number;
}

export function createCompass(world: World): Compass {
  const size = world.grid.length;
  const steps = new Int32Array(size);
  const queue = new Int32Array(size);
  let target = NONE;
  let read = 0;
  let written = 0;

  return {
    aim(cell) {
      if (cell !== target) {
        steps.fill(NONE);
        steps[cell] = read = 0;
        queue[0] = target = cell;
        written = 1;
      }
      for (const stop = read + CELLS_PER_SURVEY; read < written && read < stop; read++)
        for (let direction = 0; direction < 4; direction++) {
          const next = destination(world, queue[read], direction);
          if (contentOf(world, next) > SNAKE || steps[next] !== NONE) continue;
          steps[next] = steps[queue[read]] + 1;
          queue[written++] = next;
        }
    },
    stepsFrom: (cell) =>
      steps[cell] === NONE ? size + distance(world, cell, target) : steps[cell],
  };
}
