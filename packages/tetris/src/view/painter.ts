import type { Box, Painter, Scene } from '@arcade/runtime/canvas/scene';
import { cellAt, dropDistance, formOf, HIDDEN_ROWS, JUNK, type Piece } from '../rules/field';
import type { Shape } from '../rules/shapes';
import type { TetrisTypes } from '../rules/types';
import { celebrate } from './celebrate';
import { CAPTION, layoutOf, STRIP } from './layout';

const PREVIEW_CELL = 13;
const PREVIEW_MARGIN = 10;
/** The height that each preview gets, where the field is tall enough. */
const PREVIEW_SLOT = 46;
const SPENT_HOLD_ALPHA = 0.35;
const GHOST_ALPHA = 0.16;
const WALL_WIDTH = 1.5;

export function createPainter(scene: Scene<TetrisTypes>): Painter<TetrisTypes> {
  const { context, world, view, colors, fill, damage } = scene;
  const layout = layoutOf(scene);
  const { cell, left, top, right, bottom, width, height } = layout;
  const { columns, rows } = world;
  const tallest = Math.max(...world.shapes.map(({ forms: [form] }) => form.bottom - form.top + 1));
  const slot = Math.min(
    Math.max(PREVIEW_SLOT, tallest * PREVIEW_CELL + PREVIEW_MARGIN),
    (height - CAPTION) / (view.previews || 1),
  );
  /** What the canvas shows. */
  const stack = world.cells.slice();
  let dealt = world.piece;
  let pieces = world.pieces;
  let pose = '';

  const colorOf = (index: number): string => colors.blocks[index % 7];

  /** `index` is a shape's place in the set, or that of junk. */
  function block(x: number, y: number, size: number, index: number): void {
    if (index === JUNK - 1) scene.tile(x, y, size, size, colors.wall);
    else scene.tile(x, y, size, size, colorOf(index), { pattern: index % 7, sprite: 'block' });
  }

  function preview({ forms: [form], index }: Shape, stripX: number, place: number): void {
    const size = Math.min(
      PREVIEW_CELL,
      (STRIP - PREVIEW_MARGIN) / (form.right - form.left + 1),
      (slot * 0.85) / (form.bottom - form.top + 1),
    );
    const x = stripX + (STRIP - (form.left + form.right + 1) * size) / 2;
    const y = CAPTION + place * slot + (slot - (form.top + form.bottom + 1) * size) / 2;
    for (const at of form.cells) block(x + at.x * size, y + at.y * size, size, index);
  }

  function paintFrame(area: Box): void {
    fill(0, 0, left, height, colors.grid);
    fill(right, 0, width, height, colors.grid);
    fill(0, 0, width, top, colors.grid);
    fill(0, bottom, width, height, colors.grid);
    for (const x of [left - WALL_WIDTH, right]) fill(x, top, WALL_WIDTH, bottom - top, colors.wall);
    fill(left - WALL_WIDTH, bottom, right - left + 2 * WALL_WIDTH, WALL_WIDTH, colors.wall);
    if (area.x + area.width > right + WALL_WIDTH)
      world.next.slice(0, view.previews).forEach((shape, place) => preview(shape, right, place));
    if (world.held && area.x < left - WALL_WIDTH) {
      context.globalAlpha = world.canHold ? 1 : SPENT_HOLD_ALPHA;
      preview(world.held, 0, 0);
      context.globalAlpha = 1;
    }
  }

  /** Damages the rows of the stack from the first that changed to the last. */
  function damageStack(): void {
    const differs = (value: number, index: number): boolean => value !== stack[index];
    const rowOf = (index: number): number => Math.floor(index / columns) - HIDDEN_ROWS;
    const from = rowOf(world.cells.findIndex(differs));
    const to = rowOf(world.cells.findLastIndex(differs));
    damage(left, top + from * cell, right - left, (to - from + 1) * cell);
    stack.set(world.cells);
  }

  /** Calls `draw` with the corner of each cell of the piece, moved down, and reports the damage. */
  function trace(piece: Piece, drop: number, draw: (x: number, y: number) => void): void {
    const form = formOf(piece);
    const x = left + piece.x * cell;
    const y = top + (piece.y + drop) * cell;
    for (const at of form.cells) draw(x + at.x * cell, y + at.y * cell);
    damage(
      x + form.left * cell,
      y + form.top * cell,
      (form.right - form.left + 1) * cell,
      (form.bottom - form.top + 1) * cell,
    );
  }

  function paintGhost(piece: Piece): void {
    const inset = cell / 10;
    const size = cell - 2 * inset;
    context.beginPath();
    trace(piece, dropDistance(world, piece), (x, y) =>
      context.roundRect(x + inset, y + inset, size, size, size * scene.look.radius),
    );
    context.fillStyle = context.strokeStyle = colorOf(piece.shape.index);
    context.globalAlpha = GHOST_ALPHA;
    context.fill();
    context.globalAlpha = 1;
    context.lineWidth = cell / 16;
    context.stroke();
  }

  return {
    onEvent: (event) => celebrate(scene, layout, event),
    update() {
      const { piece } = world;
      const before = pose;
      pose = `${piece.x} ${piece.y} ${piece.rotation}`;
      if (piece === dealt && world.pieces === pieces) return pose !== before;
      if (world.pieces !== pieces) damageStack();
      if (world.held) damage(0, CAPTION, left - 2 * WALL_WIDTH, slot);
      damage(right + 2 * WALL_WIDTH, CAPTION, STRIP, slot * view.previews);
      dealt = piece;
      pieces = world.pieces;
      return true;
    },
    background(area) {
      const areaRight = area.x + area.width;
      const areaBottom = area.y + area.height;
      if (area.x < left || area.y < top || areaRight > right || areaBottom > bottom)
        paintFrame(area);
      const fromX = Math.max(Math.floor((area.x - left) / cell), 0);
      const toX = Math.min((areaRight - left) / cell, columns);
      const fromY = Math.max(Math.floor((area.y - top) / cell), -HIDDEN_ROWS);
      const toY = Math.min((areaBottom - top) / cell, rows);
      if (fromX >= toX) return;
      for (let x = fromX || 1; x < toX; x++)
        fill(left + x * cell, top, 1, bottom - top, colors.grid);
      for (let y = fromY; y < toY; y++) {
        if (y > 0) fill(left, top + y * cell, right - left, 1, colors.grid);
        for (let x = fromX; x < toX; x++) {
          const value = cellAt(world, x, y);
          if (value) block(left + x * cell, top + y * cell, cell, value - 1);
        }
      }
    },
    foreground() {
      const { piece } = world;
      if (world.over) return;
      if (view.ghost) paintGhost(piece);
      trace(piece, 0, (x, y) => block(x, y, cell, piece.shape.index));
    },
  };
}
