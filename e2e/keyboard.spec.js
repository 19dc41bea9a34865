import { A_MOMENT, expect, FILLER, GAME, test } from './support/test.js';

const TAP_LEFT = ['+left', '-left'];
const TWO_GAMES = `<div style="display:grid;grid-template-columns:1fr 1fr">${GAME}<div id="other"></div></div>`;

/** Presses a key, and says whether the page could have had its usual effect. */
async function reachesPage(page, key) {
  await page.evaluate(() => {
    window.lastKey = null;
    window.onkeydown = (event) => void (window.lastKey = event);
  });
  await page.keyboard.press(key);
  return page.evaluate(() => window.lastKey?.defaultPrevented === false);
}

test.describe('who hears keys', () => {
  test('only the focused game', async ({ page, host }) => {
    await host.open(TWO_GAMES);
    const other = await host.mount('probe', { autoStart: true }, { id: 'other' });
    await page.keyboard.press('ArrowRight');
    const game = await host.play('probe');
    await page.keyboard.press('ArrowLeft');
    expect(await game.inputs()).toEqual(TAP_LEFT);
    await other.is('playing');
    expect(await other.inputs()).toEqual([]);
  });

  for (const keyTarget of ['self', 'window']) {
    test(`fields on the page get every character, with keyTarget ${keyTarget}`, async ({
      page,
      host,
    }) => {
      await host.open(`<input><textarea></textarea><p contenteditable>-</p>${GAME}`);
      const game = await host.play('probe', { keyTarget });
      for (const field of await page.locator('input,textarea,[contenteditable]').all()) {
        await field.clear();
        await page.keyboard.type('a sad paw');
        expect(await field.evaluate((it) => it.value ?? it.textContent)).toBe('a sad paw');
      }
      await game.is('paused');
      expect(await game.inputs()).toEqual([]);
    });

    test(`a field in the overlay gets every character, with keyTarget ${keyTarget}`, async ({
      page,
      host,
    }) => {
      const game = await host.play('probe', { keyTarget }, { form: true });
      await game.call('end');
      await game.advance(A_MOMENT);
      await page.getByLabel('Name').click();
      await page.keyboard.type('a sad paw\n');
      await expect(page.getByLabel('Name')).toHaveValue('a sad paw');
      await game.is('over');
    });
  }

  test('keyTarget window plays without the focus, and leaves buttons alone', async ({
    page,
    host,
  }) => {
    await host.open(`<button id="own" onclick="this.textContent++">0</button>${GAME}`);
    const game = await host.mount('probe', { keyTarget: 'window' });
    await page.keyboard.press('Enter');
    await game.is('playing');
    await page.keyboard.press('ArrowLeft');
    await page.locator('#own').press('Space');
    await expect(page.locator('#own')).toHaveText('1');
    expect(await game.inputs()).toEqual(TAP_LEFT);
  });

  test('keyTarget window serves one game at a time', async ({ page, host }) => {
    await host.open(TWO_GAMES);
    const game = await host.mount('probe', { keyTarget: 'window' });
    const other = await host.mount('probe', { keyTarget: 'window' }, { id: 'other' });
    await page.keyboard.press('Enter');
    await game.is('playing');
    await other.is('ready');

    await other.start();
    await other.root.blur();
    await page.keyboard.press('ArrowLeft');
    await game.is('paused');
    expect(await other.inputs()).toEqual(TAP_LEFT);
    expect(await game.inputs()).toEqual([]);
  });

  test('keyTarget window serves the game that is on show, among hidden ones', async ({
    page,
    host,
  }) => {
    await host.open('<div id="game" hidden></div><div id="other" hidden></div>');
    await host.mount('probe', { keyTarget: 'window' });
    const other = await host.mount('probe', { keyTarget: 'window' }, { id: 'other' });
    await page.locator('#other').evaluate((panel) => (panel.hidden = false));
    await other.settle();
    await page.keyboard.press('Enter');
    await other.is('playing');
  });

  for (const [place, html] of [
    ['dialog', `<dialog open>${GAME}</dialog>`],
    ['tabpanel', `<div role="tabpanel" tabindex="0">${GAME}</div>`],
  ])
    test(`keyTarget window hears the ${place} that the game is in`, async ({ page, host }) => {
      await host.open(html);
      const game = await host.play('probe', { keyTarget: 'window' });
      await page.getByRole(place).press('ArrowLeft');
      await game.is('playing');
      expect(await game.inputs()).toEqual(TAP_LEFT);
    });

  test('keyTarget window leaves Space to the page while the game is off screen', async ({
    page,
    host,
  }) => {
    await host.open(FILLER + GAME);
    const game = await host.mount('probe', { keyTarget: 'window' });
    expect(await reachesPage(page, 'Space')).toBe(true);
    await game.is('ready');
  });
});

