import { labels as breakout } from '@arcade/breakout/view/labels';
import { labels as catchBall } from '@arcade/catch-ball/view/labels';
import { replayLabels, type ReplayLabels } from '@arcade/react/replay/labels';
import { commonLabels, type CommonLabels } from '@arcade/runtime/labels';
import { labels as snake } from '@arcade/snake/view/labels';
import { labels as tetris } from '@arcade/tetris/view/labels';

/** Every text of every built-in game, for the `labels` prop. */
export type Locale = CommonLabels &
  ReplayLabels &
  typeof tetris &
  typeof snake &
  typeof breakout &
  typeof catchBall;

/** English, the default. A starting point for a translation of your own. */
export const en: Locale = /* @__PURE__ */ Object.assign(
  {},
  commonLabels,
  replayLabels,
  tetris,
  snake,
  breakout,
  catchBall,
);
