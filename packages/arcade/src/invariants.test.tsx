import { act, cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readReplay, tetrisRules, verifyReplay } from './headless';
import { Tetris } from './index';
import { mount, settle } from './test-support/mount';
import { createManualClock } from './testing';

const PROPS = {
  preset: [undefined, 'classic', 'sprint', 'ultra'],
  seed: [1, 2, undefined, async () => 3, () => new Promise(() => {}), () => Promise.reject('no')],
  storageKey: ['a', 'a', 'b', undefined],
  ghost: [true, false],
  paused: [false, false, true],
  speed: [1, 1, 1, 'bad'],
  autoStart: [false, true],
};

const oneOf = (values) => fc.constantFrom(...values);
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ call: oneOf(['start', 'resume', 'resume', 'pause']) }) },
  { weight: 2, arbitrary: fc.record({ call: oneOf(['restart', 'end']) }) },
  { weight: 3, arbitrary: fc.record({ key: oneOf(['Space', 'ArrowLeft', 'KeyP', 'Enter']) }) },
  { weight: 4, arbitrary: fc.record({ ms: oneOf([100, 1200, 4000, 16_000]) }) },
  {
    weight: 4,
    arbitrary: oneOf(
      Object.entries(PROPS).flatMap(([name, values]) =>
        values.map((value) => ({ props: { [name]: value } })),
      ),
    ),
  },
  { weight: 1, arbitrary: fc.record({ storage: oneOf(['full', 'denied', 'sound', 'sound']) }) },
  { weight: 1, arbitrary: fc.constant({ reloads: true }) },
);

const { getItem, setItem } = Storage.prototype;

function setStorage(fault) {
  const refuse = () => {
    throw new Error(fault);
  };
  Storage.prototype.setItem = fault === 'sound' ? setItem : refuse;
  Storage.prototype.getItem = fault === 'denied' ? refuse : getItem;
}

/** Each stored run is of the preset in its entry's name, and each best is a result that was reached under it. */
function expectStoredUnderOwnRules(results) {
  for (const key of Object.keys(localStorage)) {
    const [, , , preset] = key.split(':');
    const {
      replay,
      replays = [replay],
      score,
      ticks,
    } = JSON.parse(getItem.call(localStorage, key));
    if (key.endsWith('best')) expect(results).toContainEqual({ preset, score, ticks });
    else for (const each of replays) expect(readReplay(each).preset).toBe(preset);
  }
}

/** A game on a page that can be reloaded, and the counts of what its host has heard. */
function openPage(clock, results, counts) {
  let props = { storageKey: 'a' };
  const callbacks = {
    onError() {},
    onGameOver({ replay, seed, ...result }) {
      const { preset } = readReplay(replay);
      const verdict = verifyReplay(tetrisRules, replay, { seed, options: { preset } });
      const { score, ticks } = result;
      results.push({ preset, score, ticks });
      counts.faults.push(...(verdict.ok ? [] : [verdict.reason]));
      counts.heard.push(replay);
    },
  };
  const page = {
    game: mount(Tetris, callbacks, { clock }),
    update: (more) => page.game.update((props = { ...props, ...more })),
    reload() {
      page.game.unmount();
      page.game = mount(Tetris, { ...callbacks, ...props }, { clock });
      watch();
    },
  };
  function watch() {
    let last = null;
    page.game.actions.subscribe(({ result }) => {
      if (result && result !== last) counts.finished.push(result.replay);
      last = result;
    });
  }
  page.update({});
  watch();
  return page;
}

it('keeps its promises through any actions, props and storage faults, in two tabs', async () => {
  const reached = { results: 0, stored: 0 };
  const steps = fc.array(fc.tuple(oneOf([0, 0, 0, 1]), step), { minLength: 40, maxLength: 60 });
  await fc.assert(
    fc
      .asyncProperty(steps, async (script) => {
        const clock = createManualClock();
        const results = [];
        const counts = { heard: [], finished: [], faults: [] };
        const pages = [0, 1].map(() => openPage(clock, results, counts));
        for (const [tab, { call, key, ms, props, storage, reloads }] of script) {
          const page = pages[tab];
          if (call) act(page.game.actions[call]);
          if (key) page.game.key(key);
          if (ms) page.game.wait(ms);
          if (props) page.update(props);
          if (storage) setStorage(storage);
          if (reloads) page.reload();
          await (props || reloads ? settle() : act(async () => {}));

          expect(counts.faults).toEqual([]);
          expect(counts.heard).toEqual(counts.finished);
          expectStoredUnderOwnRules(results);
          expect(page.game.root.textContent).not.toMatch(/undefined|NaN/);
          // A bad prop hides the status, and a seed may still be on its way behind it.
          const isAtRest = ({ game }) => /ready|paused|over/.test(game.status());
          if (pages.every(isAtRest)) expect(clock.pending()).toBe(0);
          reached.stored += localStorage.length;
        }
        reached.results += results.length;
        cleanup();
        await settle();
        expect(clock.pending()).toBe(0);
      })
      .afterEach(() => {
        setStorage('sound');
        cleanup();
        localStorage.clear();
      }),
    { seed: 6, numRuns: 20 },
  );
  expect(Math.min(reached.results, reached.stored)).toBeGreaterThan(10);
});
