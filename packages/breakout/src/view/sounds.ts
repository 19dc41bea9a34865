import { fieldSounds, tune } from '@arcade/ball-view/sounds';
import type { Sounds } from '@arcade/runtime/definition';
import type { BreakoutTypes } from '../rules/types';

export const sounds: Sounds<BreakoutTypes> = (event) => {
  switch (event.type) {
    case 'hit':
      return [{ hz: 330, ms: 45, wave: 'square', volume: 0.16 }];
    case 'explode':
      return [{ hz: 150, toHz: 40, ms: 240, wave: 'sawtooth', volume: 0.4 }];
    case 'fire':
      return [{ hz: 1400, toHz: 500, ms: 80, wave: 'square', volume: 0.12 }];
    case 'powerUp':
      return tune(event.kind === 'narrow' ? [4, 2, 0] : [4, 5, 7], 55);
    case 'level':
      return tune([2, 4, 5, 7, 9], 85);
    default:
      return fieldSounds(event);
  }
};
