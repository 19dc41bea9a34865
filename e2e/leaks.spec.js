/* global left, running */
import { chromiumOptions } from '../scripts/browsers.mjs';
import { watchWhatRuns } from './support/meters.js';
import { expect, GAMES, test } from './support/test.js';

// Code that the engine compiles as it warms up would count as growth.
const { args, ...options } = chromiumOptions();
test.use({
  launchOptions: { ...options, args: [...args, '--js-flags=--no-opt --no-maglev --no-sparkplug'] },
});

/** Runs in the page. Each round ends its own way: in play, paused, or from inside `onGameOver`. */
async function playRounds([names, rounds]) {
  window.left ??= [];
  for (let round = 0; round < rounds; round++) {
    const ending = Math.floor(round / names.length) % 3;
    await host.mount(
      names[round % names.length],
      {
        seed: round,
        storageKey: 'page',
        defaultMuted: false,
        sprites: { ball: '/sprite.svg' },
        keyTarget: round % 5 ? 'self' : 'window',
        onGameOver: () => host.unmount(),
      },
      { realTime: true },
    );
    const game = host.games.game;
    const root = document.querySelector('[data-part=root]');
    root.focus();
    game.restart();
    root.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowUp', bubbles: true }));
    while (!root.querySelector('canvas[width]')) await new Promise(requestAnimationFrame);
    if (game.getState().status !== 'playing') throw new Error(`Round ${round} is not in play.`);
    left.push(new WeakRef(game));
    if (ending === 1) game.pause();
    if (ending === 2) game.end();
    else host.unmount();
  }
  await host.settle();
}

test('500 rounds of mount, play and unmount leave nothing behind', async ({ page, host }) => {
  test.setTimeout(300_000);
  await page.addInitScript(watchWhatRuns);
  await host.open('<div id="game" style="width:300px"></div>');
  const session = await page.context().newCDPSession(page);
  async function measure() {
    await page.evaluate(() => host.settle());
    await session.send('HeapProfiler.collectGarbage');
    const kept = await page.evaluate(() => left.splice(0).filter((game) => game.deref()).length);
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    return { kept, usedSize, ...(await session.send('Memory.getDOMCounters')) };
  }
  // React keeps one listener on the document for good.
  const idle = [...(await page.evaluate(() => running())), 'listener for selectionchange'].sort();

  await page.evaluate(playRounds, [GAMES, 104]);
  const before = await measure();
  await page.evaluate(playRounds, [GAMES, 500]);
  const after = await measure();

  expect(await page.evaluate(() => running())).toEqual(idle);
  // React holds on to the last tree or two.
  expect(after.kept).toBeLessThanOrEqual(2);
  // These counts waver by one or two. Even a leak in one round of twelve would be 41.
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(10);
  expect(after.nodes - before.nodes).toBeLessThan(10);
  // The engine's own caches add about 30 kB. A leak of 200 bytes a round would show.
  expect(after.usedSize - before.usedSize).toBeLessThan(100_000);
});
