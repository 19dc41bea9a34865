import type { Ball } from '@arcade/ball-physics/ball';
import { between, drawBall } from '@arcade/ball-view/ball';
import { createFieldPainter } from '@arcade/ball-view/field-painter';
import { drawIcon } from '@arcade/ball-view/icon';
import type { Painter, Scene } from '@arcade/runtime/canvas/scene';
import { isLanding, landingX } from '../rules/flight';
import type { CatchBallTypes } from '../rules/types';
import { createArt, MARK_SIZE, markY } from './art';

/** A canopy and its cords, over a ball 24 across. */
const PARACHUTE = 'M-18-26a19 17 0 0 1 36 0zL-6-10M18-26 6-10M0-26v14';
/** A ball is drawn with a parachute when it falls at less than this share of the first wave's speed. */
const FLOATING = 0.9;

export function createPainter(scene: Scene<CatchBallTypes>): Painter<CatchBallTypes> {
  const { world, colors, effects, labels, options, view, damage } = scene;
  const marks: number[] = [];
  const field = createFieldPainter(scene, createArt(scene, marks));

  function damageMarks(): void {
    for (const x of marks)
      damage(x - MARK_SIZE / 2, markY(scene) - MARK_SIZE / 2, MARK_SIZE, MARK_SIZE);
  }

  function updateMarks(): void {
    const now = world.balls
      .filter((ball) => isLanding(world, ball))
      .map((ball) => landingX(world, ball));
    if (now.length === marks.length && now.every((x, i) => Math.abs(x - marks[i]) < 1)) return;
    damageMarks();
    marks.splice(0, marks.length, ...now);
    damageMarks();
  }

  function drawParachute(ball: Ball, fraction: number): void {
    const x = between(ball.fromX, ball.x, fraction);
    const y = between(ball.fromY, ball.y, fraction);
    const size = 2 * ball.radius;
    drawIcon(scene, PARACHUTE, x, y, size, colors.player);
    damage(x - size, y - 2 * size, 2 * size, 2 * size);
  }

  return {
    background: field.background,

    update() {
      if (view.scenery) updateMarks();
      return field.update();
    },

    onEvent(event) {
      if (event.type === 'wave')
        effects.popup(`${labels.wave} ${event.wave}`, world.width / 2, world.height / 2);
      else if (event.type !== 'parachute') field.onEvent(event);
      if (event.type === 'catch' && event.points)
        effects.popup(event.points, event.x, event.y - 2 * options.ballRadius);
    },

    foreground(fraction) {
      const isGliding = field.foreground(fraction);
      const color = view.scenery ? colors.food : colors.ball;
      for (const ball of world.balls) {
        if (ball.vy > 0 && ball.vy < options.ballSpeed * FLOATING) drawParachute(ball, fraction);
        drawBall(scene, ball, fraction, color, color);
      }
      return isGliding;
    },
  };
}
