import {
  carry,
  createBall,
  isFlying,
  isLost,
  isResting,
  sendUp,
  speedOf,
  type Ball,
} from '@arcade/ball-physics/ball';
import { isBreakable } from '@arcade/ball-physics/bricks';
import { snap } from '@arcade/ball-physics/lattice';
import { nudge } from '@arcade/ball-physics/nudge';
import { centerOf } from '@arcade/ball-physics/paddle';
import { fly, isCatch, reflect, type Contact } from '@arcade/ball-physics/sweep';
import { launchLean, paceOf, rebound, setSpeed } from './aim';
import { callLightning, strike } from './breaking';
import { maybeDrop } from './power-ups';
import type { BreakoutPlay, BreakoutWorld } from './types';

const NUDGE_SLOPE = 1.2;
const SHOT_SPEED = 12;
const SHOT_RADIUS = 2;
const RELOAD_STEPS = 20;
/** How far in from each end of the paddle its two guns are. */
export const GUN_INSET = 8;

function catchBall(world: BreakoutWorld, ball: Ball, play: BreakoutPlay): boolean {
  const offset = snap(ball.x - centerOf(world.paddle));
  world.rally++;
  world.combo = world.straySteps = 0;
  play.emit({ type: 'catch', x: ball.x, y: ball.y, points: 0 });
  callLightning(world, play);
  if (!world.timers.sticky) {
    rebound(world, ball, offset, play.options);
    return false;
  }
  ball.vx = ball.vy = 0;
  ball.offset = offset;
  return true;
}

/** Strikes each breakable brick of a contact. Returns how many there were. */
function strikeAll(
  world: BreakoutWorld,
  { cells, count }: Contact,
  outright: boolean,
  play: BreakoutPlay,
): number {
  let struck = 0;
  for (let i = 0; i < count; i++) {
    if (!isBreakable(world.bricks.hits[cells[i]])) continue;
    strike(world, cells[i], outright, play);
    world.idleSteps = world.straySteps = world.dryCatches = 0;
    struck++;
  }
  return struck;
}

function respond(world: BreakoutWorld, contact: Contact, play: BreakoutPlay): boolean {
  const { ball } = contact;
  if (isCatch(contact)) {
    reflect(contact);
    return catchBall(world, ball, play);
  }
  const burning = world.timers.fireball > 0;
  const { left } = world.bricks;
  const struck = contact.with === 'brick' ? strikeAll(world, contact, burning, play) : 0;
  if (world.bricks.left < left) {
    world.bestCombo = Math.max(world.bestCombo, ++world.combo);
    maybeDrop(world, ball, play);
  }
  if (burning && struck && struck === contact.count) return false;
  reflect(contact);
  if (!struck) {
    const speed = speedOf(ball);
    if (nudge(world, contact, NUDGE_SLOPE, play)) setSpeed(ball, speed);
    play.emit({ type: 'bounce', x: ball.x, y: ball.y });
  }
  return false;
}

/** Moves every ball, and takes away those that reach the floor. */
export function moveBalls(world: BreakoutWorld, play: BreakoutPlay): void {
  const { balls } = world;
  for (let i = 0; i < balls.length; i++) {
    const ball = balls[i];
    if (isFlying(ball)) fly(world, ball, respond, play);
    if (isResting(ball)) carry(world, ball);
    if (!isLost(world, ball)) continue;
    balls.splice(i--, 1);
    if (!balls.length) play.emit({ type: 'miss', x: ball.x, y: world.height });
  }
}

export function launch(world: BreakoutWorld, play: BreakoutPlay): void {
  for (const ball of world.balls.filter(isResting)) {
    sendUp(ball, paceOf(world, play.options), launchLean(world, ball, play.options));
    play.emit({ type: 'launch', x: ball.x, y: ball.y });
  }
}

/** Fires both guns, if the paddle has them and they are loaded. */
export function fire(world: BreakoutWorld, play: BreakoutPlay): void {
  if (!world.timers.laser || world.reloadSteps) return;
  const { paddle } = world;
  world.reloadSteps = RELOAD_STEPS;
  for (const x of [paddle.x + GUN_INSET, paddle.x + paddle.width - GUN_INSET])
    world.shots.push(createBall(x, paddle.y - SHOT_RADIUS, SHOT_RADIUS, 0, -SHOT_SPEED));
  play.emit({ type: 'fire', x: centerOf(paddle), y: paddle.y });
}

function spendShot(world: BreakoutWorld, contact: Contact, play: BreakoutPlay): boolean {
  if (contact.with === 'brick') strikeAll(world, contact, false, play);
  contact.ball.vy = 0;
  return true;
}

export function moveShots(world: BreakoutWorld, play: BreakoutPlay): void {
  const { shots } = world;
  if (world.reloadSteps) world.reloadSteps--;
  for (let i = 0; i < shots.length; i++) {
    fly(world, shots[i], spendShot, play);
    if (isResting(shots[i])) shots.splice(i--, 1);
  }
}
