import { fieldSounds, note, tune } from '@arcade/ball-view/sounds';
import type { Sounds } from '@arcade/runtime/definition';
import type { CatchBallTypes } from '../rules/types';

export const sounds: Sounds<CatchBallTypes> = (event) => {
  if (event.type === 'wave') return tune([0, 2, 4, 5, 7], 70);
  if (event.type === 'parachute')
    return [{ hz: 520, toHz: 330, ms: 160, wave: 'sine', volume: 0.25 }];
  // The more a catch is worth, the higher it rings.
  if (event.type === 'catch' && event.points)
    return [{ hz: note(Math.floor(Math.sqrt(event.points / 4))), ms: 130 }];
  return fieldSounds(event);
};
