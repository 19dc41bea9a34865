import type { GameTypes } from '@arcade/engine/rules';
import { all, windowOf, type Cleanup } from '../cleanup';
import { attachPointer } from '../input/pointer';
import { clockOf } from '../loop/clock';
import { schedulerOf } from '../loop/scheduler';
import type { Session } from '../session';
import { pauseIfGone } from '../subscribers/mount';
import { watchPresence } from '../subscribers/presence';
import { CanvasView } from './canvas-view';

/** Gives a session its clock, which lets its loop run, and a canvas to paint on if there is one. */
export function attachCanvas<T extends GameTypes>(
  session: Session<T>,
  canvas: HTMLCanvasElement | null,
): Cleanup {
  const clock = session.props.clock || clockOf(canvas ? windowOf(canvas) : window);
  const detach = canvas
    ? all(
        new CanvasView(session, canvas).attach(),
        watchPresence(session, canvas),
        attachPointer(session, canvas),
      )
    : undefined;
  session.setEnvironment({ scheduler: schedulerOf(clock) });
  return all(detach, () => {
    session.setEnvironment({ scheduler: undefined });
    pauseIfGone(session);
  });
}
