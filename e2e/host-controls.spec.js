import { expect, GAME, test } from './support/test.js';

const TAP_LEFT = ['+left', '-left'];

/** Controls as a host would first write them, with no thought for the focus. */
const CONTROLS = `
  <button onclick="const { game } = host.games; game.getState().status === 'paused' ? game.resume() : game.pause()">Toggle</button>
  <button onclick="host.update({ paused: (this.held = !this.held) })">Hold</button>
  <button onpointerdown="host.games.game.press('right')" onpointerup="host.games.game.release('right')">Steer</button>
  <button onclick="host.games.game.press('fire'); host.games.game.release('fire')">Shoot</button>
  <button onclick="host.games.game.setMuted(false)">Hear</button>
  <button onclick="event.stopPropagation(); this.dataset.focusAtClick = this.matches(':focus')">Unrelated</button>
  <button onclick="document.querySelector('input').focus()">Search</button>
  <button onclick="host.unmount()">Close</button>
  <input>`;

test.use({ hasTouch: true });

for (const [gesture, keyTarget] of [
  ['click', 'self'],
  ['tap', 'self'],
  ['click', 'window'],
])
  test.describe(`a ${gesture} on the host's button, with keyTarget ${keyTarget}`, () => {
    const button = (page, name) => page.getByRole('button', { name, exact: true });
    let game;
    let use;

    test.beforeEach(async ({ page, host }) => {
      await host.open(CONTROLS + GAME);
      game = await host.play('probe', { keyTarget });
      use = async (name) => {
        await button(page, name)[gesture]();
        await game.settle();
      };
    });

    test('pauses and resumes, by the handle or by the prop', async ({ page }) => {
      for (const name of ['Toggle', 'Hold']) {
        await use(name);
        await game.is('paused');
        await use(name);
        await game.countDown();
        await page.keyboard.press('ArrowLeft');
      }
      expect(await game.inputs()).toEqual([...TAP_LEFT, ...TAP_LEFT]);
    });

    test('plays the game, which keeps the keys', async ({ page }) => {
      for (const name of ['Steer', 'Shoot', 'Hear']) await use(name);
      await page.keyboard.press('ArrowLeft');
      await game.is('playing');
      expect(await game.inputs()).toEqual(['+right', '-right', '+fire', '-fire', ...TAP_LEFT]);
    });

    test('that has nothing to do with the game takes the focus, and pauses it', async ({
      page,
    }) => {
      await use('Steer');
      await use('Unrelated');
      await game.is('paused');
      await expect(button(page, 'Unrelated')).toBeFocused();
      await expect(button(page, 'Unrelated')).toHaveAttribute('data-focus-at-click', 'true');
    });

    test('that is pressed and dragged off pauses the game too', async ({ page }) => {
      await button(page, 'Unrelated').hover();
      await page.mouse.down();
      await page.mouse.move(600, 2);
      await page.mouse.up();
      await game.is('paused');
    });

    test('may send the focus elsewhere', async ({ page }) => {
      await use('Search');
      await game.is('paused');
      await expect(page.locator('input')).toBeFocused();
    });

    test('that removes the game takes the focus', async ({ page }) => {
      await use('Close');
      await expect(button(page, 'Close')).toBeFocused();
    });
  });
