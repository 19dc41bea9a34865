import type { Box } from '@arcade/runtime/canvas/scene';
import { SNAKE, WALL } from '../rules/board';
import type { Pen } from './pen';

/** A square of the chequer is at least this many logical units across. */
const MIN_SQUARE = 8;

/** Paints the chequer and the walls in a box, and returns the snake's segments there. */
export function drawGround({ scene, size }: Pen, area: Box): number[] {
  const { world, colors } = scene;

  function cover(side: number, visit: (column: number, row: number) => void): void {
    const right = Math.min(area.x + area.width, scene.width);
    const bottom = Math.min(area.y + area.height, scene.height);
    for (let row = Math.max(Math.floor(area.y / side), 0); row * side < bottom; row++)
      for (let column = Math.max(Math.floor(area.x / side), 0); column * side < right; column++)
        visit(column, row);
  }

  const square = Math.ceil(MIN_SQUARE / size) * size;
  cover(square, (column, row) => {
    if ((column + row) % 2) scene.fill(column * square, row * square, square, square, colors.grid);
  });

  const segments: number[] = [];
  cover(size, (column, row) => {
    const cell = row * world.columns + column;
    const content = world.grid[cell];
    if (content === SNAKE) segments.push(world.segments[cell]);
    else if (content === WALL) scene.tile(column * size, row * size, size, size, colors.wall);
  });
  return segments;
}
