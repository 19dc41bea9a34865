import { dragPaddle, pausesOnLaunch } from '@arcade/ball-view/controls';
import { defineGame } from '@arcade/runtime/definition';
import { breakoutRules } from './rules/index';
import type { BreakoutTypes } from './rules/types';
import { labels } from './view/labels';
import { createPainter } from './view/painter';
import { present } from './view/present';

/** Breakout, for `useGame` and layouts of your own. */
export const breakoutGame = /* @__PURE__ */ defineGame<BreakoutTypes>({
  rules: breakoutRules,
  labels,
  view: { launchPauses: { default: false }, trail: { default: true } },
  viewPresets: { classic: { launchPauses: true, trail: false } },
  present,
  createPainter,
  gesture: dragPaddle,
  click: 'launch',
  pausesOn: (action, world, setup) => !world.timers.laser && pausesOnLaunch(action, world, setup),
  loadSounds: async () => (await import('./view/sounds')).sounds,
  loadBot: async () => (await import('./bot/index')).createBreakoutBot({ pace: 'human' }),
});
