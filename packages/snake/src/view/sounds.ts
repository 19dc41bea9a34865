import type { Sounds, Tone } from '@arcade/runtime/definition';
import type { SnakeEvent, SnakeTypes } from '../rules/types';

const TONES: Record<SnakeEvent['type'], readonly Tone[]> = {
  turn: [{ hz: 260, toHz: 300, ms: 30, wave: 'sine', volume: 0.15 }],
  eat: [
    { hz: 392, toHz: 587, ms: 60 },
    { hz: 784, ms: 70, delayMs: 55, volume: 0.35 },
  ],
  bonus: [
    { hz: 659, ms: 70 },
    { hz: 831, ms: 70, delayMs: 60 },
    { hz: 988, ms: 70, delayMs: 120 },
    { hz: 1319, ms: 160, delayMs: 180 },
  ],
  poison: [
    { hz: 311, toHz: 208, ms: 130, wave: 'sawtooth', volume: 0.25 },
    { hz: 220, toHz: 131, ms: 200, delayMs: 120, wave: 'sawtooth', volume: 0.25 },
  ],
  bonusAppear: [
    { hz: 1175, ms: 60, delayMs: 160, wave: 'sine', volume: 0.3 },
    { hz: 1568, ms: 120, delayMs: 230, wave: 'sine', volume: 0.3 },
  ],
  bonusExpire: [{ hz: 784, toHz: 392, ms: 160, wave: 'sine', volume: 0.25 }],
  wall: [{ hz: 130, toHz: 90, ms: 80, delayMs: 110, wave: 'square', volume: 0.15 }],
  portal: [{ hz: 220, toHz: 1100, ms: 160, wave: 'sine', volume: 0.35 }],
  bump: [{ hz: 165, toHz: 123, ms: 70, volume: 0.35 }],
  crash: [{ hz: 170, toHz: 45, ms: 240, wave: 'sawtooth', volume: 0.4 }],
};

export const sounds: Sounds<SnakeTypes> = (event) => TONES[event.type];
