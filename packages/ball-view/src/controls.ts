import { isResting } from '@arcade/ball-physics/ball';
import type { Field, FieldTypes } from '@arcade/ball-physics/field';
import { clamp } from '@arcade/ball-physics/lattice';
import { centerOf, type Paddle } from '@arcade/ball-physics/paddle';
import type { Presentation } from '@arcade/runtime/definition';
import type { Gesture, Stroke } from '@arcade/runtime/input/gesture';

/** The paddle moves a little further than the finger, so that a thumb can cross the whole field. */
const DRAG_GAIN = 1.25;
/** A finger steers once it has gone this far, in CSS pixels. One that taps or rests only trembles. */
const DRAG_PIXELS = 4;

/** Where any finger last sent each paddle. The rules learn of it a tick later, and rounded. */
const aims = new WeakMap<Paddle, { x: number; tick: number }>();

/** The place that a drag goes on from: the last aim, unless a key or the mouse has steered since. */
function aimOf(paddle: Paddle, tick: number): number {
  const last = aims.get(paddle);
  const known = paddle.target ?? centerOf(paddle);
  return last && (last.tick === tick || Math.abs(last.x - known) < 1) ? last.x : known;
}

/** The view options of both ball games. */
export interface FieldView {
  /** Whether the launch key pauses a ball in flight. Default: false. */
  launchPauses: boolean;
  /** Whether a ball has a trail. Default: true. */
  trail: boolean;
}

export const controls = {
  keys: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], launch: ['Space'] },
  buttons: [
    { action: 'left', side: 'left' },
    { action: 'right', side: 'left' },
    { action: 'launch', side: 'right', icon: 'M5 21h14M12 16V4M7 9l5-5 5 5' },
  ],
} as const satisfies Partial<Presentation<FieldTypes>>;

/** A drag from anywhere moves the paddle by as much, so the finger never hides it. A tap launches. */
export function dragPaddle<T extends FieldTypes>(stroke: Stroke<T>): Gesture {
  const { run } = stroke;
  let lastX = stroke.startX;
  let isSteering = false;
  return {
    move() {
      isSteering ||= Math.abs(stroke.x - lastX) >= DRAG_PIXELS * stroke.unit;
      if (!isSteering || stroke.x === lastX) return;
      const { paddle, width } = run.world;
      const half = paddle.width / 2;
      // Clamped as it goes, so that turning back at a wall acts at once.
      const from = clamp(aimOf(paddle, run.tick), half, width - half);
      const aim = clamp(from + (stroke.x - lastX) * DRAG_GAIN, 0, width);
      lastX = stroke.x;
      stroke.point(aim);
      aims.set(paddle, { x: aim, tick: run.tick });
    },
    end(tapped) {
      if (tapped) stroke.tap('launch');
    },
  };
}

/** With `launchPauses`, the launch key pauses when there is no ball to launch. */
export const pausesOnLaunch = (action: string, field: Field, setup: { view: FieldView }): boolean =>
  action === 'launch' && setup.view.launchPauses && !field.balls.some(isResting);
