import { botReplay } from './support/headless.js';
import { expect, expectFailedRequest, GAMES, test } from './support/test.js';

const SPRITE_COLOR = '1,254,2';
const SPRITES = {
  tetris: ['block'],
  snake: ['food'],
  breakout: ['brick', 'ball', 'paddle'],
  'catch-ball': ['ball', 'paddle'],
};

test('the canvas stays sharp and painted as the pixel ratio changes', async ({ page, host }) => {
  const game = await host.play('snake', { style: { width: 500, height: 450 } });
  await game.call('pause');
  const session = await page.context().newCDPSession(page);
  const { width } = await game.canvas.boundingBox();
  for (const deviceScaleFactor of [2, 1.25, 3, 1]) {
    // An emulated ratio reaches media queries only with a new window size. The game's box stays as it is.
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 1100,
      height: 700 + deviceScaleFactor * 4,
      deviceScaleFactor,
      mobile: false,
    });
    await expect(game.canvas).toHaveAttribute(
      'width',
      String(Math.round(width * deviceScaleFactor)),
    );
    await game.isPainted();
  }
});

for (const [cause, clear] of Object.entries({
  'its size is set': (canvas) => canvas.setAttribute('width', 10),
  'its context is lost and restored': (canvas) => {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  },
}))
  test(`a paused picture comes back after ${cause}`, async ({ host }) => {
    const game = await host.play('tetris');
    await game.call('pause');
    await game.isPainted();
    const colors = await game.colors();
    await game.canvas.evaluate(clear);
    await expect.poll(game.colors).toEqual(colors);
  });

test('a new theme paints afresh, and a prop that does not show leaves the picture alone', async ({
  host,
}) => {
  const game = await host.play('breakout');
  await game.isPainted();
  const fullPaints = await game.canvas.evaluateHandle((canvas) => {
    const records = [];
    const observer = new MutationObserver((news) => records.push(...news));
    observer.observe(canvas, { attributeFilter: ['width'] });
    return records;
  });
  const count = () => fullPaints.evaluate((records) => records.length);
  await game.update({ paused: true, keyMap: { left: ['KeyJ'] } });
  await game.is('paused');
  expect(await count()).toBe(0);
  await game.update({ theme: { radius: 0 } });
  await expect.poll(count).toBeGreaterThan(0);
});

const LONG_PLAYS = [
  ...GAMES.flatMap((name) => [
    [name, {}, ''],
    [name, { preset: 'classic' }, 'neon'],
  ]),
  [
    'snake',
    { wrap: true, portals: true, poison: true, bonusFruit: true, growingWalls: true, foodCount: 4 },
    '',
  ],
  ['breakout', { startLevel: 9, dropChance: 1 }, 'highContrast'],
];

test.describe('at a fractional pixel ratio', () => {
  test.use({ deviceScaleFactor: 1.25, viewport: { width: 700, height: 560 } });

  for (const [name, options, theme] of LONG_PLAYS)
    test(`long play of ${name} ${JSON.stringify(options)} leaves no stale pixels`, async ({
      page,
      host,
    }) => {
      await host.open();
      const player = await host.mount('replay', {
        replay: await botReplay(name, 60, options),
        autoPlay: true,
        theme: await page.evaluate((theme) => host.themes[theme], theme),
      });
      await player.is('playing');
      await player.isPainted();

      for (const seconds of [3.01, 7.03, 11.05, 30.07]) {
        const { fullPaints, changed, stale } = await player.canvas.evaluate(
          async (canvas, seconds) => {
            const { readPixels, differences, stalePixels } = host.pixels;
            const clearings = new MutationObserver(() => {});
            clearings.observe(canvas, { attributeFilter: ['width'] });
            const first = readPixels(canvas);
            host.setHidden(false);
            host.clock.advance(seconds * 1000);
            // Play stands still while the effects run out.
            host.setHidden(true);
            host.clock.advance(1000);
            return {
              fullPaints: clearings.takeRecords().length,
              changed: differences(first, readPixels(canvas)).length,
              stale: await stalePixels(canvas),
            };
          },
          seconds,
        );
        expect(fullPaints).toBe(0);
        if (seconds < 10) expect(changed).toBeGreaterThan(0);
        expect(stale.slice(0, 5), `${stale.length} after ${seconds} s more`).toEqual([]);
      }
    });
});

for (const name of GAMES)
  test(`${name} draws each sprite that loads, and its own shapes for one that fails`, async ({
    host,
    problems,
  }) => {
    const game = await host.play(name, { seed: 1 });
    await game.call('pause');
    const drawn = await game.colors();
    for (const sprite of SPRITES[name]) {
      await game.update({ sprites: { [sprite]: '/sprite.svg' } });
      await expect.poll(async () => SPRITE_COLOR in (await game.colors()), sprite).toBe(true);
      await game.update({ sprites: { [sprite]: `/missing-${sprite}.png` } });
      await expectFailedRequest(problems);
      await expect.poll(game.colors).toEqual(drawn);
    }
  });
