import type { Field } from './field';
import { clamp, snap } from './lattice';
import { centerOf } from './paddle';

/** A ball, by its centre. It collides as the square around it, so every bounce is off a flat side. */
export interface Ball {
  x: number;
  y: number;
  /** Units a step. Both are 0 while it rests on the paddle; in flight, `vy` never is. */
  vx: number;
  vy: number;
  radius: number;
  /** Where it was a step ago. */
  fromX: number;
  fromY: number;
  /** Steps since it last changed direction, or came to rest. */
  straightSteps: number;
  /** While it rests: how far right of the paddle's centre. */
  offset: number;
}

export function createBall(x: number, y: number, radius: number, vx = 0, vy = 0): Ball {
  return { x, y, vx, vy, radius, fromX: x, fromY: y, straightSteps: 0, offset: 0 };
}

export const isResting = (ball: Ball): boolean => ball.vy === 0;
export const isFlying = (ball: Ball): boolean => ball.vy !== 0;
export const speedOf = ({ vx, vy }: Ball): number => Math.sqrt(vx * vx + vy * vy);

/** Whether it has passed the paddle and reached the floor. */
export const isLost = (field: Field, ball: Ball): boolean => ball.y + ball.radius >= field.height;

export function setVelocity(ball: Ball, vx: number, vy: number): void {
  ball.vx = snap(vx);
  ball.vy = snap(vy);
}

/** Sends a ball upward. `lean` is the sideways share of its speed, between -1 and 1. */
export function sendUp(ball: Ball, speed: number, lean: number): void {
  setVelocity(ball, speed * lean, -speed * Math.sqrt(1 - lean * lean));
  ball.straightSteps = 0;
}

/** Keeps a resting ball at its place on the paddle. */
export function carry({ paddle, width }: Field, ball: Ball): void {
  const reach = Math.max(paddle.width / 2 - ball.radius, 0);
  const x = centerOf(paddle) + clamp(ball.offset, -reach, reach);
  // A ball can be wider than the paddle.
  ball.x = clamp(x, ball.radius, width - ball.radius);
  ball.fromX = ball.x - paddle.x + paddle.fromX;
  ball.fromY = ball.y = paddle.y - ball.radius;
}

/** Puts a new ball on the middle of the paddle. */
export function serve(field: Field, radius: number): void {
  const ball = createBall(0, 0, radius);
  carry(field, ball);
  field.balls.push(ball);
}
