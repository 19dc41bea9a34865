/* global pad */
import { A_MOMENT, expect, GAME, test } from './support/test.js';

const [A, START, LEFT] = [0, 9, 14];

function mockGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { mapping: 'standard', connected: false, buttons, axes: [0, 0, 0, 0], reads: 0 };
  navigator.getGamepads = () => {
    pad.reads++;
    return [null, pad.connected ? pad : null];
  };
}

async function connect(page, connected) {
  await page.evaluate((connected) => {
    pad.connected = connected;
    dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
  }, connected);
}

const readsInASecond = (page) =>
  page.evaluate(() => {
    pad.reads = 0;
    host.clock.advance(1000);
    return pad.reads;
  });

async function plugIn(page) {
  await connect(page, true);
  await expect.poll(() => readsInASecond(page)).toBeGreaterThan(0);
}

const press = (page, button, states = [true, false]) =>
  page.evaluate(
    ([button, states]) => {
      for (const pressed of states) {
        pad.buttons[button].pressed = pressed;
        host.clock.advance(50);
      }
    },
    [button, states],
  );

test.describe('a standard gamepad', () => {
  test.beforeEach(({ page }) => page.addInitScript(mockGamepad));

  test('starts, plays by pad and stick, pauses and restarts', async ({ page, host }) => {
    const game = await host.mount('probe', { autoFocus: true });
    await plugIn(page);
    await press(page, A);
    await game.is('playing');
    await press(page, LEFT);
    await press(page, A);
    for (const lean of [0.2, 0.9, 0]) {
      await page.evaluate((lean) => (pad.axes[0] = lean), lean);
      await game.advance(50);
    }
    expect(await game.inputs()).toEqual(['+left', '-left', '+fire', '-fire', '+right', '-right']);

    await press(page, START);
    await game.is('paused');
    await press(page, START);
    await game.countDown();
    await game.call('end');
    await game.advance(A_MOMENT);
    await press(page, A);
    await game.is('playing');
  });

  test('is polled only while it is connected and the game has the focus', async ({
    page,
    host,
  }) => {
    await host.open(`<input>${GAME}`);
    const game = await host.mount('snake', { autoFocus: true });
    expect(await readsInASecond(page)).toBe(0);
    await plugIn(page);
    await page.locator('input').focus();
    expect(await readsInASecond(page)).toBe(0);
    await game.root.focus();
    await expect.poll(() => readsInASecond(page)).toBeGreaterThan(0);
    await connect(page, false);
    expect(await readsInASecond(page)).toBe(0);
  });

  test('releases its buttons when it is unplugged', async ({ page, host }) => {
    const game = await host.play('probe');
    await plugIn(page);
    await press(page, LEFT, [true]);
    await connect(page, false);
    expect(await game.inputs()).toEqual(['+left', '-left']);
  });
});

test('the game plays on where getGamepads throws', async ({ page, host }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy', 'SecurityError');
    };
  });
  const game = await host.play('probe');
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await page.keyboard.press('ArrowLeft');
  expect(await game.inputs()).toEqual(['+left', '-left']);
});
