/* global axe, said */
import { createRequire } from 'node:module';
import { botReplay } from './support/headless.js';
import { expect, GAME, GAMES, test, THEMES } from './support/test.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

async function openWithAxe(page, host, scheme = 'light') {
  await host.open(`<style>:root{color-scheme:${scheme}}</style>${GAME}`);
  await page.addScriptTag({ path: AXE });
}

async function expectNoViolation(game, status) {
  await game.is(status);
  const violations = await game.root.evaluate(async (root) => {
    for (const animation of root.getAnimations({ subtree: true })) animation.finish();
    const { violations } = await axe.run(root, { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
  expect.soft(violations, status).toEqual([]);
}

// The screens are shared, so each look is tried on one game, and each game gets a look or two.
const LOOKS = [
  ['default', 'light'],
  ['default', 'dark'],
  ...THEMES.map((theme) => [theme, 'light']),
  ['plain', 'dark'],
];

for (const [index, [theme, scheme]] of LOOKS.entries()) {
  const name = GAMES[index % GAMES.length];

  test(`axe finds nothing in any state of ${name}, in the ${theme} theme on a ${scheme} page`, async ({
    page,
    host,
  }) => {
    await openWithAxe(page, host, scheme);
    const props = {
      theme: await page.evaluate((theme) => host.themes[theme], theme),
      touchControls: true,
    };
    const game = await host.mount(name, props);
    await expectNoViolation(game, 'ready');
    await game.update({ demo: true });
    await expectNoViolation(game, 'demo');
    for (const [call, status] of [
      ['start', 'playing'],
      ['pause', 'paused'],
      ['resume', 'countdown'],
      ['end', 'over'],
    ]) {
      await game.call(call);
      await expectNoViolation(game, status);
    }
    await page.evaluate(() => host.update({ seed: () => new Promise(() => {}), onError() {} }));
    await game.call('restart');
    await expectNoViolation(game, 'loading');
    await game.update({ speed: 99 });
    await expectNoViolation(game, 'error');

    await page.evaluate(() => host.unmount());
    const player = await host.mount('replay', {
      theme: props.theme,
      replay: await botReplay(name, 2),
    });
    await expectNoViolation(player, 'paused');
    await player.part('seek').press('End');
    await expectNoViolation(player, 'over');
  });
}

test('axe finds nothing in a box so small that its screen must scroll', async ({ page, host }) => {
  await openWithAxe(page, host);
  const game = await host.mount('tetris', { style: { width: 240, height: 240 } });
  await expectNoViolation(game, 'ready');
  await page.evaluate(() => host.update({ speed: 'fast '.repeat(30), onError() {} }));
  await expectNoViolation(game, 'error');
});

for (const name of GAMES)
  test(`${name} has a named and described surface, and real buttons`, async ({ host }) => {
    const game = await host.mount(name, { touchControls: true });
    await expect(game.root).toHaveRole('application');
    await expect(game.root).toHaveAccessibleName(await game.part('title').textContent());
    await expect(game.root).toHaveAccessibleDescription(/\w+ \w+/);
    for (const part of ['start', 'mute', 'fullscreen', 'touch-button'])
      await expect(game.part(part).first()).toHaveJSProperty('tagName', 'BUTTON');
  });

test('each stop of the Tab key shows a ring, even where the page takes outlines off', async ({
  page,
  host,
}) => {
  await host.open(`<style>:focus{outline:none}</style>${GAME}`);
  const game = await host.mount('snake');
  const pictures = [await page.screenshot()];
  for (const stop of [game.root, game.part('start'), game.part('mute'), game.part('fullscreen')]) {
    await page.keyboard.press('Tab');
    await expect(stop).toBeFocused();
    pictures.push(await page.screenshot());
  }
  expect(new Set(pictures.map((picture) => picture.toString('base64'))).size).toBe(5);
});

test('a polite live region tells of status and result, and not of each point', async ({
  page,
  host,
}) => {
  const game = await host.mount('probe');
  const region = game.root.getByRole('status');
  await expect(region).toHaveAttribute('aria-live', 'polite');
  await region.evaluate((region) => {
    window.said = [];
    new MutationObserver(() => region.textContent && said.push(region.textContent)).observe(
      region,
      { subtree: true, childList: true, characterData: true },
    );
  });
  await game.start();
  for (let point = 0; point < 3; point++) {
    await page.keyboard.press('Space');
    await game.advance(1000);
  }
  await page.keyboard.press('p');
  await game.resume();
  await game.call('end');
  await expect
    .poll(() => page.evaluate(() => said))
    .toEqual(['Playing', 'Paused', 'Playing', expect.stringMatching(/^Finished.* Score: 3$/)]);
});

test("the host's labels and level text stay text", async ({ page, host }) => {
  const markup = '<b id="parsed">&amp;</b>"};*{display:none}';
  await host.open();
  const names = await page.evaluate(() => Object.keys(host.locales.en));
  const labels = Object.fromEntries(
    names.filter((name) => !/^(locale|direction)$/.test(name)).map((name) => [name, markup]),
  );
  const game = await host.mount('tetris', { labels, touchControls: true });
  await expect(game.root).toHaveAccessibleName(markup);
  for (const call of ['getState', 'pause', 'end']) {
    await game.call(call);
    await expect(game.part('title')).toHaveText(markup);
    await expect(page.locator('#parsed')).toHaveCount(0);
    await game.call('start');
  }
  await page.evaluate(() => host.update({ queue: '<B>&AMP;', onError() {} }));
  await expect(game.part('error')).toHaveText(markup);
  await expect(page.locator('b')).toHaveCount(0);
});
