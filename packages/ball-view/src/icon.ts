import type { FieldScene } from './types';

const ICON_BOX = 24;
const paths = /* @__PURE__ */ new Map<string, Path2D>();

/** Strokes an SVG path that is drawn around the origin, in a box of 24 by 24. */
export function drawIcon(
  { context }: FieldScene,
  path: string,
  x: number,
  y: number,
  size: number,
  color: string,
): void {
  if (!paths.has(path)) paths.set(path, new Path2D(path));
  context.save();
  context.transform(size / ICON_BOX, 0, 0, size / ICON_BOX, x, y);
  context.strokeStyle = color;
  context.lineWidth = 2.8;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(paths.get(path)!);
  context.restore();
}