test.describe('keys that belong to the page', () => {
  test.beforeEach(({ host }) => host.open(GAME + FILLER));

  test('game keys do not scroll during play', async ({ page, host }) => {
    const game = await host.mount('tetris');
    await game.root.press('Space');
    await game.is('playing');
    for (const key of ['ArrowDown', 'Space', 'ArrowUp', 'ArrowLeft', 'ArrowRight'])
      expect(await reachesPage(page, key), key).toBe(false);
    await game.settle();
    expect(await host.scrollY()).toBe(0);
  });

  for (const [status, calls] of Object.entries({
    ready: [],
    paused: ['start', 'pause'],
    over: ['start', 'end'],
  }))
    test(`arrows scroll while the game is ${status}`, async ({ page, host }) => {
      const game = await host.mount('tetris', { autoFocus: true });
      for (const call of calls) await game.call(call);
      await game.is(status);
      await expect(game.root).toBeFocused();
      await page.keyboard.press('ArrowDown');
      await expect.poll(host.scrollY).toBeGreaterThan(0);
    });

  test('chords and Tab are never taken', async ({ page, host }) => {
    const game = await host.play('probe');
    for (const key of ['Control+a', 'Meta+a', 'Alt+a', 'Control+Space', 'Meta+ArrowLeft', 'Tab'])
      expect(await reachesPage(page, key), key).toBe(true);
    await expect(game.root).not.toBeFocused();
    expect(await game.inputs()).toEqual([]);
  });

  test('Tab and Shift+Tab lead out of a game in play, which pauses', async ({ page, host }) => {
    await host.open(`<input id="before">${GAME}<input id="after">`);
    const game = await host.play('tetris');
    await page.keyboard.press('Shift+Tab');
    await expect(page.locator('#before')).toBeFocused();
    await game.is('paused');

    await game.resume();
    const stops = await game.root.getByRole('button').count();
    for (let stop = 0; stop <= stops; stop++) await page.keyboard.press('Tab');
    await expect(page.locator('#after')).toBeFocused();
    await game.is('paused');
  });

  test('mounting moves neither focus nor scroll, and autoFocus only the focus', async ({
    page,
    host,
  }) => {
    await host.open(`<input>${FILLER}${TWO_GAMES}`);
    await page.locator('input').focus();
    await host.mount('snake', { autoStart: true });
    await expect(page.locator('input')).toBeFocused();
    const other = await host.mount('snake', { autoFocus: true }, { id: 'other' });
    await expect(other.root).toBeFocused();
    expect(await host.scrollY()).toBe(0);
  });

  test('autoFocus holds in a dialog that opens after mounting', async ({ page, host }) => {
    await host.open(`<dialog><button>Close</button>${GAME}</dialog>`);
    const game = await host.mount('snake', { autoFocus: true });
    await page.locator('dialog').evaluate((dialog) => dialog.showModal());
    await expect(game.root).toBeFocused();
  });
});

test.describe('binding by position', () => {
  for (const [layout, key, windowsVirtualKeyCode] of [
    ['AZERTY', 'q', 81],
    ['a Russian layout', 'ф', 65],
    ['Caps Lock', 'A', 65],
    ['an IME', 'Process', 229],
  ])
    test(`the key at A moves left with ${layout}`, async ({ page, host }) => {
      const game = await host.play('probe');
      const session = await page.context().newCDPSession(page);
      for (const type of ['rawKeyDown', 'keyUp'])
        await session.send('Input.dispatchKeyEvent', {
          type,
          code: 'KeyA',
          key,
          windowsVirtualKeyCode,
        });
      expect(await game.inputs()).toEqual(TAP_LEFT);
    });

  test('keyMap rebinds an action, and the hints show it', async ({ page, host }) => {
    const game = await host.mount('probe', { keyMap: { left: ['KeyJ'] } });
    await expect(game.part('hints')).toContainText('J Left');
    await game.start();
    for (const key of ['ArrowLeft', 'j', 'ArrowRight']) await page.keyboard.press(key);
    expect(await game.inputs()).toEqual([...TAP_LEFT, '+right', '-right']);
  });
});

