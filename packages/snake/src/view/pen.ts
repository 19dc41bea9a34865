import type { Scene } from '@arcade/runtime/canvas/scene';
import { locate } from '../rules/board';
import type { SnakeTypes } from '../rules/types';

/** On a board of tiny cells, things are still drawn this many logical units across, to be found. */
const MIN_ITEM = 9;

/** The scene, with the few drawing aids that every part of the picture shares. */
export interface Pen {
  scene: Scene<SnakeTypes>;
  /** The side of a cell, in logical units. */
  size: number;
  /** The side of a fruit, a portal or the head: a cell, unless cells are tiny. */
  itemSize: number;
  /** The middle of a cell, in logical units. */
  centre(cell: number): [number, number];
  /** Adds a disc to the path, or a square in a theme with square corners. */
  blob(x: number, y: number, radius: number): void;
  /** Fills the path. */
  fill(color: string, opacity?: number): void;
  /** Draws a blob by itself. */
  dot(x: number, y: number, radius: number, color: string, opacity?: number): void;
  /** Draws an SVG path: filled, or as a line if it has a width. */
  shape(path: string, color: string, lineWidth?: number): void;
  /** Runs `draw` with the origin at a point, turned, and with this many logical units to 20. */
  at(x: number, y: number, side: number, angle: number, draw: () => void): void;
}

export function createPen(scene: Scene<SnakeTypes>): Pen {
  const { context, world, look } = scene;
  const size = scene.width / world.columns;
  const paths: Record<string, Path2D> = {};

  const pen: Pen = {
    scene,
    size,
    itemSize: Math.max(size, MIN_ITEM),
    centre(cell) {
      const [x, y] = locate(world, cell);
      return [(x + 0.5) * size, (y + 0.5) * size];
    },
    blob(x, y, radius) {
      if (!look.radius) return context.rect(x - radius, y - radius, radius * 2, radius * 2);
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, Math.PI * 2);
    },
    fill(color, opacity = 1) {
      if (!opacity) return;
      context.fillStyle = color;
      context.globalAlpha = opacity;
      context.fill();
      context.globalAlpha = 1;
    },
    dot(x, y, radius, color, opacity) {
      context.beginPath();
      pen.blob(x, y, radius);
      pen.fill(color, opacity);
    },
    shape(path, color, lineWidth) {
      paths[path] ??= new Path2D(path);
      context.fillStyle = context.strokeStyle = color;
      if (!lineWidth) return context.fill(paths[path]);
      context.lineWidth = lineWidth;
      context.lineCap = 'round';
      context.stroke(paths[path]);
    },
    at(x, y, side, angle, draw) {
      context.save();
      context.translate(x, y);
      context.rotate(angle);
      context.scale(side / 20, side / 20);
      draw();
      context.restore();
    },
  };
  return pen;
}
