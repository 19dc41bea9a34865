import { defineGame } from '@arcade/runtime/definition';
import { tetrisRules } from './rules/index';
import type { TetrisTypes } from './rules/types';
import { MAX_PREVIEWS } from './rules/world';
import { gesture } from './view/gesture';
import { labels } from './view/labels';
import { createPainter } from './view/painter';
import { present } from './view/present';

/** The falling-blocks game, for `useGame` and `ReplayPlayer`. */
export const tetrisGame = /* @__PURE__ */ defineGame<TetrisTypes>({
  rules: tetrisRules,
  labels,
  view: {
    ghost: { default: true },
    previews: { default: MAX_PREVIEWS, min: 0, max: MAX_PREVIEWS },
  },
  viewPresets: { classic: { ghost: false, previews: 1 } },
  present,
  createPainter,
  gesture,
  loadSounds: async () => (await import('./view/sounds')).sounds,
  loadBot: async () => (await import('./bot/index')).createTetrisBot({ pace: 'human' }),
});
