import { APPLE, BONUS } from '../rules/board';
import { bonusLifetime } from '../rules/items';
import type { Pen } from './pen';

/** A portal covers the end of the body, which stops at the edge of its cell. As a part of a cell. */
const PORTAL_RADIUS = 0.64;

// Drawn on a cell that runs from -10 to 10.
const FRUIT = 'M0-5C5-9 10-5 9 2 8 7 4 10 0 8.5-4 10-8 7-9 2-10-5-5-9 0-5';
const STALK = 'M0-4.5Q0-8-1.5-9.5';
const LEAF = 'M.5-6.5Q1-11.5 7-10.5 6-5.5.5-6.5';
const SHINE = 'M-6.2 1Q-6.5-2.5-4-3.2';
const CRESCENT = 'M9 2C8 7 4 10 0 8.5-3 9.6-6 8.3-7.7 5.5 0 8 7 6 9.1-1';
const PEAR = 'M0-6C4.5-6 3.5-2 5.5 1 9 6 4 9 0 9S-9 6-5.5 1C-3.5-2-4.5-6 0-6';
const PEAR_SHINE = 'M-3.8 4.5Q-4 2.5-2.5.5';
const CAP = 'M-9.5 1C-9-12 9-12 9.5 1 5 3.5-5 3.5-9.5 1';
const STEM = 'M-3 2h6l1 6q-4 3-8 0';
const SPOTS = 'M-5-2h.1M0-5.5h.1M4.5-1.5h.1';
const SWIRL = 'M0 0a1.7 1.7 0 0 1 3.4 0A3.4 3.4 0 0 1-3.4 0 5.1 5.1 0 0 1 6.8 0';

/** Draws the apple, bonus fruit or poison in a cell. Each has a shape of its own. */
export function drawItem(pen: Pen, cell: number): void {
  const { scene, shape } = pen;
  const { context, world, colors, look } = scene;
  const content = world.grid[cell];
  const [x, y] = pen.centre(cell);
  const side = pen.itemSize;
  const box = [x - side / 2, y - side / 2, side, side] as const;
  const tint = (color: string): string => (look.shade ? color : colors.ink);
  const solid = (path: string, color: string): void => {
    if (look.outline) shape(path, colors.ink, 2);
    shape(path, color);
  };

  if (content === APPLE) {
    if (scene.sprite('food', ...box)) return;
    // Where one ink has to serve for everything, an apple needs its shape.
    if (!look.radius && !look.patterns) return scene.tile(...box, colors.food);
  }
  pen.at(x, y, side, 0, () => {
    if (content > BONUS) {
      solid(STEM, tint('#d9c3a0'));
      solid(CAP, colors.danger);
      return shape(SPOTS, look.shade ? '#fff' : colors.field, 3.2);
    }
    const isApple = content === APPLE;
    solid(isApple ? FRUIT : PEAR, isApple ? colors.food : colors.bonus);
    shape(STALK, tint('#8a5a33'), 1.5);
    shape(LEAF, tint('#4cb944'));
    if (look.shade) shape(isApple ? SHINE : PEAR_SHINE, '#fffa', 1.8);
    if (isApple) return look.shade && shape(CRESCENT, '#0002');
    // A ring runs down as the bonus fruit's time does.
    const left = world.bonusBeats / bonusLifetime(world);
    context.beginPath();
    context.arc(0, 0, 13, -Math.PI / 2, (left * 2 - 0.5) * Math.PI);
    context.strokeStyle = colors.bonus;
    context.stroke();
  });
}

export function drawPortal(pen: Pen, cell: number): void {
  const { colors } = pen.scene;
  pen.at(...pen.centre(cell), pen.itemSize, 0, () => {
    pen.dot(0, 0, PORTAL_RADIUS * 20, colors.blocks[1]);
    pen.dot(0, 0, 10, '#000b');
    pen.shape(SWIRL, '#fffc', 1.8);
  });
}
