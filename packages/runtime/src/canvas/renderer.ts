import type { GameTypes } from '@arcade/engine/rules';
import type { Render } from '../loop/loop';
import type { State } from '../store/state';
import { createDamage, type Pixels } from './damage';
import { createEffects } from './effects';
import type { Painter } from './scene';
import { createBrushes, type DrawTarget } from './tiles';

/** Paints the field's colour in a box, and over it the still things of a painter that has any. */
function paintBackground<T extends GameTypes>(
  { context, scaleX, scaleY, colors }: DrawTarget,
  { left, top, right, bottom }: Pixels,
  isSeeThrough: boolean,
  painter: Painter<T>,
): void {
  const x = left / scaleX;
  const y = top / scaleY;
  const width = (right - left) / scaleX;
  const height = (bottom - top) / scaleY;
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  if (isSeeThrough) context.clearRect(x, y, width, height);
  context.fillStyle = colors.field;
  context.fillRect(x, y, width, height);
  painter.background?.({ x, y, width, height });
  context.restore();
}

/** Paints one run at one size in one theme, touching only the pixels that change. */
export function createRenderer<T extends GameTypes>(
  { runs, setup, presentation: { width, height }, settings, environment }: State<T>,
  target: DrawTarget,
  cssWidth: number,
  isConcealed: boolean,
): Render {
  const { context, scaleX, scaleY, colors, look } = target;
  const [{ live, rules, events }] = runs;
  const damage = createDamage(target);
  const scene = {
    ...setup,
    ...createBrushes(target),
    context,
    width,
    height,
    pixel: 1 / scaleX,
    world: live.world,
    colors,
    look,
    labels: settings.labels,
    reducedMotion: !!environment.reducedMotion,
    damage: damage.add,
  };
  const effects = createEffects(scene, width / cssWidth);
  context.setTransform(scaleX, 0, 0, scaleY, 0, 0);
  const painter: Painter<T> = isConcealed
    ? { foreground() {} }
    : rules.definition.createPainter({ ...scene, effects });
  const isSeeThrough = colors.field.startsWith('rgba');
  const motion = { gliding: false, fading: false };
  let isFirst = true;

  return (fraction, now) => {
    effects.begin(now);
    for (const event of events) painter.onEvent?.(event);
    const changed = painter.update?.() ?? true;
    if (!changed && !isFirst && !events.length && !motion.fading && !motion.gliding) return motion;
    isFirst = false;
    const boxes = damage.take();
    for (const box of painter.background ? boxes : [damage.everything])
      paintBackground(target, box, isSeeThrough, painter);
    motion.gliding = !!painter.foreground(fraction);
    motion.fading = effects.draw();
    return motion;
  };
}
