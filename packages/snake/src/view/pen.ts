import type { Scene } from '@arcade/runtime/canvas/scene';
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
  /** The colours of the snake's edge, and of what lies within it. */
  rim: string;
  skin: string;
  /** The middle of a cell, in logical units. */
  centre(cell: number): [number, number];
  /** Adds a disc to the path, or a square in a theme with square corners. */
  blob(x: number, y: number, radius: number): void;
  /** Fills the path. */
  fill(color: string): void;
  /** Draws a blob by itself. */
  dot(x: number, y: number, radius: number, color: string): void;
  /** Draws an SVG path: filled, or as a line if it has a width. */
  shape(path: string, color: string, lineWidth?: number): void;
  /** Runs `draw` with the origin at a point, turned, and with this many logical units to 20. */
  at(x: number, y: number, side: number, angle: number, draw: () => void): void;
}

export function createPen(scene: Scene<SnakeTypes>): Pen {
  const { context, look, colors } = scene;
  const { columns } = scene.world;
  const size = scene.width / columns;
  const paths: Record<string, Path2D> = {};
  const blend = (color: string, part: number): string =>
    `color-mix(in srgb,${colors.player},${color} ${part * 100}%)`;

  const pen: Pen = {
    scene,
    size,
    itemSize: Math.max(size, MIN_ITEM),
    rim: look.outline ? colors.ink : blend('#000', look.shade * 0.45),
    skin: look.glow ? blend(colors.field, 0.6) : colors.player,
    centre: (cell) => [((cell % columns) + 0.5) * size, (Math.floor(cell / columns) + 0.5) * size],
    blob(x, y, radius) {
      if (!look.radius) return context.rect(x - radius, y - radius, radius * 2, radius * 2);
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, Math.PI * 2);
    },
    fill(color) {
      context.fillStyle = color;
      context.fill();
    },
    dot(x, y, radius, color) {
      context.beginPath();
      pen.blob(x, y, radius);
      pen.fill(color);
    },
    shape(path, color, lineWidth) {
      paths[path] ??= new Path2D(path);
      context[lineWidth ? 'strokeStyle' : 'fillStyle'] = color;
      if (!lineWidth) return context.fill(paths[path]);
      context.lineWidth = lineWidth;
      context.lineCap = 'round';
      context.stroke(paths[path]);
    },
    at(x, y, side, angle, draw) {
      context.save();
      const cos = (Math.cos(angle) * side) / 20;
      const sin = (Math.sin(angle) * side) / 20;
      context.transform(cos, sin, -sin, cos, x, y);
      draw();
      context.restore();
    },
  };
  return pen;
}
