import { isResting, type Ball } from '@arcade/ball-physics/ball';
import { between, drawBall } from '@arcade/ball-view/ball';
import { createFieldPainter } from '@arcade/ball-view/field-painter';
import { drawIcon } from '@arcade/ball-view/icon';
import type { Painter, Scene } from '@arcade/runtime/canvas/scene';
import { launchLean } from '../rules/aim';
import { DROP_HEIGHT, DROP_SPEED, DROP_WIDTH } from '../rules/power-ups';
import type { BreakoutTypes, Drop } from '../rules/types';
import { createArt, inkOn } from './art';
import { POWER_UP_SYMBOLS } from './symbols';

/** Dots and an arrowhead along the way that a resting ball will go. */
const AIM = 'M0-18v.1M0-28v.1M0-38v.1M-5-47l5-6 5 6';
const AIM_REACH = 58;
const SHOT_LENGTH = 14;
const DROP_SYMBOL_SIZE = 19;

export function createPainter(scene: Scene<BreakoutTypes>): Painter<BreakoutTypes> {
  const { world, context, colors, effects, labels, options, damage } = scene;
  const field = createFieldPainter(scene, createArt(scene));
  let lastPoints = 0;

  function drawAim(ball: Ball, fraction: number): void {
    const x = between(ball.fromX, ball.x, fraction);
    context.save();
    context.translate(x, ball.y);
    context.rotate(Math.asin(launchLean(world, ball, options)));
    drawIcon(scene, AIM, 0, 0, 24, colors.player);
    context.restore();
    damage(x - AIM_REACH, ball.y - AIM_REACH, 2 * AIM_REACH, AIM_REACH);
  }

  function drawDrop({ kind, x, y: to }: Drop, fraction: number): void {
    const y = between(to - DROP_SPEED, to, fraction);
    const box = [x - DROP_WIDTH / 2, y - DROP_HEIGHT / 2, DROP_WIDTH, DROP_HEIGHT] as const;
    // The one to dodge has corners, and the rest are pills.
    const isGood = kind !== 'narrow';
    scene.tile(...box, isGood ? colors.player : colors.danger, { round: isGood });
    drawIcon(scene, POWER_UP_SYMBOLS[kind], x, y - 1, DROP_SYMBOL_SIZE, inkOn(scene));
    damage(...box);
  }

  return {
    update: field.update,
    background: field.background,

    onEvent(event) {
      switch (event.type) {
        case 'level':
          return effects.popup(
            `${labels.level} ${event.level}`,
            world.width / 2,
            world.height * 0.7,
          );
        case 'powerUp':
          return effects.popup(labels[event.kind], event.x, event.y - DROP_HEIGHT);
        case 'explode':
          return effects.burst(event.x, event.y, colors.bonus);
        case 'hit':
          return field.damageBrick(event.x, event.y);
        case 'fire':
          return;
        case 'break':
          // Only a growing combo is news.
          if (event.points > Math.max(lastPoints, options.brickPoints))
            effects.popup(event.points, event.x, event.y);
          lastPoints = event.points;
      }
      field.onEvent(event);
    },

    foreground(fraction) {
      const { balls, drops, shots, timers } = world;
      const isGliding = field.foreground(fraction);
      for (const drop of drops) drawDrop(drop, fraction);
      for (const { x, y, fromY, radius } of shots) {
        const box = [x - radius, between(fromY, y, fraction), 2 * radius, SHOT_LENGTH] as const;
        scene.fill(...box, colors.danger);
        damage(...box);
      }
      for (const ball of balls) {
        if (isResting(ball)) drawAim(ball, fraction);
        if (timers.fireball) drawBall(scene, ball, fraction, colors.bonus, colors.food);
        else drawBall(scene, ball, fraction, colors.ball, colors.player);
      }
      return isGliding || drops.length + shots.length > 0;
    },
  };
}
