import { setTimeout as sleep } from 'node:timers/promises';
import { cpuDuring, withPage } from './browser.mjs';
import { profile } from './profile.mjs';
import { demand, once } from './sample.mjs';
import { settings } from './settings.mjs';
import { atMost } from './table.mjs';

const KEY_PERIOD_MS = 250;
/** As long as a finger stays on a key, and too short to repeat. */
const KEY_HOLD_MS = 70;
const WARM_UP_KEYS = 4;
/** A game can be lost by bad luck. That sample is thrown away and taken again. */
const ATTEMPTS = 3;

/** Makes a function that presses the next so many keys of a cycle, at a steady pace. */
export function createTypist(page, keys, periodMs = KEY_PERIOD_MS) {
  let pressed = 0;
  return async (count) => {
    const startedAt = performance.now();
    for (let i = 1; i <= count; i++) {
      if (keys.length)
        await page.keyboard.press(keys[pressed++ % keys.length], { delay: KEY_HOLD_MS });
      await sleep(Math.max(startedAt + i * periodMs - performance.now(), 0));
    }
  };
}

/** Shows a subject, plays it until it is warm, and hands over to the work. */
export async function whilePlaying(subject, work) {
  for (let attempt = 1; ; attempt++)
    try {
      return await withPage(subject, async (tab) => {
        const { page, cdp, call } = tab;
        await call('show', subject);
        await cdp.send('Emulation.setCPUThrottlingRate', { rate: subject.slowdown ?? 1 });
        await call('start');
        for (const key of subject.opening ?? []) await page.keyboard.press(key, { delay: 20 });
        const type = createTypist(page, subject.keys);
        await type(subject.warmUpKeys ?? WARM_UP_KEYS);
        await call('beginWindow');
        const result = await work({ ...tab, type });
        const { fault, ...counts } = await call('endWindow');
        demand(!fault, `${subject.name}: ${fault}`);
        return { ...counts, ...result };
      });
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
      console.error(`\nAgain, after: ${error.message.split('\n')[0]}`);
    }
}

/** Makes a sampler of a subject in play: `cpu` in ms/s, and the page's counts for the window. */
export const playSampler = (subject, seconds) => () =>
  whilePlaying(subject, async (tab) => {
    const count = ((settings.quick ? 2 : seconds) * 1000) / KEY_PERIOD_MS;
    const measure = () => cpuDuring(tab.cdp, () => tab.type(count));
    return { cpu: await (settings.profile ? profile(tab, subject.name, measure) : measure()) };
  });

/** Makes a sampler of one moving rectangle, with a subject's keys and on a canvas like its own. */
export function floorSampler(subject, seconds, pace = {}) {
  const { name, keys, pixelRatio, slowdown } = subject;
  const canvasOf = once(() =>
    withPage(subject, async ({ call }) => {
      await call('show', subject);
      return call('canvasSize');
    }),
  );
  const floor = { name: `floor of ${name}`, scene: 'floor', keys, pixelRatio, slowdown, ...pace };
  return async () => playSampler({ ...floor, ...(await canvasOf()) }, seconds)();
}

/** A row for the long tasks of some samplers, by name, in the worst round. */
export const longTaskRow = (measure, samplers) => ({
  measure,
  unit: 'tasks',
  target: atMost(0),
  needs: samplers,
  combine: (counts) => Math.max(...counts),
  read(samples) {
    const slow = Object.entries(samples).filter(([, { longTasks }]) => longTasks.length);
    return {
      ours: slow.flatMap(([, { longTasks }]) => longTasks).length,
      note: slow.map(([name, { longTasks }]) => `${name}: ${Math.max(...longTasks)} ms`).join('; '),
    };
  },
});
