import { watchWhatRuns } from './support/meters.js';
import { expect, FILLER, GAME, GAMES, test } from './support/test.js';

const steps = async (game) => (await game.field()).steps;

for (const [cause, leave, comeBack] of [
  ['a hidden tab', 'host.setHidden(true)', 'host.setHidden(false)'],
  ['scrolling away', 'scrollTo(0, 2000)', 'scrollTo(0, 0)'],
  [
    'closing an accordion',
    "game.style = 'height:0;overflow:hidden'",
    "game.removeAttribute('style')",
  ],
])
  test(`${cause} pauses, until the player resumes and has had a moment`, async ({ page, host }) => {
    await host.open(GAME + FILLER);
    const game = await host.play('probe');
    await page.evaluate(leave);
    await game.is('paused');
    const stoppedAt = await steps(game);

    await page.evaluate(comeBack);
    await game.settle();
    await game.advance(5000);
    await game.is('paused');
    await game.part('resume').click();
    await game.advance(700);
    await expect(game.part('countdown')).toBeVisible();
    expect(await steps(game)).toBe(stoppedAt);
    await game.countDown();
    expect(await steps(game)).toBeGreaterThan(stoppedAt);
  });

test('a game that starts by itself off screen waits, paused', async ({ host }) => {
  await host.open(FILLER + GAME);
  await (await host.mount('snake', { autoStart: true })).is('paused');
});

test('a long stall does not kill the player', async ({ page, host }) => {
  // The snake is 15 steps or fewer from the wall, which the stall would cover twice over.
  const game = await host.mount('snake', { stepMs: 60 }, { realTime: true });
  const [from, to] = await page.evaluate(async () => {
    const { start, pause, inspect } = host.games.game;
    start();
    const from = inspect().body[0][0];
    for (const end = performance.now() + 2000; performance.now() < end;);
    await new Promise(requestAnimationFrame);
    pause();
    return [from, inspect().body[0][0]];
  });
  await game.is('paused');
  expect(to - from).toBeLessThan(6);
});

test('speed slows play', async ({ host }) => {
  const game = await host.play('probe', { speed: 0.25 });
  await game.advance(4000);
  expect((await game.inspect()).steps).toBe(60);
});

for (const name of GAMES)
  test(`${name} has no timer or frame pending while ready, paused, over or off screen`, async ({
    page,
    host,
  }) => {
    await page.addInitScript(watchWhatRuns);
    await host.open(GAME + FILLER);
    const pending = () => page.evaluate(() => window.pending());
    const game = await host.mount(name, { speed: 0.25, storageKey: 'page' }, { realTime: true });
    expect(await pending()).toEqual([]);

    for (const [status, stop] of [
      ['paused', 'host.games.game.pause()'],
      ['over', 'host.games.game.end()'],
      ['paused', 'scrollTo(0, 2000)'],
    ]) {
      await game.root.focus();
      await game.call('restart');
      await page.keyboard.press(name === 'snake' ? 'ArrowUp' : 'Space');
      expect(await pending()).not.toEqual([]);
      await page.evaluate(stop);
      await game.is(status);
      await expect.poll(pending).toEqual([]);
    }
  });
