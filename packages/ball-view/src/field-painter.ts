import { isFlying } from '@arcade/ball-physics/ball';
import { brickX, brickY, visitBricks } from '@arcade/ball-physics/bricks';
import type { FieldEvent } from '@arcade/ball-physics/field';
import type { Box } from '@arcade/runtime/canvas/scene';
import { between, onPixel } from './ball';
import { drawIcon } from './icon';
import type { FieldScene } from './types';

/** How far above and below the paddle a game may decorate it. */
const PADDLE_ABOVE = 8;
const PADDLE_BELOW = 20;
const BOLT = 'M3-11-6 2h6l-3 9 9-13h-6z';
const BOLT_SIZE = 44;
const BOLT_FRAMES = 20;
/** Particles cost a damaged box each frame, so one paint starts only this many bursts. */
const MAX_BURSTS = 2;

/** What each ball game draws in its own way. */
export interface FieldArt {
  /** Paints what lies behind the bricks. */
  backdrop?(area: Box): void;
  brick(cell: number, x: number, y: number, width: number, height: number): void;
  /** Draws the paddle with its left end at `x`. */
  paddle(x: number, width: number): void;
  /** A number that changes whenever the paddle's look does. */
  paddleLook?(): number;
}

/** The part of a painter that both ball games share. */
export interface FieldPainter {
  onEvent(event: FieldEvent): void;
  /** Has the brick with this centre painted afresh. */
  damageBrick(x: number, y: number): void;
  update(): boolean;
  background(area: Box): void;
  /** Draws all that moves but the balls. Returns whether anything glides. */
  foreground(fraction: number): boolean;
}

/** Paints bricks and paddle. A paddle at rest joins the background, where it costs a frame nothing. */
export function createFieldPainter(scene: FieldScene, art: FieldArt): FieldPainter {
  const { world, colors, effects, damage } = scene;
  const { paddle } = world;
  let { bricks } = world;
  let parked: { x: number; width: number; look?: number } | undefined;
  let bursts = 0;
  let bolt = { x: 0, y: 0, frames: 0 };

  const damagePaddle = (x: number, width: number): void =>
    damage(x, paddle.y - PADDLE_ABOVE, width, paddle.height + PADDLE_ABOVE + PADDLE_BELOW);
  const damageBrick = (x: number, y: number): void =>
    damage(x - bricks.pitchX / 2, y - bricks.pitchY / 2, bricks.pitchX, bricks.pitchY);

  function drawPaddle(x: number, width: number): void {
    art.paddle(onPixel(scene, x), onPixel(scene, width));
    // The host's image goes over the paddle, whose ends must show whatever the image's shape.
    scene.sprite('paddle', x, paddle.y - PADDLE_ABOVE, width, paddle.height + 2 * PADDLE_ABOVE);
  }

  function drawBrick(cell: number): void {
    const { pitchX, pitchY, gap } = bricks;
    art.brick(cell, brickX(bricks, cell), brickY(bricks, cell), pitchX - gap, pitchY - gap);
  }

  return {
    damageBrick,

    onEvent(event) {
      const { x, y } = event;
      if (event.type === 'break') {
        damageBrick(x, y);
        if (bursts++ < MAX_BURSTS) effects.burst(x, y, colors.blocks[event.color]);
      } else if (event.type === 'lightning' && !scene.reducedMotion) {
        bolt = { x, y, frames: BOLT_FRAMES };
      } else if (event.type === 'miss') {
        effects.burst(x, y - PADDLE_ABOVE, colors.danger);
        effects.shake();
      }
    },

    update() {
      bursts = 0;
      const isNewLevel = bricks !== world.bricks;
      if (isNewLevel) damage(0, 0, scene.width, scene.height);
      bricks = world.bricks;
      const { x, width } = paddle;
      const look = art.paddleLook?.();
      if (parked?.x === x && parked.width === width && parked.look === look) return isNewLevel;
      if (parked) damagePaddle(parked.x, parked.width);
      parked = paddle.vx ? undefined : { x, width, look };
      if (parked) damagePaddle(x, width);
      return true;
    },

    background(area) {
      const { x, y, width, height } = area;
      art.backdrop?.(area);
      visitBricks(bricks, x, y, x + width, y + height, drawBrick, null);
      if (parked && y + height > paddle.y - PADDLE_ABOVE) drawPaddle(parked.x, parked.width);
    },

    foreground(fraction) {
      if (!parked) {
        const x = between(paddle.fromX, paddle.x, fraction);
        drawPaddle(x, paddle.width);
        damagePaddle(x, paddle.width);
      }
      const hasBolt = bolt.frames-- > 0;
      if (hasBolt) {
        drawIcon(scene, BOLT, bolt.x, bolt.y, BOLT_SIZE, colors.bonus);
        damage(bolt.x - BOLT_SIZE / 2, bolt.y - BOLT_SIZE * 0.6, BOLT_SIZE, BOLT_SIZE * 1.2);
      }
      return hasBolt || !parked || world.balls.some(isFlying);
    },
  };
}
