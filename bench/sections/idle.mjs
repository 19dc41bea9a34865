import { playSampler } from '../lib/play.mjs';
import { emptyPage, reactTetris, wall } from '../lib/subjects.mjs';
import { atMost, atMostAbove } from '../lib/table.mjs';

export const title = 'At rest';
export const rounds = 3;
const SECONDS = 2;
/** About what two readings of the same empty page differ by, in ms/s. */
const NOISE = 0.2;

// With no keys to press, a "key" is a quarter of a second. A last effect may take one second to end.
const sampler = (subject) => playSampler({ ...subject, keys: [], warmUpKeys: 5 }, SECONDS);

export function createRows() {
  const empty = sampler(emptyPage);
  const peer = sampler({ ...reactTetris, name: 'react-tetris off screen', isOffScreen: true });
  const ours = [
    wall('four games, paused', 4, 'paused'),
    wall('four games, over', 4, 'over'),
    wall('four games, scrolled off screen in play', 4, 'paused', true),
    wall('20 games, ready', 20, 'ready'),
    wall('20 demos, off screen', 20, 'demo', true),
  ].map((subject) => ({ ...subject, sample: sampler(subject) }));

  return [
    ...ours.map(({ name, sample, isOffScreen }) => ({
      measure: `Timer and frame callbacks: ${name}`,
      unit: 'a second',
      versus: 'react-tetris',
      target: atMost(0),
      combine: (rates) => Math.max(...rates),
      needs: { sample, ...(isOffScreen && { peer }) },
      read: ({ sample, peer }) => ({ ours: sample.callbackRate, other: peer?.callbackRate }),
    })),
    ...ours.map(({ name, sample }) => ({
      measure: `CPU: ${name}`,
      unit: 'ms/s',
      versus: 'empty page',
      target: atMostAbove(NOISE),
      needs: { sample, empty },
      read: ({ sample, empty }) => ({ ours: sample.cpu, other: empty.cpu }),
    })),
    {
      measure: `CPU beside the peer: ${ours[2].name}`,
      unit: 'ms/s',
      versus: 'react-tetris',
      needs: { sample: ours[2].sample, peer },
      read: ({ sample, peer }) => ({ ours: sample.cpu, other: peer.cpu }),
    },
  ];
}