test.describe('no key stays stuck', () => {
  test('when another window takes the focus', async ({ page, host }) => {
    await host.open(`<iframe height="40" srcdoc="<input>"></iframe>${GAME}`);
    const game = await host.play('probe', { keyTarget: 'window' });
    await page.keyboard.down('ArrowLeft');
    await page.frameLocator('iframe').locator('input').click();
    await page.keyboard.up('ArrowLeft');
    await game.is('paused');
    await game.resume();
    expect(await game.inputs()).toEqual(TAP_LEFT);
  });

  test('when Meta swallows the release', async ({ page, host }) => {
    const game = await host.play('probe');
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.press('Meta');
    expect(await game.inputs()).toEqual(TAP_LEFT);
  });

  test('when it is let go during a pause', async ({ page, host }) => {
    const game = await host.play('probe');
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.press('p');
    await page.keyboard.up('ArrowLeft');
    await game.resume();
    expect(await game.inputs()).toEqual(TAP_LEFT);
  });

  test('when the page stops the release from spreading', async ({ page, host }) => {
    const game = await host.play('probe');
    await page.evaluate(() =>
      document.body.addEventListener('keyup', (event) => event.stopPropagation(), true),
    );
    await page.keyboard.press('ArrowLeft');
    expect(await game.inputs()).toEqual(TAP_LEFT);
  });

  test('taps inside one tick act once each, and a repeating key once', async ({ page, host }) => {
    const game = await host.play('probe');
    for (let tap = 0; tap < 4; tap++) await page.keyboard.press('ArrowLeft');
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowRight');
    expect(await game.inputs()).toEqual([...Array(4).fill(TAP_LEFT).flat(), '+right']);
  });
});

test.describe('focus and pausing', () => {
  test('keys go to the game after a click on any of its buttons', async ({ page, host }) => {
    const game = await host.play('probe');
    const expectSpaceToFire = async (times) => {
      await page.keyboard.press('Space');
      expect(await game.inputs()).toEqual(Array(times).fill(['+fire', '-fire']).flat());
      await game.is('playing');
    };
    await expectSpaceToFire(1);
    await game.part('pause').click();
    await game.resume();
    await expectSpaceToFire(2);
    await game.part('restart').click();
    await expectSpaceToFire(3);
    await game.part('restart').click();
    await expectSpaceToFire(1);
    await game.part('mute').click();
    await expectSpaceToFire(2);
    expect((await game.state()).muted).toBe(false);
  });

  test("keys go to the game after a click on the host's own Start button", async ({
    page,
    host,
  }) => {
    await host.open(`<button onclick="host.games.game.start()">Go</button>${GAME}`);
    const game = await host.mount('probe');
    await page.getByText('Go', { exact: true }).click();
    await page.keyboard.press('Space');
    expect(await game.inputs()).toEqual(['+fire', '-fire']);
  });

  test('the Pause and Resume buttons work by keyboard', async ({ page, host }) => {
    const game = await host.play('probe');
    await game.part('pause').press('Enter');
    await game.is('paused');
    await game.part('resume').press('Space');
    await game.countDown();
    await page.keyboard.press('ArrowLeft');
    expect(await game.inputs()).toEqual(TAP_LEFT);
  });

  test('a click elsewhere pauses', async ({ page, host }) => {
    await host.open(`<h1>Elsewhere</h1>${GAME}`);
    const game = await host.play('probe');
    await page.locator('h1').click();
    await game.is('paused');
  });

  test('input while paused is dropped', async ({ page, host }) => {
    const game = await host.play('probe');
    await page.keyboard.press('p');
    await page.keyboard.press('ArrowLeft');
    await game.call('press', 'right');
    await game.resume();
    expect(await game.inputs()).toEqual([]);
  });

  test('keys still being hit as a run ends do not dismiss the result', async ({ page, host }) => {
    const game = await host.play('tetris', { seed: 1 });
    for (let hit = 0; hit < 40; hit++) {
      await page.keyboard.press('Space');
      await game.advance(150);
    }
    await game.is('over');
    expect(await game.results()).toHaveLength(1);
    await game.advance(A_MOMENT);
    await page.keyboard.press('Space');
    await game.is('playing');
  });
});
