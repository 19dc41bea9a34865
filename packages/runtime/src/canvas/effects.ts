import type { GameTypes } from '@arcade/engine/rules';
import type { Effects, Scene } from './scene';

const BURST_MS = 380;
const FLASH_MS = 240;
const POPUP_MS = 650;
/** Three flashes a second is the limit that protects people with photosensitive epilepsy. */
const FLASH_GAP_MS = 340;
const MAX_EFFECTS = 12;
const PARTICLES = 8;
// Sizes in CSS pixels, so that effects read the same on any field.
const BURST_REACH = 30;
const PARTICLE_SIZE = 6;
const POPUP_SIZE = 17;
const POPUP_RISE = 26;

interface Effect {
  until: number;
  ms: number;
  /** `age` runs from 0 to 1. */
  draw(age: number): void;
}

/** Effects, and the means to move them on. */
export interface EffectPlayer extends Effects {
  /** Sets the time of the paint that is starting. */
  begin(now: number): void;
  /** Draws the effects, and says whether any will need another frame. */
  draw(): boolean;
}

const easeOut = (age: number): number => 1 - (1 - age) ** 3;

/** What effects need of a scene. */
type EffectScene = Omit<Scene<GameTypes>, 'effects'>;

function burst(
  { context, damage }: EffectScene,
  unit: number,
  x: number,
  y: number,
  color: string,
): Effect['draw'] {
  const turn = Math.random();
  return (age) => {
    const reach = BURST_REACH * unit * easeOut(age);
    const size = PARTICLE_SIZE * unit * (1 - age * age);
    context.globalAlpha = 1;
    context.fillStyle = color;
    for (let index = 0; index < PARTICLES; index++) {
      const angle = ((index + turn) / PARTICLES) * 2 * Math.PI;
      const distance = reach * (index % 2 ? 1 : 0.65);
      const left = x + Math.cos(angle) * distance - size / 2;
      context.fillRect(left, y + Math.sin(angle) * distance - size / 2, size, size);
    }
    damage(x - reach - size, y - reach - size, 2 * (reach + size), 2 * (reach + size));
  };
}

function popup(
  { context, colors, damage, reducedMotion, width }: EffectScene,
  unit: number,
  x: number,
  y: number,
  text: string,
): Effect['draw'] {
  const size = POPUP_SIZE * unit;
  const font = `800 ${size}px ui-rounded,system-ui,sans-serif`;
  context.font = font;
  const half = context.measureText(text).width / 2 + size / 4;
  const centre = Math.max(half, Math.min(x, width - half));
  const from = Math.max(y, size + POPUP_RISE * unit);
  return (age) => {
    const middle = from - (reducedMotion ? 0 : POPUP_RISE * unit * easeOut(age));
    context.globalAlpha = Math.min(1, 3 * (1 - age));
    context.font = font;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    // A halo keeps it legible over the snake and the bricks.
    context.strokeStyle = colors.field;
    context.lineWidth = size / 5;
    context.lineJoin = 'round';
    context.strokeText(text, centre, middle);
    context.fillStyle = colors.ink;
    context.fillText(text, centre, middle);
    damage(centre - half, middle - size, 2 * half, 2 * size);
  };
}

/** `unit` is the size of a CSS pixel in logical units. */
export function createEffects(scene: EffectScene, unit: number): EffectPlayer {
  const { context, damage, reducedMotion } = scene;
  let effects: Effect[] = [];
  let now = 0;
  let flashedAt = -Infinity;
  let numbers: Intl.NumberFormat | undefined;

  function add(ms: number, draw: Effect['draw']): void {
    if (effects.length < MAX_EFFECTS) effects.push({ until: now + ms, ms, draw });
  }

  return {
    begin(time) {
      now = time;
    },
    draw() {
      if (!effects.length) return false;
      effects = effects.filter(({ until }) => until > now);
      context.save();
      for (const { until, ms, draw } of effects) draw(Math.max(0, 1 - (until - now) / ms));
      context.restore();
      return effects.length > 0;
    },
    burst(x, y, color) {
      if (!reducedMotion) add(BURST_MS, burst(scene, unit, x, y, color));
    },
    flash({ x, y, width, height }, color) {
      // The boxes of one moment are one flash.
      if (reducedMotion || (now !== flashedAt && now < flashedAt + FLASH_GAP_MS)) return;
      flashedAt = now;
      add(FLASH_MS, (age) => {
        context.globalAlpha = 0.65 * (1 - age);
        scene.fill(x, y, width, height, color);
        damage(x, y, width, height);
      });
    },
    popup(value, x, y) {
      numbers ??= new Intl.NumberFormat(scene.labels.locale, { signDisplay: 'always' });
      const text = typeof value === 'number' ? numbers.format(value) : value;
      add(POPUP_MS, popup(scene, unit, x, y, text));
    },
    shake() {
      if (!reducedMotion)
        context.canvas.animate({ translate: ['0', '-4px 2px', '3px -2px', '-2px 1px', '0'] }, 220);
    },
  };
}
