import type { GameTypes } from '@arcade/engine/rules';
import type { Paint, Session } from '../session';
import { createEffects } from './effects';
import { createBrushes, type Easel } from './tiles';

/** Past this many damaged boxes, painting everything once is cheaper. */
const MAX_BOXES = 96;

/** A box on whole device pixels. */
interface Pixels {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const areaOf = (box: Pixels): number => (box.right - box.left) * (box.bottom - box.top);

const union = (a: Pixels, b: Pixels): Pixels => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** Paints one run at one size in one theme, touching only the pixels that change. */
export function createPicture<T extends GameTypes>(
  { definition, details }: Session<T>,
  easel: Easel,
  cssWidth: number,
): Paint<T> {
  const { context, scaleX, scaleY, colors, look } = easel;
  const { run, stage, settings, reducedMotion } = details;
  const { width, height } = stage;
  const everything: Pixels = {
    left: 0,
    top: 0,
    right: context.canvas.width,
    bottom: context.canvas.height,
  };
  const isSeeThrough = /^rgba|\//.test(colors.field);
  let boxes = [everything];
  let isFirst = true;
  const motion = { gliding: false, fading: false };

  function damage(x: number, y: number, w: number, h: number): void {
    // A pixel to spare takes in smoothed edges.
    const left = Math.max(Math.floor(x * scaleX) - 1, 0);
    const top = Math.max(Math.floor(y * scaleY) - 1, 0);
    const right = Math.min(Math.ceil((x + w) * scaleX) + 1, everything.right);
    const bottom = Math.min(Math.ceil((y + h) * scaleY) + 1, everything.bottom);
    if (!(right > left && bottom > top)) return;
    const box = { left, top, right, bottom };
    // Each box costs a clip and a call of the painter, so two that overlap enough become one.
    for (let index = 0; index < boxes.length; index++) {
      const both = union(box, boxes[index]);
      if (areaOf(both) <= areaOf(box) + areaOf(boxes[index])) return void (boxes[index] = both);
    }
    if (boxes.push(box) > MAX_BOXES) boxes = [everything];
  }

  const scene = {
    ...stage.setup,
    ...createBrushes(easel),
    context,
    width,
    height,
    pixel: 1 / scaleX,
    world: run.world,
    colors,
    look,
    labels: settings.labels,
    reducedMotion,
    damage,
  };
  const effects = createEffects(scene, width / cssWidth);
  context.setTransform(scaleX, 0, 0, scaleY, 0, 0);
  const painter = definition.createPainter({ ...scene, effects });

  function restore({ left, top, right, bottom }: Pixels): void {
    const x = left / scaleX;
    const y = top / scaleY;
    const w = (right - left) / scaleX;
    const h = (bottom - top) / scaleY;
    context.save();
    context.beginPath();
    context.rect(x, y, w, h);
    context.clip();
    if (isSeeThrough) context.clearRect(x, y, w, h);
    context.fillStyle = colors.field;
    context.fillRect(x, y, w, h);
    painter.background?.({ x, y, width: w, height: h });
    context.restore();
  }

  return (events, fraction, now) => {
    effects.begin(now);
    for (const event of events) painter.onEvent?.(event);
    const changed = painter.update?.() ?? true;
    if (!changed && !isFirst && !events.length && !motion.fading && !motion.gliding) return motion;
    isFirst = false;
    for (const box of painter.background ? boxes : [everything]) restore(box);
    boxes = [];
    motion.gliding = !!painter.foreground(fraction);
    motion.fading = effects.draw();
    return motion;
  };
}
