/* global errors, first */
import { FIREFOX_115, launchers } from './support/browsers.js';
import { expectGoldenResults } from './support/golden.js';
import { expectVerified } from './support/headless.js';
import { NO_START_KEY, PLAYS } from './support/plays.js';
import { expect, GAMES, test } from './support/test.js';

/** For a page's scheme and a theme: the `r,g,b` of the card, the field and the main button. */
const LOOKS = [
  ['color-scheme:light', {}, ['250,250,254', '240,239,252', '91,75,224']],
  ['color-scheme:dark', {}, ['36,35,53', '19,18,30', '154,140,255']],
  [
    'color:#111',
    { accent: 'oklch(0.628 0.2577 29.23)' },
    ['255,247,247', '255,232,232', '255,0,0'],
  ],
  ['color:#eee', { accent: 'light-dark(red, #00c8c8)' }, ['21,41,48', '9,21,27', '0,200,200']],
];

test('the golden replays give their results in Chromium', async ({ page, host }) => {
  await host.open();
  await expectGoldenResults(page);
});

for (const [engine, launch] of Object.entries(launchers))
  test.describe(`in ${engine}`, () => {
    test.describe.configure({ mode: 'default', timeout: 180_000 });
    test.skip(engine === 'Firefox 115' && !FIREFOX_115, 'Set FIREFOX_115_ENV: see README.md.');
    let page;

    const status = () =>
      page.evaluate(() => document.querySelector('[data-part=root]').dataset.state);
    const inspect = () => page.evaluate(() => host.games.game.inspect());
    const colors = () =>
      page.evaluate(() => Object.keys(host.pixels.countColors(document.querySelector('canvas'))));
    const mount = (...values) =>
      page.evaluate((...values) => host.mount(...values).then(host.settle), ...values);

    test.beforeAll(async () => {
      test.setTimeout(180_000);
      page = await launch();
    });
    test.afterAll(() => page?.close());
    test.beforeEach(async () => {
      await page.open(process.env.HOST_URL);
      await expect.poll(() => page.evaluate(() => 'host' in window)).toBe(true);
      await page.evaluate(() => {
        window.errors = [];
        console.error = (error) => errors.push(String(error));
        addEventListener('error', ({ message }) => errors.push(message));
        addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
      });
    });
    test.afterEach(async () => expect(await page.evaluate(() => errors)).toEqual([]));

    test('the golden replays give their results', () => expectGoldenResults(page));

    for (const name of GAMES)
      test(`${name} is painted, played by keys in real time, and verifies`, async () => {
        const { losingKeys } = PLAYS[name];
        const options = { timeLimitSeconds: 3 };
        await mount(name, { seed: 1, ...options, ...NO_START_KEY }, { realTime: true });
        await expect.poll(async () => (await colors()).length).toBeGreaterThan(2);
        await page.evaluate(
          () => void (window.first = host.pixels.readPixels(document.querySelector('canvas'))),
        );

        await page.click('[data-part=start]');
        while ((await status()) === 'playing') for (const key of losingKeys) await page.press(key);
        expect(await status()).toBe('over');
        expect(
          await page.evaluate(
            () =>
              host.pixels.differences(
                first,
                host.pixels.readPixels(document.querySelector('canvas')),
              ).length,
          ),
        ).toBeGreaterThan(100);
        await expectVerified(name, await page.evaluate(() => host.results[0]), options);
      });

    for (const name of GAMES)
      test(`${name} has the right colours on screen, light and dark, with and without an accent`, async () => {
        for (const [css, theme, expected] of LOOKS) {
          await page.evaluate((css) => void (document.documentElement.style.cssText = css), css);
          await mount(name, { seed: 1, theme });
          await expect(async () => {
            const counts = await page.evaluate(
              (png) => host.pixels.countScreenshotColors(png),
              await page.screenshot(),
            );
            for (const color of expected)
              expect(counts[color], `${css}: ${color}`).toBeGreaterThan(1000);
          }).toPass({ timeout: 15_000 });
          await page.evaluate(() => host.unmount());
        }
      });

    for (const name of GAMES)
      test(`a key moves ${name}`, async () => {
        const { key, hasMoved } = PLAYS[name];
        await mount(name, { seed: 1 });
        await page.click('[data-part=start]');
        const before = await inspect();
        await page.press(key);
        await page.evaluate(() => host.clock.advance(200));
        expect(hasMoved(before, await inspect())).toBe(true);
      });

    test('a game fits the window, and follows the page to a dark scheme', async () => {
      await mount('snake', {});
      const fits = await page.evaluate(() => {
        const [root, canvas] = ['[data-part=root]', 'canvas'].map((it) =>
          document.querySelector(it).getBoundingClientRect(),
        );
        return (
          root.bottom <= innerHeight &&
          canvas.bottom <= root.bottom &&
          canvas.height > root.height / 2
        );
      });
      expect(fits).toBe(true);
      const red = async () => parseInt((await colors())[0]);
      expect(await red()).toBeGreaterThan(200);
      await page.evaluate(() => void (document.documentElement.style.colorScheme = 'dark'));
      await expect.poll(red).toBeLessThan(60);
      await page.evaluate(() => document.body.style.setProperty('--arcade-field', 'rgb(99,0,0)'));
      await expect.poll(colors).toContain('99,0,0');
    });

    test('the mouse maps to the right place in a turned and scaled box', async () => {
      await mount('probe', {});
      await page.click('[data-part=start]');
      await page.evaluate(() => {
        document.getElementById('game').style.transform = 'rotate(180deg) scale(.7)';
        const { offsetLeft, offsetTop, offsetWidth, offsetHeight, parentElement } =
          document.querySelector('canvas');
        const marker = parentElement.appendChild(document.createElement('i'));
        marker.style.cssText = `position:absolute;padding:2px;margin:-2px;left:${offsetLeft + offsetWidth / 4}px;top:${offsetTop + offsetHeight / 5}px`;
      });
      await page.click('i');
      await page.evaluate(() => host.clock.advance(100));
      expect((await inspect()).pointer).toEqual({
        x: expect.closeTo(100, -1),
        y: expect.closeTo(60, -1),
      });
    });
  });
