import type { FieldEvent } from '@arcade/ball-physics/field';
import type { Tone } from '@arcade/runtime/definition';

/** Two octaves of a pentatonic scale, in which any run of notes sounds well. */
const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319];

export const note = (step: number): number => SCALE[Math.min(step, SCALE.length - 1)];

/** Notes of the scale, one after another. */
export const tune = (steps: number[], ms: number): Tone[] =>
  steps.map((step, index) => ({ hz: note(step), ms: ms * 1.5, delayMs: index * ms, volume: 0.4 }));

/** The sounds of the events that both ball games have. */
export function fieldSounds(event: FieldEvent): Tone[] {
  switch (event.type) {
    case 'launch':
      return [{ hz: 260, toHz: 620, ms: 110, volume: 0.4 }];
    case 'bounce':
      return [{ hz: 220, ms: 40, wave: 'sine', volume: 0.35 }];
    case 'catch':
      return [{ hz: 294, toHz: 330, ms: 70 }];
    case 'break':
      return [{ hz: note(event.color + 2), ms: 80, wave: 'square', volume: 0.18 }];
    case 'lightning':
      return [{ hz: 1800, toHz: 120, ms: 180, wave: 'sawtooth', volume: 0.25 }];
    case 'miss':
      return [{ hz: 300, toHz: 70, ms: 380, wave: 'sawtooth', volume: 0.3 }];
  }
}
