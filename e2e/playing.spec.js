import { expectVerified } from './support/headless.js';
import { NO_START_KEY, PLAYS, playToTheEnd } from './support/plays.js';
import { A_MOMENT, expect, GAME, GAMES, test } from './support/test.js';

for (const name of GAMES) {
  const { options, key, hasMoved, losingKeys } = PLAYS[name];

  test(`${name} starts with a click, is lost by keys in real time, and restarts`, async ({
    page,
    host,
  }) => {
    const game = await host.mount(
      name,
      { seed: 1, ...options, ...NO_START_KEY },
      { realTime: true },
    );
    await game.isPainted();
    await game.start();
    await playToTheEnd(game, async () => {
      for (const each of losingKeys) await page.keyboard.press(each, { delay: 40 });
    });
    await expect(game.part('result')).toBeVisible();
    const results = await game.results();
    expect(results).toMatchObject([{ outcome: 'lost' }]);
    await expectVerified(name, results[0], options);

    // Slowed, so that the second run is still on when the test looks.
    await game.update({ speed: 0.25 });
    await game.part('restart').click();
    await game.is('playing');
    expect((await game.state()).result).toBeNull();
    expect(await game.results()).toHaveLength(1);
  });

  test(`${name} is played from start to restart by keyboard alone`, async ({ page, host }) => {
    await host.open(`<a href="#top">Before</a>${GAME}`);
    const game = await host.mount(name, { seed: 1, ...options });
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await game.is('playing');

    const before = await game.inspect();
    await page.keyboard.press(key);
    await game.advance(200);
    expect(hasMoved(before, await game.inspect())).toBe(true);

    await page.keyboard.press('Escape');
    await game.is('paused');
    await page.keyboard.press('Enter');
    await game.countDown();
    await playToTheEnd(game, async () => {
      for (const each of losingKeys) await page.keyboard.press(each);
      await game.advance(500);
    });
    await expectVerified(name, (await game.results())[0], options);

    await game.advance(A_MOMENT);
    await page.keyboard.press('Enter');
    await game.is('playing');
    expect(await game.inspect()).toEqual(before);
  });
}

for (const name of ['breakout', 'catch-ball'])
  test(`${name} played by mouse in real time, with a pause, verifies`, async ({ page, host }) => {
    const options = { timeLimitSeconds: 4 };
    const game = await host.play(name, { seed: 2, ...options }, { realTime: true });
    const { x, y, width } = await game.canvas.boundingBox();
    await page.mouse.click(x + width / 2, y + 40);
    await page.keyboard.press('p');
    await game.part('resume').click();
    await game.is('playing');
    await playToTheEnd(game, async () => {
      const field = await game.inspect();
      await page.mouse.move(x + ((field.balls[0]?.x ?? 0) / field.width) * width, y + 40);
    });
    const [result] = await game.results();
    expect(result.score).toBeGreaterThan(0);
    await expectVerified(name, result, options);
  });
