import { finish, start } from '@arcade/ball-physics/test-support/play';
import { describe, expect, it } from 'vitest';
import { catchBallRules } from '../rules/index';
import { createCatchBallBot } from './index';

describe.each(['fast', 'human'])('the CatchBall bot at a %s pace', (pace) => {
  it('wins classic on 50 of 50 seeds, one run after another', () => {
    const bot = createCatchBallBot({ pace });
    for (let seed = 0; seed < 50; seed++)
      expect(finish(start(catchBallRules, { preset: 'classic' }, seed), bot).outcome).toBe('won');
  });

  it.each([0.5, 1, 2])(
    'drops no ball in five minutes at speed %d, with a short replay',
    (speed) => {
      const run = start(catchBallRules, { lives: 1, speed, timeLimitSeconds: 300 });
      expect(finish(run, createCatchBallBot({ pace })).outcome).toBe('timeout');
      expect(run.hud.wave).toBeGreaterThan(15);
      expect(run.replay().length / 5).toBeLessThan(8000);
    },
  );
});
