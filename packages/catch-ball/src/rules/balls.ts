import { carry, isLost, isResting, setVelocity, type Ball } from '@arcade/ball-physics/ball';
import { brickCenter, lowestBrick, removeBrick } from '@arcade/ball-physics/bricks';
import { nudge } from '@arcade/ball-physics/nudge';
import { fly, isCatch, reflect, type Contact } from '@arcade/ball-physics/sweep';
import { isLanding, openParachute, paceOf, rebound, SERVE_SLOPE } from './flight';
import type { CatchBallOptions, CatchBallPlay, CatchBallWorld } from './types';

/** A ball rests on the paddle for this long at the most. */
export const SERVE_STEPS = 75;
const NUDGE_SLOPE = 0.5;
/** With this many obstacles left or fewer, lightning follows a flight that hits nothing. */
const LAST_OBSTACLES = 3;

export const multiplierOf = ({ streak }: CatchBallWorld, options: CatchBallOptions): number =>
  Math.min(streak + 1, options.maxMultiplier);

function pop(world: CatchBallWorld, cell: number, play: CatchBallPlay): void {
  const { bricks } = world;
  const points = play.options.obstaclePoints * multiplierOf(world, play.options);
  removeBrick(bricks, cell);
  world.score += points;
  world.obstaclesHit++;
  play.emit({ type: 'break', ...brickCenter(bricks, cell), points, color: bricks.colors[cell] });
}

function catchBall(world: CatchBallWorld, ball: Ball, play: CatchBallPlay): void {
  const { options } = play;
  const { bricks } = world;
  const points = options.catchPoints * multiplierOf(world, options);
  rebound(world, ball, world.paddle.vx, options);
  world.score += points;
  world.catches++;
  world.bestStreak = Math.max(world.bestStreak, ++world.streak);
  play.emit({ type: 'catch', x: ball.x, y: ball.y, points });
  if (options.lightning && !world.hasHit && bricks.left && bricks.left <= LAST_OBSTACLES) {
    const cell = lowestBrick(bricks);
    play.emit({ type: 'lightning', ...brickCenter(bricks, cell) });
    pop(world, cell, play);
  }
  world.hasHit = false;
}

function respond(world: CatchBallWorld, contact: Contact, play: CatchBallPlay): void {
  const { ball } = contact;
  if (contact.with === 'brick') {
    for (let i = 0; i < contact.count; i++) pop(world, contact.cells[i], play);
    world.hasHit = true;
    world.idleSteps = 0;
    reflect(contact, play.options.bounce === 'random' ? play.random() < 0.5 : contact.sideways);
    return;
  }
  reflect(contact);
  if (isCatch(contact)) return catchBall(world, ball, play);
  nudge(world, contact, NUDGE_SLOPE, play);
  play.emit({ type: 'bounce', x: ball.x, y: ball.y });
}

/** Throws a resting ball up, towards the roomier side. */
export function launch(world: CatchBallWorld, ball: Ball, play: CatchBallPlay): void {
  const pace = paceOf(world, play.options);
  setVelocity(ball, pace * (ball.x > world.width / 2 ? -SERVE_SLOPE : SERVE_SLOPE), -pace);
  ball.straightSteps = 0;
  play.emit({ type: 'launch', x: ball.x, y: ball.y });
}

/** Moves every ball. One that reaches the floor costs a life and the streak. */
export function moveBalls(world: CatchBallWorld, play: CatchBallPlay): void {
  const { balls } = world;
  for (let i = 0; i < balls.length && world.lives; i++) {
    const ball = balls[i];
    if (isResting(ball)) {
      carry(world, ball);
      if (++ball.straightSteps >= SERVE_STEPS) launch(world, ball, play);
      continue;
    }
    const wasLanding = isLanding(world, ball);
    fly(world, ball, respond, play);
    if (play.options.parachutes && !wasLanding && isLanding(world, ball))
      openParachute(world, ball, play);
    if (!isLost(world, ball)) continue;
    balls.splice(i--, 1);
    world.lives--;
    world.streak = 0;
    play.emit({ type: 'miss', x: ball.x, y: world.height });
  }
}
