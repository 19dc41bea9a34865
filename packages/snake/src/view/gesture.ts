import type { Gesture, Stroke } from '@arcade/runtime/input/gesture';
import type { SnakeTypes } from '../rules/types';

/** How far a finger moves to make a turn, in CSS pixels. */
const SWIPE_PIXELS = 16;
/** A further turn in one stroke must lean this much more its own way, so that a slant makes no zigzag. */
const TURN_BIAS = 1.5;

/** Turns as soon as the finger has gone far enough, and again at each corner in the stroke. */
export function gesture(stroke: Stroke<SnakeTypes>): Gesture {
  let { startX: x, startY: y } = stroke;
  let last: SnakeTypes['action'] | undefined;
  return {
    move() {
      const across = Math.abs(stroke.x - x);
      const along = Math.abs(stroke.y - y);
      const far = Math.max(across, along);
      if (far < SWIPE_PIXELS * stroke.unit) return;
      const sideways = stroke.x > x ? 'right' : 'left';
      const action = across > along ? sideways : stroke.y > y ? 'down' : 'up';
      const isClear = !last || far > Math.min(across, along) * TURN_BIAS;
      if (action !== last && isClear) stroke.tap((last = action));
      ({ x, y } = stroke);
    },
  };
}
