import { defineGame } from '@arcade/runtime/definition';
import { snakeRules } from './rules/index';
import type { SnakeTypes } from './rules/types';
import { gesture } from './view/gesture';
import { labels } from './view/labels';
import { createPainter } from './view/painter';
import { present } from './view/present';

/** Snake, for `useGame` and layouts of your own. */
export const snakeGame = /* @__PURE__ */ defineGame<SnakeTypes>({
  rules: snakeRules,
  labels,
  view: { smooth: { default: true } },
  viewPresets: { classic: { smooth: false } },
  present,
  createPainter,
  gesture,
  loadSounds: async () => (await import('./view/sounds')).sounds,
  loadBot: async () => (await import('./bot/index')).createSnakeBot({ pace: 'human' }),
});
