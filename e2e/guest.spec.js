// Input that a game uses does not also act on the page. libraries.spec.js tries real hosts.
import { pageGets } from './support/keys.js';
import { expect, FILLER, GAME, GAMES, test } from './support/test.js';
import { centreOf, touchScreen } from './support/touch.js';

const CHAT = `<input id="chat">${GAME}${FILLER}`;

/** Longer than the browser's own smooth scroll takes to begin. */
async function expectNoScroll(page) {
  await page.evaluate(async () => {
    for (let round = 0; round < 3; round++) await host.settle();
  });
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
}

test.describe('in play', () => {
  for (const name of GAMES)
    test(`Space and the arrows never scroll from classic ${name}`, async ({ page, host }) => {
      await host.open(`${GAME}<div style="width:4000px;height:4000px"></div>`);
      const game = await host.play(name, { preset: 'classic' });
      for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
      await game.is('playing');
      await page.keyboard.press('Space');
      await expectNoScroll(page);
    });

  test('a key that the game has no use for is still the page’s', async ({ page, host }) => {
    await host.play('snake');
    expect(await pageGets(page, 's')).toBe(false);
    expect(await pageGets(page, 'k')).toBe(true);
  });

  test('an Escape that is held down only pauses, and the next is the page’s', async ({
    page,
    host,
  }) => {
    await host.open(`<dialog>${GAME}</dialog>`);
    await page.locator('dialog').evaluate((dialog) => dialog.showModal());
    const game = await host.play('tetris');
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Escape');
    await page.keyboard.up('Escape');
    await game.is('paused');
    await expect(page.locator('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toBeHidden();
  });

  test('a drag selects no text, and follows no link around the game', async ({ page, host }) => {
    await host.open(`<p>Above</p><a href="#away">${GAME}</a><p>Below</p>`);
    const game = await host.mount('probe', { autoStart: true, autoFocus: true });
    await game.canvas.click();
    await page.mouse.down();
    await page.mouse.move(5, 5, { steps: 4 });
    await page.mouse.up();
    expect(await game.inputs()).toEqual(['+fire', '-fire', '+fire', '-fire']);
    expect(await page.evaluate(() => [location.hash, String(getSelection())])).toEqual(['', '']);
  });

  for (const [handler, act] of Object.entries({
    onKeyDown: (page) => page.keyboard.press('Space'),
    onPointerDown: (page, game) => game.canvas.click(),
  }))
    test(`the host’s ${handler} on the game is called, and can cancel`, async ({ page, host }) => {
      const game = await host.play('probe');
      await page.evaluate((handler) => {
        window.calls = 0;
        host.update({ [handler]: (event) => window.calls++ || event.preventDefault() });
      }, handler);
      await act(page, game);
      expect(await game.inputs()).toEqual([]);
      await act(page, game);
      expect(await game.inputs()).toEqual(['+fire', '-fire']);
      expect(await page.evaluate(() => window.calls)).toBe(2);
    });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  const listenOnPage = (page) =>
    page.evaluate(() => {
      window.heard = [];
      for (const type of ['pointerdown', 'touchstart', 'touchmove', 'mousedown', 'click'])
        document.addEventListener(type, () => window.heard.push(type), true);
    });

  test('the page hears nothing of a touch on an on-screen button', async ({ page, host }) => {
    const game = await host.play('probe');
    await listenOnPage(page);
    await game.root.locator('[data-action=left]').tap();
    await game.settle();
    expect(await game.inputs()).toEqual(['+left', '-left']);
    expect(await page.evaluate(() => window.heard)).toEqual([]);
  });

  test('a swipe that begins on a tool is not the page’s, and a tap on one still acts', async ({
    page,
    host,
  }) => {
    const game = await host.play('snake');
    await listenOnPage(page);
    const screen = await touchScreen(page);
    await screen.swipe(await centreOf(game.part('mute')), 0, 150);
    expect(await page.evaluate(() => window.heard)).toEqual([]);
    await game.part('pause').tap();
    await game.is('paused');
  });

  test('a swipe that comes just too late for the run does not scroll', async ({ page, host }) => {
    await host.open(GAME + FILLER);
    const game = await host.play('snake');
    const screen = await touchScreen(page);
    const swipeUp = async () => screen.swipe(await game.at(0.05, 0.9), 0, -150, 300);
    await swipeUp();
    await game.call('end');
    await swipeUp();
    await expectNoScroll(page);
    await game.advance(600);
    await swipeUp();
    await expect.poll(host.scrollY).toBeGreaterThan(0);
  });
});

test.describe('when the host pauses a game whose keys are being hit', () => {
  for (const [way, pause] of Object.entries({
    prop: (game) => game.update({ paused: true }),
    handle: (game) => game.call('pause'),
  })) {
    async function interrupt(page, host) {
      await host.open(CHAT);
      await page.locator('#chat').focus();
      const game = await host.play('tetris');
      for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
      await pause(game);
      return game;
    }

    test(`by its ${way}, they do nothing until they stop`, async ({ page, host }) => {
      const game = await interrupt(page, host);
      for (const key of ['ArrowDown', 'Space', 'ArrowDown']) {
        await game.advance(100);
        await page.keyboard.press(key);
      }
      await expectNoScroll(page);
      await game.is('paused');
      await game.advance(600);
      await expect(page.locator('#chat')).toBeFocused();
      await page.keyboard.type('a b');
      await expect(page.locator('#chat')).toHaveValue('a b');
    });

    test(`by its ${way}, they are the page’s after a second at most`, async ({ page, host }) => {
      const game = await interrupt(page, host);
      const reached = [];
      for (let hit = 0; hit < 4; hit++) {
        await game.advance(300);
        reached.push(await pageGets(page, 'ArrowDown'));
      }
      expect(reached).toEqual([false, false, false, true]);
    });
  }
});

test.describe('when a game whose keys are being hit unmounts', () => {
  /** With the game gone, its clock is too, so the page's own timers are stopped instead. */
  async function interrupt(page, host) {
    await page.clock.install({ time: 0 });
    await host.open(CHAT);
    await page.locator('#chat').focus();
    await host.play('tetris');
    await page.clock.pauseAt(3_600_000);
    for (const key of ['ArrowDown', 'a']) await page.keyboard.press(key);
    await page.evaluate(() => window.host.unmount());
  }

  test('they do nothing until they stop, and the focus goes back', async ({ page, host }) => {
    await interrupt(page, host);
    for (const key of ['Space', 'a', 'ArrowDown']) {
      await page.clock.runFor(100);
      expect(await pageGets(page, key), key).toBe(false);
    }
    await page.clock.runFor(600);
    await expect(page.locator('#chat')).toBeFocused();
    await page.keyboard.type('a b');
    await expect(page.locator('#chat')).toHaveValue('a b');
    expect(await host.scrollY()).toBe(0);
  });

  test('they are the page’s after a second at most', async ({ page, host }) => {
    await interrupt(page, host);
    const reached = [];
    for (let hit = 0; hit < 4; hit++) {
      await page.clock.runFor(300);
      reached.push(await pageGets(page, 'ArrowDown'));
    }
    expect(reached).toEqual([false, false, false, true]);
  });

  test('a click shows that the player has moved on', async ({ page, host }) => {
    await interrupt(page, host);
    await page.mouse.click(600, 600);
    expect(await pageGets(page, 'a')).toBe(true);
  });

  test('the focus stays where the host has put it', async ({ page, host }) => {
    await interrupt(page, host);
    await page.locator('main').evaluate((main) => {
      main.appendChild(document.createElement('textarea')).focus({ preventScroll: true });
    });
    await page.clock.runFor(1100);
    await expect(page.locator('textarea')).toBeFocused();
  });
});
