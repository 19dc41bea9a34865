import { createBall, isFlying, sendUp, type Ball } from '@arcade/ball-physics/ball';
import { clamp, snap } from '@arcade/ball-physics/lattice';
import { placePaddle } from '@arcade/ball-physics/paddle';
import { paceOf, setSpeed } from './aim';
import type { BreakoutOptions, BreakoutPlay, BreakoutWorld, PowerUp } from './types';

export const DROP_WIDTH = 34;
export const DROP_HEIGHT = 22;
/** Units a step. */
export const DROP_SPEED = 2.5;
const MAX_DROPS = 3;
const MAX_BALLS = 6;
const MAX_LIVES = 9;
/** A caught power-up is worth this many bricks. */
const DROP_WORTH = 5;
const WIDE_FACTOR = 1.5;
const NARROW_FACTOR = 0.65;
/** Units a step by which the paddle grows or shrinks. */
const RESIZE_SPEED = 4;
const SPLIT_LEANS = [-0.5, 0.5];

/** How often each one falls, against the others. */
const WEIGHTS: Record<PowerUp, number> = {
  wide: 4,
  multiBall: 5,
  sticky: 2,
  laser: 3,
  fireball: 3,
  slow: 2,
  extraLife: 1,
  narrow: 3,
};

/** How long the passing ones last, in steps of flight. */
const DURATIONS = { wide: 900, narrow: 480, sticky: 720, laser: 480, fireball: 360, slow: 600 };

/** May let a power-up fall from where a ball has broken a brick. */
export function maybeDrop(world: BreakoutWorld, ball: Ball, play: BreakoutPlay): void {
  const { powerUps, dropChance } = play.options;
  if (!powerUps.length || world.drops.length >= MAX_DROPS || play.random() >= dropChance) return;
  // Two at one height would hide each other, or force a choice.
  if (world.drops.some((drop) => Math.abs(drop.y - ball.y) < DROP_HEIGHT)) return;
  const lots = powerUps.flatMap((kind) => Array<PowerUp>(WEIGHTS[kind]).fill(kind));
  world.drops.push({
    kind: lots[Math.floor(play.random() * lots.length)],
    x: clamp(ball.x, DROP_WIDTH / 2, world.width - DROP_WIDTH / 2),
    y: snap(ball.y),
  });
}

function split(world: BreakoutWorld, options: BreakoutOptions): void {
  const { balls, paddle } = world;
  const { x, y, radius } = balls.reduce((a, b) => (b.y < a.y ? b : a));
  for (const lean of SPLIT_LEANS) {
    if (balls.length >= MAX_BALLS) return;
    const ball = createBall(x, Math.min(y, paddle.y - radius), radius);
    sendUp(ball, paceOf(world, options), lean);
    balls.push(ball);
  }
}

function grant(world: BreakoutWorld, kind: PowerUp, options: BreakoutOptions): void {
  if (kind === 'multiBall') split(world, options);
  else if (kind === 'extraLife') world.lives = Math.min(world.lives + 1, MAX_LIVES);
  else if (kind === 'wide' || kind === 'narrow') {
    world.timers.size = DURATIONS[kind];
    const factor = kind === 'wide' ? WIDE_FACTOR : NARROW_FACTOR;
    world.sizedWidth = Math.round(options.paddleWidth * factor);
  } else world.timers[kind] = DURATIONS[kind];
  if (kind === 'slow')
    for (const ball of world.balls.filter(isFlying)) setSpeed(ball, paceOf(world, options));
}

/** Lets power-ups fall, and grants those that the paddle catches. */
export function moveDrops(world: BreakoutWorld, play: BreakoutPlay): void {
  const { drops, paddle } = world;
  for (let i = 0; i < drops.length; i++) {
    const drop = drops[i];
    drop.y += DROP_SPEED;
    const caught =
      Math.abs(drop.x - paddle.x - paddle.width / 2) < (paddle.width + DROP_WIDTH) / 2 &&
      Math.abs(drop.y - paddle.y - paddle.height / 2) < (paddle.height + DROP_HEIGHT) / 2;
    if (caught) {
      grant(world, drop.kind, play.options);
      if (drop.kind !== 'narrow') {
        world.score += DROP_WORTH * play.options.brickPoints;
        world.powerUpsCaught++;
      }
      play.emit({ type: 'powerUp', ...drop });
    }
    if (caught || drop.y > world.height + DROP_HEIGHT / 2) drops.splice(i--, 1);
  }
}

export const noTimers = (): BreakoutWorld['timers'] => ({
  size: 0,
  sticky: 0,
  laser: 0,
  fireball: 0,
  slow: 0,
});

export function runTimers({ timers }: BreakoutWorld): void {
  if (timers.size) timers.size--;
  if (timers.sticky) timers.sticky--;
  if (timers.laser) timers.laser--;
  if (timers.fireball) timers.fireball--;
  if (timers.slow) timers.slow--;
}

/** How much wider the paddle should be than it is. */
export function widthOwed(world: BreakoutWorld, options: BreakoutOptions): number {
  return (world.timers.size ? world.sizedWidth : options.paddleWidth) - world.paddle.width;
}

export function resizePaddle(world: BreakoutWorld, options: BreakoutOptions): void {
  const change = clamp(widthOwed(world, options), -RESIZE_SPEED, RESIZE_SPEED);
  if (!change) return;
  const width = world.paddle.width + change;
  placePaddle(world, clamp(world.paddle.x - change / 2, 0, world.width - width), width);
}
