import { botReplay } from './support/headless.js';
import { expect, GAMES, test } from './support/test.js';

test('the player is worked by keyboard alone', async ({ page, host }) => {
  const player = await host.mount('replay', { replay: await botReplay('snake', 30) });
  const seek = player.part('seek');
  await player.is('paused');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await player.is('playing');
  await player.advance(2100);
  await expect(seek).toHaveValue('2');

  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(seek).toHaveAttribute('aria-valuetext', '0:03 / 0:30');
  await expect(seek).toHaveAttribute('aria-busy', 'false');

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(player.part('speed')).toHaveText('2×');
  await player.advance(2100);
  await expect(seek).toHaveValue('7');

  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('End');
  await player.is('over');
  await page.keyboard.press('Home');
  await player.is('playing');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await player.is('paused');
  await player.advance(3000);
  await expect(seek).toHaveValue('0');
});

for (const name of GAMES)
  test(`a ${name} run played by keys is shown again, to the same score`, async ({ page, host }) => {
    const game = await host.play(name, { seed: 3, timeLimitSeconds: 8 });
    for (const key of name === 'snake' ? ['ArrowUp'] : ['Space', 'ArrowLeft', 'Space']) {
      await page.keyboard.press(key);
      await game.advance(300);
    }
    await game.advance(8000);
    await game.is('over');
    const values = (each) => each.part('hud').locator('[data-name]:not([data-name=best])');
    const hud = await values(game).allTextContents();
    const [{ replay }] = await game.results();
    await page.evaluate(() => host.unmount());

    const player = await host.mount('replay', { replay, autoPlay: true });
    await player.is('playing');
    await player.advance(9000);
    await player.is('over');
    await expect(values(player)).toHaveText(hud);
    await player.isPainted();
  });

test('a damaged replay shows its reason in the box', async ({ host, problems }) => {
  const player = await host.mount('replay', { replay: (await botReplay('snake', 5)).slice(0, -9) });
  await player.is('error');
  await expect(player.part('error')).toContainText('damaged');
  await expect.poll(() => problems).toEqual([expect.stringContaining('damaged')]);
  problems.length = 0;
});
