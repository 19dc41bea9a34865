import type { GameTypes } from '@arcade/engine/rules';
import type { Paint, Session } from '../session';
import { createEffects } from './effects';
import { createBrushes, type Easel } from './tiles';

/** Past this many damaged boxes, painting everything once is cheaper. */
const MAX_BOXES = 96;

/** Paints one run at one size in one theme, touching only the pixels that change. */
export function createPicture<T extends GameTypes>(
  { definition, details }: Session<T>,
  easel: Easel,
  cssWidth: number,
): Paint<T> {
  const { context, scaleX, scaleY, colors, look } = easel;
  const { run, stage, settings, reducedMotion } = details;
  const { width, height } = stage;
  const everything = [0, 0, context.canvas.width, context.canvas.height];
  /** Left, top, right and bottom of each damaged box, in device pixels. */
  let boxes = [everything];
  let isFirst = true;
  const motion = { gliding: false, fading: false };

  function damage(x: number, y: number, w: number, h: number): void {
    // A pixel to spare takes in smoothed edges.
    const box = [
      Math.max(Math.floor(x * scaleX) - 1, 0),
      Math.max(Math.floor(y * scaleY) - 1, 0),
      Math.min(Math.ceil((x + w) * scaleX) + 1, everything[2]),
      Math.min(Math.ceil((y + h) * scaleY) + 1, everything[3]),
    ];
    const holds = (other: number[]): boolean =>
      other[0] <= box[0] && other[1] <= box[1] && other[2] >= box[2] && other[3] >= box[3];
    if (box[2] > box[0] && box[3] > box[1] && !boxes.some(holds)) boxes.push(box);
    if (boxes.length > MAX_BOXES) boxes = [everything];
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

  function restore([left, top, right, bottom]: number[]): void {
    const x = left / scaleX;
    const y = top / scaleY;
    const w = (right - left) / scaleX;
    const h = (bottom - top) / scaleY;
    context.save();
    context.beginPath();
    context.rect(x, y, w, h);
    context.clip();
    // The field's colour may be see-through.
    context.clearRect(x, y, w, h);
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
