import type { Sounds, Tone } from '@arcade/runtime/definition';
import type { TetrisTypes } from '../rules/types';

/** Semitones of a major chord over two octaves. */
const CHORD = [0, 4, 7, 12, 16, 19, 24];
const BASE_HZ = 392;
const MAX_COMBO_RISE = 12;

/** A rising chord, `rise` semitones up. */
const arpeggio = (notes: number, rise: number, more?: Partial<Tone>, afterMs = 0): Tone[] =>
  CHORD.slice(0, notes).map((semitones, index) => ({
    hz: BASE_HZ * 2 ** ((semitones + rise) / 12),
    ms: 130,
    delayMs: afterMs + index * 50,
    ...more,
  }));

export const sounds: Sounds<TetrisTypes> = (event) => {
  switch (event.type) {
    case 'move':
      return [{ hz: 300, ms: 20, volume: 0.15 }];
    case 'rotate':
      return [{ hz: 440, toHz: 580, ms: 40, volume: 0.25 }];
    case 'hold':
      return [{ hz: 520, toHz: 330, ms: 90, wave: 'sine', volume: 0.4 }];
    case 'hardDrop':
      return [{ hz: 420, toHz: 90, ms: 70, volume: 0.4 }];
    case 'lock':
      return [{ hz: 150, toHz: 80, ms: 70 }];
    case 'clear':
      // More lines make a longer chord, and a combo lifts it.
      return arpeggio(
        event.perfect ? CHORD.length : event.rows.length + 1,
        Math.min(event.combo * 2, MAX_COMBO_RISE),
        event.spin === 'none' ? {} : { wave: 'square', volume: 0.25 },
      );
    case 'levelUp':
      return arpeggio(4, 12, { wave: 'sine' }, 280);
  }
};
