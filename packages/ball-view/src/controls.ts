import { isResting } from '@arcade/ball-physics/ball';
import type { Field, FieldTypes } from '@arcade/ball-physics/field';
import { clamp } from '@arcade/ball-physics/lattice';
import { centerOf } from '@arcade/ball-physics/paddle';
import type { Presentation } from '@arcade/runtime/definition';
import type { Gesture, Stroke } from '@arcade/runtime/input/gesture';

/** The paddle moves a little further than the finger, so that a thumb can cross the whole field. */
const DRAG_GAIN = 1.25;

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
  const { paddle, width } = stroke.run.world;
  let lastX = stroke.startX;
  let aim: number | undefined;
  return {
    move() {
      // A finger that only taps must not take the paddle from the one that is steering.
      if (stroke.x === lastX) return;
      const half = paddle.width / 2;
      aim ??= paddle.target ?? centerOf(paddle);
      // Clamped as it goes, so that turning back at a wall acts at once.
      aim = clamp(clamp(aim, half, width - half) + (stroke.x - lastX) * DRAG_GAIN, 0, width);
      lastX = stroke.x;
      stroke.point(aim);
    },
    end(tapped) {
      if (tapped) stroke.tap('launch');
    },
  };
}

/** With `launchPauses`, the launch key pauses when there is no ball to launch. */
export const pausesOnLaunch = (action: string, field: Field, setup: { view: FieldView }): boolean =>
  action === 'launch' && setup.view.launchPauses && !field.balls.some(isResting);
