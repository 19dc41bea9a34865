import { snap } from './lattice';
import type { Field } from './field';
import type { Contact } from './sweep';

/** A spell this long without a hit may be a loop. */
const NUDGE_STEPS = 600;
const LEAST_SLOPE = 0.5;
const SLOPE_RANGE = 0.7;

/**
 * After a long spell without a hit, gives a ball that has just bounced a new, seeded `vx` of about
 * `slope` times its `vy`. It spares the side walls and the paddle, so a falling ball lands where it
 * seems to be going. Returns whether it did.
 */
export function nudge(
  field: Field,
  { ball, sideways, with: kind }: Contact,
  slope: number,
  play: { random(): number },
): boolean {
  if (field.idleSteps < NUDGE_STEPS || (sideways && kind !== 'brick')) return false;
  field.idleSteps = 0;
  const side = Math.sign(ball.vx) || (play.random() < 0.5 ? -1 : 1);
  ball.vx = snap(side * Math.abs(ball.vy) * slope * (LEAST_SLOPE + SLOPE_RANGE * play.random()));
  return true;
}
