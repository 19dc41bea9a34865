import { dragPaddle, pausesOnLaunch } from '@arcade/ball-view/controls';
import { defineGame } from '@arcade/runtime/definition';
import { catchBallRules } from './rules/index';
import type { CatchBallTypes } from './rules/types';
import { labels } from './view/labels';
import { createPainter } from './view/painter';
import { present } from './view/present';

/** CatchBall, for `useGame` and layouts of your own. */
export const catchBallGame = /* @__PURE__ */ defineGame<CatchBallTypes>({
  rules: catchBallRules,
  labels,
  view: { launchPauses: { default: false }, trail: { default: true }, scenery: { default: true } },
  viewPresets: { classic: { launchPauses: true, trail: false, scenery: false } },
  present,
  createPainter,
  gesture: dragPaddle,
  click: 'launch',
  pausesOn: pausesOnLaunch,
  loadSounds: async () => (await import('./view/sounds')).sounds,
  loadBot: async () => (await import('./bot/index')).createCatchBallBot({ pace: 'human' }),
});
