import { DX, DY } from '../rules/board';
import { cellOf, directionOf } from '../rules/world';
import type { Pen } from './pen';

/** The tail thins over this many cells. */
export const TAPER = 2;
// As parts of a cell.
const RADIUS = 0.39;
const TIP_RADIUS = 0.22;
const RIM = 0.06;
/** Below this many device pixels a cell has no room for a rim. */
const MIN_RIMMED = 6;

/** Draws some segments of a snake whose ends are at these segment numbers, which may have fractions. */
export type DrawBody = (segments: number[], tail: number, head: number) => void;

const snap = (value: number, step: number): number => Math.round(value / step) * step;

/**
 * Each segment keeps to its own cell and ends on a device pixel, so cells drawn at different times
 * meet with no seam, and a jump through an edge or a portal needs no special case. Only the tip of
 * the tail reaches over into the next cell.
 */
export function createBody(pen: Pen): DrawBody {
  const { scene, size } = pen;
  const { context, world, look, colors, pixel } = scene;
  const pixelHeight = scene.height / context.canvas.height;

  // A rim, then a core. Shading lifts the core a little, as if it were lit from above.
  const isRimmed = (look.shade || look.glow || look.outline) && size >= pixel * MIN_RIMMED;
  const layers: [color: string, inset: number, lift: number][] = isRimmed
    ? [
        [pen.rim, 0, 0],
        [pen.skin, RIM, look.shade * RIM * size],
      ]
    : [[colors.player, 0, 0]];

  return (segments, tail, head) => {
    for (const [color, inset, lift] of layers) {
      const radiusAt = (along: number): number => {
        const thinness = look.radius && Math.max(1 - (along - tail) / TAPER, 0);
        return (RADIUS - (RADIUS - TIP_RADIUS) * thinness * thinness - inset) * size;
      };

      /** Adds the straight piece of a segment from `start` to `end` cells past its middle. */
      const addPiece = (segment: number, direction: number, start: number, end: number): void => {
        const [x, y] = pen.centre(cellOf(world, segment));
        const dx = DX[direction];
        const dy = DY[direction];
        const from = Math.max(start, tail - segment);
        const to = Math.min(end, head - segment);
        for (let corner = 0; corner < 4 && from < to; corner++) {
          const out = corner % 3 ? to : from;
          const across = radiusAt(segment + out) * (corner < 2 ? 1 : -1);
          const onEdge = Math.abs(out) === 0.5;
          context[corner ? 'lineTo' : 'moveTo'](
            onEdge && dx ? snap(x + dx * out * size, pixel) : x + dx * out * size + dy * across,
            onEdge && dy
              ? snap(y + dy * out * size, pixelHeight)
              : y + dy * out * size - dx * across - lift,
          );
        }
        // Discs round off the tip of the tail and the outside of a bend.
        const tip = tail - segment;
        if (tip > start * 2 && tip <= end * 2 && tip < 1)
          pen.blob(x + dx * tip * size, y + dy * tip * size - lift, radiusAt(tail));
        if (!end && tip < 0) pen.blob(x, y - lift, radiusAt(segment));
      };

      context.beginPath();
      for (const segment of segments) {
        const entry = directionOf(world, segment);
        const exit = segment < world.head ? directionOf(world, segment + 1) : entry;
        addPiece(segment, entry, -0.5, entry === exit ? 0.5 : 0);
        if (entry !== exit) addPiece(segment, exit, 0, 0.5);
      }
      pen.fill(color);
    }
  };
}
