import { createBall, type Ball } from './ball';
import { brickX, brickY, visitBricks } from './bricks';
import type { Field } from './field';
import { snap } from './lattice';

/** Times closer than this part of a step are the same moment. */
const INSTANT = 1e-9;
const WALL_DEPTH = 100;
/** A fireball through the finest bricks makes fewer. Only a ball wedged in a gap makes this many. */
const MAX_CONTACTS = 64;

/** The first thing in a ball's way. */
export interface Contact {
  ball: Ball;
  with: 'wall' | 'paddle' | 'brick' | null;
  /** Whether it meets an upright side, and so turns back along x. */
  sideways: boolean;
  /** The first `count` are the bricks that it meets at that same moment. */
  cells: number[];
  count: number;
  /** In steps from now. */
  time: number;
  /** The time by which contacts are ordered. */
  rank: number;
}

/** Turns the ball or clears its way, as the game sees fit. Returns true to end the ball's step. */
type Responder<World, Context> = (
  world: World,
  contact: Contact,
  context: Context,
) => boolean | void;

export function createContact(): Contact {
  const ball = createBall(0, 0, 0);
  return { ball, with: null, sideways: false, cells: [], count: 0, time: 0, rank: 0 };
}

/** Notes a box if the ball meets it first. Returns whether it is part of the contact as it now stands. */
function meet(
  contact: Contact,
  kind: Contact['with'],
  left: number,
  top: number,
  width: number,
  height: number,
): boolean {
  const { x, y, vx, vy, radius } = contact.ball;
  const toLeft = left - radius - x;
  const toRight = left + width + radius - x;
  if (!vx && (toLeft >= 0 || toRight <= 0)) return false;
  const toTop = top - radius - y;
  const toBottom = top + height + radius - y;
  const enterX = vx ? (vx > 0 ? toLeft : toRight) / vx : -Infinity;
  const leaveX = vx ? (vx > 0 ? toRight : toLeft) / vx : Infinity;
  const enterY = (vy > 0 ? toTop : toBottom) / vy;
  const leaveY = (vy > 0 ? toBottom : toTop) / vy;
  const enter = Math.max(enterX, enterY);
  const time = Math.max(enter, 0);
  if (enter < -INSTANT || Math.min(leaveX, leaveY) - time < INSTANT) return false;

  // A bare corner yields to any side met at the same moment, so a seam acts as a flat wall.
  const rank = Math.abs(enterX - enterY) < INSTANT ? time + 3 * INSTANT : time;
  const sideways = enterX - enterY >= INSTANT;
  if (rank > contact.rank - INSTANT)
    return rank < contact.rank + INSTANT && contact.with === kind && contact.sideways === sideways;
  contact.with = kind;
  contact.sideways = sideways;
  contact.count = 0;
  contact.time = time;
  contact.rank = rank;
  return true;
}

function meetBrick(cell: number, { bricks, contact }: Field): void {
  const { pitchX, pitchY, gap } = bricks;
  if (
    meet(contact, 'brick', brickX(bricks, cell), brickY(bricks, cell), pitchX - gap, pitchY - gap)
  )
    contact.cells[contact.count++] = cell;
}

/** Finds what the ball meets first within `time`, looking only at what lies along its path. */
function findContact(field: Field, ball: Ball, time: number): void {
  const { contact, paddle, width, height } = field;
  const { x, y, radius } = ball;
  const reachX = ball.vx * time;
  const reachY = ball.vy * time;
  const left = x + Math.min(reachX, 0) - radius;
  const right = x + Math.max(reachX, 0) + radius;
  const top = y + Math.min(reachY, 0) - radius;
  const bottom = y + Math.max(reachY, 0) + radius;
  contact.ball = ball;
  contact.with = null;
  contact.time = time;
  contact.rank = time + 5 * INSTANT;
  if (bottom >= paddle.y) meet(contact, 'paddle', paddle.x, paddle.y, paddle.width, paddle.height);
  visitBricks(field.bricks, left, top, right, bottom, meetBrick, field);
  if (left <= 0) meet(contact, 'wall', -WALL_DEPTH, 0, WALL_DEPTH, height * 2);
  if (right >= width) meet(contact, 'wall', width, 0, WALL_DEPTH, height * 2);
  if (top <= 0) meet(contact, 'wall', 0, -WALL_DEPTH, width, WALL_DEPTH);
}

/** Moves a flying ball by one step, answering each contact in the order that it happens. */
export function fly<World extends Field, Context>(
  world: World,
  ball: Ball,
  respond: Responder<World, Context>,
  context: Context,
): void {
  const { contact } = world;
  ball.fromX = ball.x;
  ball.fromY = ball.y;
  ball.straightSteps++;
  for (let time = 1, contacts = 1; ; contacts++) {
    findContact(world, ball, time);
    ball.x += ball.vx * contact.time;
    ball.y += ball.vy * contact.time;
    time = Math.max(time - contact.time, 0);
    if (!contact.with || respond(world, contact, context)) break;
    if (contacts === MAX_CONTACTS) {
      // Pinned between the paddle and a wall, say: it slips straight out.
      ball.vx = 0;
      break;
    }
  }
  ball.x = snap(ball.x);
  ball.y = snap(ball.y);
}

/** Turns the ball back along one axis: by default, as a mirror would. */
export function reflect({ ball, sideways }: Contact, alongX = sideways): void {
  if (alongX) ball.vx = 0 - ball.vx;
  else ball.vy = -ball.vy;
  ball.straightSteps = 0;
}

/** Whether the ball has come down on top of the paddle. */
export const isCatch = (contact: Contact): boolean =>
  contact.with === 'paddle' && !contact.sideways;
