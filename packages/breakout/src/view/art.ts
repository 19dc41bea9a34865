import { isBreakable, UNBREAKABLE } from '@arcade/ball-physics/bricks';
import type { FieldArt } from '@arcade/ball-view/field-painter';
import { drawIcon } from '@arcade/ball-view/icon';
import type { Scene } from '@arcade/runtime/canvas/scene';
import { GUN_INSET } from '../rules/balls';
import type { BreakoutTypes } from '../rules/types';
import { ARMOR, EXPLOSIVE, pips } from './symbols';

/** A symbol smaller than this many device pixels cannot be made out. */
const MIN_SYMBOL_PIXELS = 5;
const GUN_SIZE = 6;
const GLUE_HEIGHT = 3;

/** The colour of a symbol on a tile. */
export const inkOn = ({ look, colors }: Scene<BreakoutTypes>): string =>
  look.glow ? colors.ink : colors.field;

export function createArt(scene: Scene<BreakoutTypes>): FieldArt {
  const { world, colors, tile, fill } = scene;
  const { paddle } = world;
  const floor = paddle.y + paddle.height + 8;

  return {
    backdrop({ y, height }) {
      if (y + height > floor) fill(0, floor, scene.width, scene.height, colors.grid);
    },

    brick(cell, x, y, width, height) {
      const hits = world.bricks.hits[cell];
      let color = colors.blocks[world.bricks.colors[cell]];
      let symbol = isBreakable(hits) && hits > 1 ? pips(hits) : '';
      if (hits === UNBREAKABLE) [color, symbol] = [colors.wall, ARMOR];
      else if (world.explosive[cell]) [color, symbol] = [colors.danger, EXPLOSIVE];
      // No theme's patterns here: colours play no part, and patterns would hide the symbols that do.
      tile(x, y, width, height, color, hits === UNBREAKABLE ? {} : { sprite: 'brick' });
      const size = Math.min(height, width * 0.56) * 0.92;
      if (symbol && size > MIN_SYMBOL_PIXELS * scene.pixel)
        drawIcon(scene, symbol, x + width / 2, y + height / 2, size, inkOn(scene));
    },

    paddle(x, width) {
      const { laser, sticky } = world.timers;
      if (laser)
        for (const gun of [x + GUN_INSET, x + width - GUN_INSET])
          fill(gun - GUN_SIZE / 2, paddle.y - GUN_SIZE, GUN_SIZE, GUN_SIZE * 1.5, colors.danger);
      if (sticky)
        tile(x + 10, paddle.y - GLUE_HEIGHT, width - 20, GLUE_HEIGHT * 2, colors.bonus, {
          round: true,
        });
      tile(x, paddle.y, width, paddle.height, colors.player, { round: true });
    },

    paddleLook: () => Math.sign(world.timers.laser) + 2 * Math.sign(world.timers.sticky),
  };
}
