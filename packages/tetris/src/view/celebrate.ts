import type { Scene } from '@arcade/runtime/canvas/scene';
import type { TetrisEvent, TetrisTypes } from '../rules/types';
import type { Layout } from './layout';

const LINE_HEIGHT = 28;
/** The y at which a new level is announced: low enough to rise without covering the new piece. */
const LEVEL_Y = 130;
const BURSTS = 3;

/** Starts the effects of a clear or a new level. Nothing else has any, since frames cost CPU. */
export function celebrate(scene: Scene<TetrisTypes>, layout: Layout, event: TetrisEvent): void {
  const { effects, labels, colors } = scene;
  const { cell, left, top, right } = layout;
  const width = right - left;
  const middle = left + width / 2;
  const levelY = Math.min(LEVEL_Y, layout.height / 3);
  if (event.type === 'levelUp') effects.popup(`${labels.level} ${event.level}`, middle, levelY);
  if (event.type !== 'clear') return;

  const { rows, spin, combo } = event;
  const quad = rows.length > 3;
  for (const row of rows)
    effects.flash({ x: left, y: top + row * cell, width, height: cell }, colors.accent);
  const texts = [
    event.perfect && labels.tetrisPerfect,
    event.backToBack && labels.tetrisBackToBack,
    spin === 'none'
      ? quad && labels.tetrisQuad
      : labels[spin === 'full' ? 'tetrisSpin' : 'tetrisMiniSpin'],
    combo && `${labels.tetrisCombo} ${combo}`,
    event.points,
  ].filter(Boolean) as (string | number)[];
  // Above the stack, where they can be read, and below the place of a new level.
  const stackTop = layout.bottom - cell * scene.world.counts.filter(Boolean).length;
  const y = Math.max(stackTop - texts.length * LINE_HEIGHT, levelY + LINE_HEIGHT);
  texts.forEach((text, line) => effects.popup(text, middle, y + line * LINE_HEIGHT));

  if (rows.length)
    for (let index = 0; index < BURSTS; index++)
      effects.burst(
        left + (width * (index + 0.5)) / BURSTS,
        top + (rows[index % rows.length] + 0.5) * cell,
        colors.blocks[(scene.world.lines + index) % 7],
      );
  if (quad) effects.shake();
}
