import type { FieldArt } from '@arcade/ball-view/field-painter';
import { drawIcon } from '@arcade/ball-view/icon';
import type { Scene } from '@arcade/runtime/canvas/scene';
import type { CatchBallTypes } from '../rules/types';

/** A star, a ring and a diamond, in a box of 24 by 24 around the origin. */
const EMBLEMS = [
  'M0-10 3-4l7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z',
  'M0-8a8 8 0 1 0 .1 0',
  'M0-10 9 0 0 9-9 0z',
];
const MARK = 'M-8 4 0-4 8 4';
export const MARK_SIZE = 20;
const BASKET_DEPTH = 18;
const BASKET_SLOPE = 14;
const BASKET_MESH = 14;
/** The sunset's stripes, from the bottom up: each one's height above the floor, and its thickness. */
const STRIPES = [
  [62, 62],
  [88, 18],
  [109, 11],
  [128, 6],
  [146, 3],
];

export const markY = ({ height }: Scene<CatchBallTypes>): number => height - MARK_SIZE / 2 - 2;

/** `marks` holds the places where falling balls will land. */
export function createArt(scene: Scene<CatchBallTypes>, marks: readonly number[]): FieldArt {
  const { world, context, colors, look, tile } = scene;
  const { paddle } = world;
  const { scenery } = scene.view;
  let net: Path2D | undefined;

  function weaveNet(width: number): Path2D {
    const strands = Math.round(width / BASKET_MESH);
    const inner = width - 2 * BASKET_SLOPE;
    let path = `M4 0L${BASKET_SLOPE} ${BASKET_DEPTH}h${inner}L${width - 4} 0M9 9H${width - 9}`;
    for (let i = 1; i < strands; i++)
      path += `M${4 + ((width - 8) * i) / strands} 0L${BASKET_SLOPE + (inner * i) / strands} ${BASKET_DEPTH}`;
    return new Path2D(path);
  }

  return {
    backdrop({ y, height }) {
      if (!scenery) return;
      for (const [above, thickness] of STRIPES) {
        const top = scene.height - above;
        if (y < top + thickness && y + height > top)
          scene.fill(0, top, scene.width, thickness, colors.grid);
      }
      if (y + height > scene.height - MARK_SIZE)
        for (const x of marks) drawIcon(scene, MARK, x, markY(scene), MARK_SIZE, colors.ink);
    },

    brick(cell, x, y, size) {
      const color = world.bricks.colors[cell];
      if (scene.sprite('brick', x, y, size, size)) return;
      tile(x, y, size, size, colors.blocks[color]);
      if (!scenery) return;
      const ink = look.glow ? colors.blocks[color] : colors.field;
      drawIcon(scene, EMBLEMS[color % 3], x + size / 2, y + size * 0.46, size * 0.52, ink);
    },

    paddle(x, width) {
      if (scenery) {
        const y = paddle.y + paddle.height - 1;
        context.translate(x, y);
        context.strokeStyle = colors.player;
        context.lineWidth = 2;
        context.stroke((net ??= weaveNet(width)));
        context.translate(-x, -y);
      }
      tile(x, paddle.y, width, paddle.height, colors.player, { round: true });
    },
  };
}
