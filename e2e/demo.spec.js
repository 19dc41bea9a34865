import { expect, FILLER, GAME, GAMES, test } from './support/test.js';

async function isMoving(game) {
  const before = JSON.stringify(await game.inspect());
  await game.advance(2000);
  return JSON.stringify(await game.inspect()) !== before;
}

for (const name of GAMES)
  test(`a ${name} demo plays until the visitor starts, and reports nothing`, async ({
    page,
    host,
  }) => {
    const game = await host.mount(name, { seed: 1, timeLimitSeconds: 5 });
    const fresh = await game.inspect();
    await page.evaluate(() =>
      host.update({
        demo: true,
        storageKey: 'page',
        onScoreChange: (score) => host.results.push(score),
      }),
    );
    await game.is('demo');
    expect(await isMoving(game)).toBe(true);
    // Past the end of its first run, it goes on to another.
    await game.advance(5000);
    await expect.poll(() => isMoving(game)).toBe(true);
    expect(await game.state()).toMatchObject({ status: 'demo', best: null, result: null });
    expect(await game.results()).toEqual([]);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);

    await game.start();
    expect(await game.inspect()).toEqual(fresh);
  });

test('a demo has a stop button', async ({ page, host }) => {
  const game = await host.mount('snake', { demo: true });
  await game.root.getByRole('button', { name: 'Stop demo' }).click();
  await game.is('ready');
  expect(await isMoving(game)).toBe(false);
  expect(await page.evaluate(() => host.clock.pending())).toBe(0);
});

test('a demo sleeps off screen, and goes on when it is seen again', async ({ page, host }) => {
  await host.open(GAME + FILLER);
  const game = await host.mount('snake', { demo: true });
  await game.is('demo');
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => page.evaluate(() => host.clock.pending())).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => isMoving(game)).toBe(true);
});

test('a demo stops under reduced motion', async ({ page, host }) => {
  const game = await host.mount('snake', { demo: true });
  await game.is('demo');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.is('ready');
  expect(await isMoving(game)).toBe(false);
});

test('a demo does not start under reduced motion', async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const game = await host.mount('snake', { demo: true });
  await page.waitForLoadState('networkidle');
  await game.is('ready');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.is('demo');
});
