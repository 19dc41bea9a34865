import { APPLE, BONUS, contentOf, destination } from '../rules/board';
import { cellOf } from '../rules/world';
import type { Pen } from './pen';

/** Everything of the head lies within this many cells of its middle. */
export const HEAD_REACH = 0.9;
/** The mouth opens when fruit lies within this many cells ahead. */
const APPETITE = 2;
/** The tongue flicks on one step in so many. */
const FLICK_EVERY = 9;
const WHITE = '#fff';
const DARK = '#1c2233';

// Drawn facing up, on a cell that runs from -10 to 10.
const SKULL = 'M0-10C6-10 9.5-5 9.5 1S5 9 0 9-9.5 7-9.5 1-6-10 0-10';
const TONGUE = 'M0-9v-4l-2-2.5m2 2.5 2-2.5';
const MOUTH = 'M-5.5-5.5Q0-13.5 5.5-5.5 0-3-5.5-5.5';
const NOSTRILS = 'M-2-7v.5M2-7v.5';
const CROSSES = 'M-6.5-.5l4 4m0-4-4 4M2.5-.5l4 4m0-4-4 4';

function smellsFruit({ scene: { world } }: Pen): boolean {
  let cell = cellOf(world, world.head);
  for (let ahead = 0; ahead < APPETITE && cell >= 0; ahead++) {
    cell = destination(world, cell, world.heading);
    if (contentOf(world, cell) === APPLE || contentOf(world, cell) === BONUS) return true;
  }
  return false;
}

/** Draws the head at a point. `facing` and `gaze` are directions, and `facing` may have a fraction. */
export function drawHead(pen: Pen, x: number, y: number, facing: number, gaze: number): void {
  const { world, colors, look, pixel } = pen.scene;
  const dead = world.state === 'dead';
  const glance = ((gaze - facing) * Math.PI) / 2;
  // A flat theme keeps to its own few colours.
  const [white, dark] = look.shade ? [WHITE, DARK] : [colors.field, colors.ink];

  pen.at(x, y, pen.size, (facing * Math.PI) / 2, () => {
    if (!look.radius) pen.dot(0, 0, 10, colors.player);
    else {
      const hungry = !dead && smellsFruit(pen);
      if (dead || (!hungry && world.head % FLICK_EVERY === 2)) pen.shape(TONGUE, colors.food, 1.5);
      if (look.outline) pen.shape(SKULL, colors.ink, 2);
      pen.shape(SKULL, colors.player);
      if (hungry) pen.shape(MOUTH, dark);
      else pen.shape(NOSTRILS, dark, 1.2);
    }
    if (pen.size < pixel * 6) return;
    for (const side of [-4.5, 4.5]) {
      pen.dot(side, 1.5, 4, white);
      if (!dead) pen.dot(side + Math.sin(glance) * 1.6, 1.5 - Math.cos(glance) * 1.6, 2.2, dark);
    }
    if (dead) pen.shape(CROSSES, dark, 1.5);
  });
}
