import { controls } from '@arcade/ball-view/controls';
import type { Presentation, Setup } from '@arcade/runtime/definition';
import type { CatchBallTypes } from '../rules/types';

export function present({ options }: Setup<CatchBallTypes>): Presentation<CatchBallTypes> {
  const hasMultiplier = options.maxMultiplier > 1;
  const hud: (keyof CatchBallTypes['hud'])[] = ['score'];
  // With a time limit the clock takes the fourth place, and each catch shows its worth anyway.
  if (hasMultiplier && !options.timeLimitSeconds) hud.push('multiplier');
  if (options.waves !== 1) hud.push('wave');
  if (options.lives > 1) hud.push('lives');
  return {
    ...controls,
    width: options.width,
    height: options.height,
    title: 'catchBallTitle',
    help: hasMultiplier ? 'catchBallHelp' : 'catchBallClassicHelp',
    touchHelp: 'catchBallTouch',
    hud,
    waitsForInput: true,
  };
}
