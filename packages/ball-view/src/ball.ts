import { speedOf, type Ball } from '@arcade/ball-physics/ball';
import type { FieldScene } from './types';

const TRAIL_STEPS = 7;
const TRAIL_ALPHA = 0.3;
/** The trail's width at the ball, as a share of the ball's. */
const TRAIL_WIDTH = 0.85;
const STYLE = { round: true, sprite: 'ball' } as const;

export const between = (from: number, to: number, fraction: number): number =>
  from + (to - from) * Math.min(Math.max(fraction, 0), 1);

/** On whole device pixels a moving tile keeps one size, and so one cached image. */
export const onPixel = ({ pixel }: FieldScene, value: number): number =>
  Math.round(value / pixel) * pixel;

/** Draws a ball and a comet's tail that reaches back no further than its last bounce. */
export function drawBall(
  scene: FieldScene,
  ball: Ball,
  fraction: number,
  color: string,
  trailColor: string,
): void {
  const { context } = scene;
  const { vx, vy, radius } = ball;
  const x = between(ball.fromX, ball.x, fraction);
  const y = between(ball.fromY, ball.y, fraction);
  const hasTrail = vy && scene.view.trail && !scene.reducedMotion;
  const steps = hasTrail ? Math.min(ball.straightSteps, TRAIL_STEPS) : 0;
  const backX = -vx * steps;
  const backY = -vy * steps;
  if (steps) {
    const spread = (radius * TRAIL_WIDTH) / speedOf(ball);
    context.globalAlpha = TRAIL_ALPHA;
    context.fillStyle = trailColor;
    context.beginPath();
    context.moveTo(x - vy * spread, y + vx * spread);
    context.lineTo(x + vy * spread, y - vx * spread);
    context.lineTo(x + backX, y + backY);
    context.fill();
    context.globalAlpha = 1;
  }
  const size = onPixel(scene, 2 * radius);
  scene.tile(onPixel(scene, x - radius), onPixel(scene, y - radius), size, size, color, STYLE);
  const left = Math.min(backX, -radius);
  const top = Math.min(backY, -radius);
  scene.damage(x + left, y + top, Math.max(backX, radius) - left, Math.max(backY, radius) - top);
}
