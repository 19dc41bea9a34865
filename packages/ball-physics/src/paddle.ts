import type { Play } from '@arcade/engine/rules';
import type { Ball } from './ball';
import type { Field, FieldTypes } from './field';
import { clamp } from './lattice';

/** How the paddle is shaped and moves. Lengths are in logical units. */
export interface PaddleOptions {
  /** From 30 to 200 units. Default: 88 in Breakout, 104 in CatchBall. */
  paddleWidth: number;
  /** The top speed under a held key, from 2 to 30 units a tick. Default: 9. */
  paddleSpeed: number;
  /** Makes a key move the paddle in jumps of this length, from 2 to 36 units. Default: none; it glides. */
  paddleStep: number | null;
  /** Whether keys can push the paddle past one wall, to reappear at the other. Default: false. */
  paddleWrap: boolean;
}

/** The paddle, by its top left corner, and what the player wants of it. */
export interface Paddle {
  x: number;
  y: number;
  width: number;
  height: number;
  /** How far it slid in the last step. */
  vx: number;
  /** Where to draw it from. A first move starts at its end, so that a key shows at once. */
  fromX: number;
  /** The key that is down: -1, 0 or 1. */
  direction: number;
  heldSteps: number;
  /** Presses that have yet to move it: negative for left. */
  presses: number;
  /** Where the pointer wants its centre, or null if a key was used last. */
  target: number | null;
}

/** Nothing moves the paddle further than this in a step. */
export const MAX_PADDLE_SPEED = 36;
/** A glide starts gently, so that a short tap makes a fine adjustment. */
const FIRST_GLIDE_SPEED = 3;
const GLIDE_ACCELERATION = 2;
const REPEAT_DELAY_STEPS = 10;
const REPEAT_STEPS = 2;

export function createPaddle(center: number, y: number, width: number, height: number): Paddle {
  const x = center - width / 2;
  return {
    x,
    y,
    width,
    height,
    vx: 0,
    fromX: x,
    direction: 0,
    heldSteps: 0,
    presses: 0,
    target: null,
  };
}

export const centerOf = (paddle: Paddle): number => paddle.x + paddle.width / 2;

/** The most steps that a held key takes to move the paddle this far. */
export function stepsByKey(distance: number, { paddleStep, paddleSpeed }: PaddleOptions): number {
  return paddleStep
    ? REPEAT_DELAY_STEPS + (distance / paddleStep) * REPEAT_STEPS
    : distance / paddleSpeed + paddleSpeed / GLIDE_ACCELERATION / 2;
}

export function pressDirection({ paddle }: Field, action: 'left' | 'right'): void {
  paddle.direction = action === 'left' ? -1 : 1;
  paddle.presses += paddle.direction;
  paddle.heldSteps = 0;
  paddle.target = null;
}

/** The last key pressed wins; when it lifts, the one still held takes over. */
export function releaseDirection(
  { paddle }: Field,
  action: FieldTypes['action'],
  play: Pick<Play<FieldTypes>, 'held'>,
): void {
  if (action !== 'launch' && paddle.direction)
    paddle.direction = Number(play.held('right')) - Number(play.held('left'));
}

export function followPointer({ paddle }: Field, play: Pick<Play<FieldTypes>, 'pointer'>): void {
  if (!play.pointer) return;
  paddle.target = play.pointer.x;
  paddle.direction = paddle.presses = 0;
}

function takeKeyMove(paddle: Paddle, { paddleStep, paddleSpeed }: PaddleOptions): number {
  const { direction, presses } = paddle;
  const held = direction ? paddle.heldSteps++ : 0;
  if (!paddleStep) {
    paddle.presses = 0;
    const speed = Math.min(FIRST_GLIDE_SPEED + held * GLIDE_ACCELERATION, paddleSpeed);
    return (direction || Math.sign(presses)) * speed;
  }
  const most = Math.floor(MAX_PADDLE_SPEED / paddleStep);
  const jumps = clamp(presses, -most, most);
  paddle.presses -= jumps;
  const repeats = held >= REPEAT_DELAY_STEPS && held % REPEAT_STEPS === 0;
  return (jumps || (repeats ? direction : 0)) * paddleStep;
}

const isBeside = (ball: Ball, paddle: Paddle): boolean =>
  ball.y + ball.radius > paddle.y && ball.y - ball.radius < paddle.y + paddle.height;

/** Puts the paddle at a place that it cannot slide to, unless a ball is there. */
export function placePaddle({ paddle, balls }: Field, x: number, width: number): void {
  for (const ball of balls)
    if (isBeside(ball, paddle) && ball.x + ball.radius > x && ball.x - ball.radius < x + width)
      return;
  paddle.fromX += x - paddle.x;
  paddle.x = x;
  paddle.width = width;
}

/** Moves the paddle by one step. It stops against a ball that is falling past it. */
export function movePaddle(field: Field, options: PaddleOptions): void {
  const { paddle } = field;
  const { x, width, target } = paddle;
  let min = 0;
  let max = field.width - width;
  const wanted =
    target === null
      ? x + takeKeyMove(paddle, options)
      : x + clamp(target - centerOf(paddle), -MAX_PADDLE_SPEED, MAX_PADDLE_SPEED);
  paddle.fromX = x;
  if (options.paddleWrap && target === null && (wanted < min || wanted > max)) {
    placePaddle(field, wanted < min ? max : min, width);
    paddle.vx = 0;
    return;
  }
  for (const ball of field.balls) {
    if (!isBeside(ball, paddle)) continue;
    if (ball.x < x) min = Math.max(min, ball.x + ball.radius);
    else max = Math.min(max, ball.x - ball.radius - width);
  }
  paddle.x = clamp(wanted, min, max);
  if (!paddle.vx) paddle.fromX = paddle.x;
  paddle.vx = paddle.x - x;
}

/** Whether the paddle stays put until the next input. */
export function isPaddleStill({ paddle, width }: Field, options: PaddleOptions): boolean {
  const { x, target, direction } = paddle;
  if (paddle.vx || paddle.presses || (direction && options.paddleWrap)) return false;
  const wanted = target === null ? x + direction : target - paddle.width / 2;
  return clamp(wanted, 0, width - paddle.width) === x;
}
