import { createTypist, whilePlaying } from '../lib/play.mjs';
import { demand, quantile } from '../lib/sample.mjs';
import { settings } from '../lib/settings.mjs';
import * as subjects from '../lib/subjects.mjs';
import { atMost } from '../lib/table.mjs';

export const title = 'Key press to changed pixels';
export const rounds = 1;
/** No whole number of frames, so that the keys fall on every part of a frame. */
const KEY_PERIOD_MS = 193;
const KEYS = settings.quick ? 30 : 80;
/** A paddle's key is timed only while the ball is far off. */
const TIMED_SHARE = 0.2;

const sampler = (subject) => async () => {
  const timed = { ...subject, keys: subjects.SIDEWAYS, timesKeys: true };
  const { latencies } = await whilePlaying(timed, ({ page }) =>
    createTypist(page, timed.keys, KEY_PERIOD_MS)(KEYS),
  );
  demand(latencies.length >= KEYS * TIMED_SHARE, `only ${latencies.length} keys could be timed`);
  return latencies;
};

const rowOf = (subject, peer) => ({
  measure: `${subject.name}, 95th percentile`,
  unit: 'frames',
  versus: peer?.name,
  target: atMost(1),
  needs: { ours: sampler(subject), ...(peer && { peer: sampler(peer) }) },
  read: ({ ours, peer }) => ({
    ours: quantile(ours, 0.95),
    other: peer && quantile(peer, 0.95),
    note: `${ours.filter((frames) => frames === 1).length} of ${ours.length} keys in the next frame`,
  }),
});

export const createRows = () => [
  rowOf(subjects.tetris, subjects.reactTetris),
  // A power-up could change the paddle by itself.
  rowOf(subjects.ours('breakout', 'Breakout', { powerUps: [] })),
  rowOf(subjects.catchBall),
];
