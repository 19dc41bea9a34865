import type { Gesture, Stroke } from '@arcade/runtime/input/gesture';
import { dropDistance } from '../rules/field';
import type { TetrisTypes } from '../rules/types';
import { layoutOf } from './layout';
import { mainTurn } from './present';

// Distances are in CSS pixels, which suit a finger on any field.
const MIN_STEP = 14;
const MAX_STEP = 30;
/** The part of a step at which the piece follows. Past a half, so that a trembling finger does not rock it. */
const SHIFT_POINT = 0.7;
/** The finger's direction is judged each time that it has gone this far. */
const HEADING_DISTANCE = 6;
/** A flick covers this distance in the last moments before the finger lifts. */
const FLICK_DISTANCE = 36;
const FLICK_MS = 90;

/** Drag to move by cells or to soft-drop, tap to turn, flick down to hard-drop and up to hold. */
export function gesture(stroke: Stroke<TetrisTypes>): Gesture {
  const { unit, run } = stroke;
  const { world } = run;
  const { piece } = world;
  const step = Math.min(Math.max(layoutOf(stroke).cell, MIN_STEP * unit), MAX_STEP * unit);
  /** Where the finger's direction was last judged. */
  let last = { x: stroke.startX, y: stroke.startY, ms: 0 };
  /** Its recent places, from the last one that is too old to be part of a flick. */
  const trail = [last];
  /** Travel that has not yet become a move. */
  let across = 0;
  let down = 0;

  return {
    move() {
      const { x, y, ms } = stroke;
      trail.push({ x, y, ms });
      while (trail[1].ms <= ms - FLICK_MS) trail.shift();
      const dx = x - last.x;
      const dy = y - last.y;
      if (Math.hypot(dx, dy) < HEADING_DISTANCE * unit) return;
      last = { x, y, ms };
      // Only the main direction counts, so that a crooked drop does not change column.
      if (Math.abs(dx) > Math.abs(dy)) across += dx;
      else down = Math.max(down + dy, 0);
      for (; Math.abs(across) > step * SHIFT_POINT; across -= Math.sign(across) * step)
        stroke.tap(across < 0 ? 'left' : 'right');
      // A finger that is still sliding must neither lock its piece nor drag the next one down.
      for (
        let room = world.piece === piece ? dropDistance(world, piece) : 0;
        down >= step;
        down -= step
      )
        if (room-- > 0) stroke.tap('softDrop');
    },
    end(tapped) {
      if (tapped) return stroke.tap(mainTurn(stroke.options));
      const { x, y } = stroke;
      const [from] = trail;
      const dy = y - from.y;
      const flicked = Math.abs(dy) > Math.max(FLICK_DISTANCE * unit, Math.abs(x - from.x));
      if (flicked && world.piece === piece) stroke.tap(dy > 0 ? 'hardDrop' : 'hold');
    },
  };
}
