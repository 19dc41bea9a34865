import { finish, playUntil, start, tap } from '@arcade/ball-physics/test-support/play';
import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from '../rules/campaign';
import { breakoutRules } from '../rules/index';
import { createBreakoutBot } from './index';

describe('the Breakout bot', () => {
  it.each(CAMPAIGN.map((_, index) => index + 1))(
    'clears level %i with the ball alone: no power-ups, no lightning',
    (startLevel) => {
      const run = start(breakoutRules, { startLevel, powerUps: [], lightning: false, lives: 1 });
      const isClear = () => run.hud.level > startLevel || run.result?.outcome === 'won';
      playUntil(run, isClear, createBreakoutBot());
      expect(run.seen('lightning')).toEqual([]);
    },
  );

  it.each([
    ['the campaign', {}],
    ['classic', { preset: 'classic' }],
    ['text', { text: '404' }],
    ['a hurried game', { text: '404', speed: 2 }],
    ['a slowed game', { text: '404', speed: 0.25 }],
    ['10,000 bricks', { levels: [Array(100).fill('#'.repeat(100))] }],
  ])('wins %s at either pace, in under 8,000 characters a minute', (_, options) => {
    for (const pace of ['fast', 'human']) {
      const run = start(breakoutRules, options);
      expect(finish(run, createBreakoutBot({ pace })).outcome).toBe('won');
      expect((run.replay().length / run.tick) * 3600).toBeLessThan(8000);
    }
  });

  it('takes over from a player, and goes on to another run', () => {
    const bot = createBreakoutBot();
    for (const seed of [1, 2]) {
      const run = start(breakoutRules, { text: 'OK', lives: 1 }, seed);
      tap(run, 'launch');
      run.press('left');
      run.step(30);
      expect(finish(run, bot).outcome).toBe('won');
    }
  });
});
