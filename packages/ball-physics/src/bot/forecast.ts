import type { Ball } from '../ball';
import { isBreakable } from '../bricks';
import type { Field } from '../field';
import { createContact, fly, isCatch, reflect, type Contact } from '../sweep';

const HORIZON_STEPS = 480;

/** How a ball's flight ends, if nothing else changes. */
export interface Forecast {
  /** The ball as it meets the paddle's line, or as it is at the horizon. */
  ball: Ball;
  /** The step, counted from now, in which it does. */
  steps: number;
  /** How many hits on breakable bricks it makes on the way. */
  hits: number;
  landed: boolean;
}

function respond({ bricks }: Field, contact: Contact, outcome: Forecast): boolean {
  outcome.landed = isCatch(contact);
  if (outcome.landed) return true;
  reflect(contact);
  if (contact.with === 'brick')
    for (let i = 0; i < contact.count; i++)
      if (isBreakable(bricks.hits[contact.cells[i]])) {
        bricks.hits[contact.cells[i]]--;
        outcome.hits++;
      }
  return false;
}

/** Flies a copy of a ball through a copy of the field, whose paddle spans the whole width. */
export function forecast(field: Field, ball: Ball): Forecast {
  const copy: Field = {
    ...field,
    paddle: { ...field.paddle, x: 0, width: field.width },
    bricks: { ...field.bricks, hits: field.bricks.hits.slice() },
    contact: createContact(),
  };
  const outcome: Forecast = { ball: { ...ball }, steps: 0, hits: 0, landed: false };
  for (; !outcome.landed && outcome.steps < HORIZON_STEPS; outcome.steps++)
    fly(copy, outcome.ball, respond, outcome);
  return outcome;
}

/** The choice whose flight does the most in the least time. The earlier choice wins a tie. */
export function bestShot(
  field: Field,
  landing: Ball,
  choices: readonly number[],
  send: (ball: Ball, choice: number) => void,
): number {
  let best = choices[0];
  let bestRate = 0;
  for (const choice of choices) {
    const ball = { ...landing, y: field.paddle.y - landing.radius };
    send(ball, choice);
    const { hits, steps } = forecast(field, ball);
    // The root favours a long flight behind the bricks over a quick single hit.
    const rate = hits / Math.sqrt(steps);
    if (rate > bestRate) {
      best = choice;
      bestRate = rate;
    }
  }
  return best;
}
