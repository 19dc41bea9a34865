import { withPage } from '../lib/browser.mjs';
import { settings } from '../lib/settings.mjs';
import { MARATHONS, TITLES } from '../lib/subjects.mjs';
import { atMostAbove, figure } from '../lib/table.mjs';

export const title = 'Heap over a long run';
export const rounds = 3;
const MINUTES = settings.quick ? 6 : 60;
/** Compiled code and caches grow at first, so the count starts after this much play. */
const WARM_UP_MINUTES = settings.quick ? 2 : 20;
/** Until it is written, a replay is a list of small integers: 4 bytes each, and half as much to spare. */
const BYTES_PER_CHARACTER = 6;
const NOISE_KB = 200;

const sampler = (marathon) => () =>
  withPage({}, async ({ cdp, call }) => {
    async function weighAfter(minutes) {
      let characters;
      for (let i = 0; i < minutes; i++) characters = await call('ask', 'playMinute');
      await cdp.send('HeapProfiler.collectGarbage');
      const { usedSize, embedderHeapUsedSize, backingStorageSize } =
        await cdp.send('Runtime.getHeapUsage');
      return { bytes: usedSize + embedderHeapUsedSize + backingStorageSize, characters };
    }
    await call('show', { scene: 'marathon', name: marathon.game, ...marathon });
    return { first: await weighAfter(WARM_UP_MINUTES), last: await weighAfter(MINUTES) };
  });

export const createRows = () =>
  MARATHONS.map((marathon) => ({
    measure: `Growth in ${MINUTES} minutes: ${TITLES[marathon.game]}`,
    unit: 'kB',
    versus: 'room for the replay',
    target: atMostAbove(NOISE_KB),
    needs: { heap: sampler(marathon) },
    read: ({ heap: { first, last } }) => ({
      ours: (last.bytes - first.bytes) / 1000,
      other: ((last.characters - first.characters) * BYTES_PER_CHARACTER) / 1000,
      note: `from ${figure(first.bytes / 1000)} kB; a replay of ${figure(last.characters)} characters`,
    }),
  }));
