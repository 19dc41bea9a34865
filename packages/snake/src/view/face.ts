import { APPLE, BONUS, contentOf, destination } from '../rules/board';
import { cellOf } from '../rules/world';
import type { Pen } from './pen';

/** Everything of the head lies within this many cells of its middle. */
export const HEAD_REACH = 1;
/** As a part of a cell. */
const HEAD_SIZE = 1.08;
/** The cheeks reach this many cells from the middle of the head. */
const CHEEKS = 0.65;
/** The mouth opens when fruit lies within this many cells ahead. */
const APPETITE = 2;
/** The tongue flicks on one step in so many. */
const FLICK_EVERY = 9;
const WHITE = '#fff';
const DARK = '#1c2233';

// Drawn facing up, on a cell that runs from -10 to 10.
const SKULL = 'M-5 8A6 6 0 0 1-8-3C-8-7-6-10.5 0-10.5S8-7 8-3A6 6 0 0 1 5 8';
const TONGUE = 'M0-10v-4l-2-2m2 2 2-2';
const MOUTH = 'M-6-5.5Q-5-9.8 0-9.8T6-5.5Q0-2.5-6-5.5';
const FANGS = 'M-4.3-4.7l1.3-3 1.3 3.6M4.3-4.7l-1.3-3-1.3 3.6';
const NOSTRILS = 'M-2.5-7.5v.6M2.5-7.5v.6';
const CROSSES = 'M-7.5.5l4 4m0-4-4 4M3.5.5l4 4m0-4-4 4';

function smellsFruit({ scene: { world } }: Pen, gaze: number): boolean {
  let cell = cellOf(world, world.head);
  for (let ahead = 0; ahead < APPETITE && cell >= 0; ahead++) {
    cell = destination(world, cell, gaze);
    if (contentOf(world, cell) === APPLE || contentOf(world, cell) === BONUS) return true;
  }
  return false;
}

/** The head is wider than its cell, so it shies from an outer wall that would cut it off. */
function withinWalls({ scene, size }: Pen, place: number, span: number): number {
  const margin = CHEEKS * size;
  const isWalled = scene.look.radius && !scene.options.wrap;
  return isWalled ? Math.min(Math.max(place, margin), span - margin) : place;
}

/** Draws the head at a point. `facing` and `gaze` are directions, and `facing` may have a fraction. */
export function drawHead(pen: Pen, x: number, y: number, facing: number, gaze: number): void {
  const { context, world, colors, look } = pen.scene;
  const dead = world.state === 'dead';
  const glance = ((gaze - facing) * Math.PI) / 2;
  // A theme of plain squares keeps to its own few colours.
  const [white, dark] = look.radius ? [WHITE, DARK] : [colors.field, colors.ink];
  x = withinWalls(pen, x, pen.scene.width);
  y = withinWalls(pen, y, pen.scene.height);

  pen.at(x, y, pen.itemSize * (look.radius ? HEAD_SIZE : 1), (facing * Math.PI) / 2, () => {
    if (!look.radius) pen.dot(0, 0, 10, colors.player);
    else {
      const hungry = !dead && smellsFruit(pen, gaze);
      if (dead || (!hungry && world.head % FLICK_EVERY === 2)) pen.shape(TONGUE, colors.food, 1.5);
      // A rim sets the head apart from coils beside it. It is open at the neck.
      pen.shape(SKULL, pen.rim, 2);
      pen.shape(SKULL, pen.skin);
      if (hungry) {
        pen.shape(MOUTH, dark);
        pen.shape(FANGS, white);
      } else pen.shape(NOSTRILS, dark, 1.3);
    }
    const [across, up] = [Math.sin(glance) * 1.5, Math.cos(glance) * 1.5];
    // Both eyes go in one path, since this runs on every frame.
    const eyes = (x: number, y: number, radius: number, color: string): void => {
      context.beginPath();
      for (const side of [-5.5, 5.5]) pen.blob(side + x, 2.5 + y, radius);
      pen.fill(color);
    };
    eyes(0, 0, look.radius ? 4.2 : 3, white);
    if (dead) pen.shape(CROSSES, dark, 1.5);
    else eyes(across, -up, look.radius ? 2.3 : 1.5, dark);
  });
}
