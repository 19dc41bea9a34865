import { DX, DY } from '../rules/board';
import { cellOf, directionOf } from '../rules/world';
import type { Pen } from './pen';

/** The tail thins over this many cells. */
export const TAPER = 2;
// As parts of a cell.
const RADIUS = 0.39;
const TIP_RADIUS = 0.22;
const RIM = 0.06;

const snap = (value: number, step: number): number => Math.round(value / step) * step;

/** Where the snake's two ends are drawn, as segment numbers with a fraction. */
export interface Span {
  tail: number;
  head: number;
}

/**
 * Draws these segments' parts of the body. Each keeps to its own cell and ends on a device pixel,
 * so cells drawn at different times meet with no seam, and a jump through an edge or a portal needs
 * no special case. Only the tip of the tail reaches over into the next cell.
 */
export function drawBody(pen: Pen, segments: number[], { tail, head }: Span): void {
  const { scene, size } = pen;
  const { context, world, look, colors, pixel } = scene;
  const pixelHeight = scene.height / context.canvas.height;

  function trace(inset: number, lift: number): void {
    const radiusAt = (along: number): number => {
      const thinness = look.radius && Math.max(1 - (along - tail) / TAPER, 0);
      return (RADIUS - (RADIUS - TIP_RADIUS) * thinness * thinness - inset) * size;
    };
    context.beginPath();
    for (const segment of segments) {
      const [x, y] = pen.centre(cellOf(world, segment));
      // The half of the cell that the snake comes in by, then the half that it leaves by.
      for (const half of [0, 1]) {
        const direction = directionOf(world, segment + half);
        const dx = DX[direction];
        const dy = DY[direction];
        const place = (along: number, side: number): [number, number] => {
          const out = (along - segment) * size;
          const across = side * radiusAt(along);
          const onEdge = Math.abs(along - segment) === 0.5;
          return [
            onEdge && dx ? snap(x + dx * out, pixel) : x + dx * out + dy * across,
            onEdge && dy
              ? snap(y + dy * out, pixelHeight)
              : y + dy * out - dx * across - lift * size,
          ];
        };
        const from = Math.max(segment + half / 2 - 0.5, tail);
        const to = Math.min(segment + half / 2, head);
        if (from < to) {
          context.moveTo(...place(from, 1));
          context.lineTo(...place(to, 1));
          context.lineTo(...place(to, -1));
          context.lineTo(...place(from, -1));
        }
        if (segment === Math.ceil(tail) - half && tail % 1)
          pen.blob(...place(tail, 0), radiusAt(tail));
      }
      if (segment >= tail && segment <= head) pen.blob(x, y - lift * size, radiusAt(segment));
    }
  }

  trace(0, 0);
  pen.fill(look.outline ? colors.ink : colors.player);
  if (!(look.shade || look.glow || look.outline) || size < pixel * 6) return;
  const lit = !look.glow && !look.outline;
  if (lit) pen.fill('#000', look.shade * 0.45);
  trace(RIM, lit ? RIM / 2 : 0);
  pen.fill(colors.player);
  if (look.glow) pen.fill(colors.field, 0.6);
}
