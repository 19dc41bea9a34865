import { botReplay } from './support/headless.js';
import { expect, GAME, test } from './support/test.js';

const picture = (game) => game.canvas.evaluate((canvas) => canvas.toDataURL());
const isBlank = async (game) => Object.keys(await game.colors()).length === 1;

test('a view option changes the picture at once, and not the run', async ({ host }) => {
  const game = await host.play('tetris');
  await game.advance(3000);
  const [field, withGhost] = [await game.inspect(), await picture(game)];
  await game.update({ ghost: false });
  expect(await picture(game)).not.toBe(withGhost);
  await game.update({ ghost: true });
  expect([await game.inspect(), await picture(game)]).toEqual([field, withGhost]);
  await game.is('playing');
});

for (const [kind, script, hides] of [
  ['an ordinary run', '{}', false],
  ['a race', '{ preset: "sprint" }', true],
  ['a run with a time limit', '{ timeLimitSeconds: 60 }', true],
  ['a run with a seed from a function', '{ seed: async () => 1 }', true],
])
  test(`${kind} ${hides ? 'hides' : 'shows'} its field in a pause, and shows it for the countdown`, async ({
    page,
    host,
  }) => {
    const game = await host.mount('tetris');
    await page.evaluate(`host.update(${script})`);
    await game.start();
    await game.advance(3000);
    const inPlay = await picture(game);
    await game.part('pause').click();
    expect(await isBlank(game)).toBe(hides);
    await page.locator('#game').evaluate((box) => (box.style.width = '400px'));
    await game.settle();
    expect(await isBlank(game)).toBe(hides);
    await page.locator('#game').evaluate((box) => (box.style.width = ''));
    await game.settle();
    await game.part('resume').click();
    await game.is('countdown');
    expect(await picture(game)).toBe(inPlay);
  });

test('a narrow replay player shows its time, clear of its buttons', async ({ host }) => {
  await host.open(`<div style="width:240px">${GAME}</div>`);
  const player = await host.mount('replay', { replay: await botReplay('snake', 30) });
  await expect(player.part('time')).toBeVisible();
  const [play, time, speed] = await Promise.all(
    ['play', 'time', 'speed'].map((name) => player.part(name).boundingBox()),
  );
  expect(time.x).toBeGreaterThanOrEqual(play.x + play.width);
  expect(time.x + time.width).toBeLessThanOrEqual(speed.x);
});

for (const [field, isCleared] of [
  [undefined, false],
  ['#0008', true],
])
  test(`a ${isCleared ? 'see-through' : 'solid'} field is ${isCleared ? '' : 'not '}cleared before it is painted`, async ({
    page,
    host,
  }) => {
    const game = await host.play('breakout', { theme: { field } });
    await page.evaluate(() => {
      window.clears = 0;
      CanvasRenderingContext2D.prototype.clearRect = () => void window.clears++;
    });
    await page.keyboard.press('Space');
    await game.advance(200);
    expect(await page.evaluate(() => window.clears > 0)).toBe(isCleared);
  });
