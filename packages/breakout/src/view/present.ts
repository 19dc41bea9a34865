import { controls } from '@arcade/ball-view/controls';
import type { Presentation, Setup } from '@arcade/runtime/definition';
import { levelCount } from '../rules/levels';
import type { BreakoutTypes } from '../rules/types';

export function present({ options }: Setup<BreakoutTypes>): Presentation<BreakoutTypes> {
  const hud: ('score' | 'level' | 'lives')[] = ['score'];
  if (levelCount(options) > 1) hud.push('level');
  if (options.lives > 1 || options.powerUps.includes('extraLife')) hud.push('lives');
  return {
    ...controls,
    width: options.width,
    height: options.height,
    title: 'breakoutTitle',
    help: 'breakoutHelp',
    touchHelp: 'breakoutTouch',
    hud,
  };
}
