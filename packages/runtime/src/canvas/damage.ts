import type { DrawTarget } from './tiles';

/** Past this many damaged boxes, painting everything once is cheaper. */
const MAX_BOXES = 96;

/** A box on whole device pixels. */
export interface Pixels {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The boxes of a canvas whose background has to be painted again. At first, that is all of it. */
export interface Damage {
  everything: Pixels;
  /** Adds a box in logical units. */
  add(x: number, y: number, width: number, height: number): void;
  /** Gives the boxes, and starts afresh. */
  take(): Pixels[];
}

const areaOf = (box: Pixels): number => (box.right - box.left) * (box.bottom - box.top);

const union = (a: Pixels, b: Pixels): Pixels => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

export function createDamage({ context: { canvas }, scaleX, scaleY }: DrawTarget): Damage {
  const everything: Pixels = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
  let boxes = [everything];

  return {
    everything,
    add(x, y, width, height) {
      // A pixel to spare takes in smoothed edges.
      const left = Math.max(Math.floor(x * scaleX) - 1, 0);
      const top = Math.max(Math.floor(y * scaleY) - 1, 0);
      const right = Math.min(Math.ceil((x + width) * scaleX) + 1, everything.right);
      const bottom = Math.min(Math.ceil((y + height) * scaleY) + 1, everything.bottom);
      if (!(right > left && bottom > top)) return;
      const box = { left, top, right, bottom };
      // Each box costs a clip and a call of the painter, so two that overlap enough become one.
      for (let index = 0; index < boxes.length; index++) {
        const both = union(box, boxes[index]);
        if (areaOf(both) <= areaOf(box) + areaOf(boxes[index])) return void (boxes[index] = both);
      }
      if (boxes.push(box) > MAX_BOXES) boxes = [everything];
    },
    take() {
      const taken = boxes;
      boxes = [];
      return taken;
    },
  };
}
