// Keyboards, pens and screens other than the developer's own.
import { pressRaw } from './support/keys.js';
import { expect, GAME, PHONE, test } from './support/test.js';

const TAP_LEFT = ['+left', '-left'];

/** The letters that are not where a US keyboard has them, by the place of their key. */
const LAYOUTS = {
  German: { KeyY: 'z', KeyZ: 'y' },
  French: { KeyA: 'q', KeyQ: 'a', KeyW: 'z', KeyZ: 'w' },
};
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'].map((key) => [`Key${key.toUpperCase()}`, key]);

for (const [language, moved] of Object.entries(LAYOUTS))
  for (const isTold of [true, false])
    test.describe(`a ${language} keyboard, which the browser ${isTold ? 'names' : 'hides'}`, () => {
      const layout = Object.entries({ ...Object.fromEntries(LETTERS), ...moved });

      test.beforeEach(({ page }) =>
        page.addInitScript((layout) => {
          const value = layout ? { getLayoutMap: async () => new Map(layout) } : undefined;
          Object.defineProperty(navigator, 'keyboard', { value });
        }, isTold && layout),
      );

      test('turns a piece left by the letter in the hint', async ({ page, host }) => {
        const labels = { rotateCcw: 'Anticlockwise' };
        const game = await host.mount('tetris', { queue: 'TL', labels });
        const hints = await game.part('hints').textContent();
        const letter = /(.) Anticlockwise/.exec(hints)[1].toLowerCase();
        const [code, key] = layout.find(([, key]) => key === letter);
        await game.start();
        await pressRaw(page, { code, key });
        expect((await game.field()).piece.rotation).toBe(3);
      });

      test('steers the snake by the keys in the places of WASD', async ({ page, host }) => {
        const game = await host.play('snake', { seed: 1 });
        const [[, row]] = (await game.inspect()).body;
        await pressRaw(page, { code: 'KeyW', key: moved.KeyW ?? 'w' });
        await game.advance(200);
        expect((await game.inspect()).body[0][1]).toBeLessThan(row);
      });
    });

test('keys with no code, as from a TV remote, start, play and pause', async ({ page, host }) => {
  const game = await host.mount('probe', { autoFocus: true });
  await pressRaw(page, { key: 'Enter' });
  await game.is('playing');
  for (const key of ['ArrowLeft', 'a', 'A', ' ']) await pressRaw(page, { key });
  expect(await game.inputs()).toEqual([...TAP_LEFT, ...TAP_LEFT, ...TAP_LEFT, '+fire', '-fire']);
  await pressRaw(page, { key: 'Escape' });
  await game.is('paused');
});

for (const [fault, keyMap, named] of [
  ['a letter in place of a code', { left: ['j'] }, 'left'],
  ['a code that no key has', { left: ['Left'] }, 'left'],
  ['a key that is always the page’s', { left: ['Tab'] }, 'left'],
  ['a key that makes a chord', { left: ['ControlLeft'] }, 'left'],
  ['one key for two actions', { left: ['KeyJ'], right: ['KeyJ'] }, 'KeyJ'],
])
  test(`keyMap refuses ${fault}`, async ({ page, host }) => {
    const game = await host.mount('probe');
    await page.evaluate((keyMap) => {
      window.host.update({ keyMap, onError: ({ message }) => (window.refusal = message) });
    }, keyMap);
    await game.is('error');
    expect(await page.evaluate(() => window.refusal)).toContain(named);
  });

test.describe('a direction that comes early', () => {
  for (const [way, start] of Object.entries({
    Enter: (page) => page.keyboard.press('Enter'),
    'a click': (page, game) => game.start(),
  }))
    test(`acts if it is held as ${way} starts the run`, async ({ page, host }) => {
      const game = await host.mount('probe', { autoFocus: true });
      await page.keyboard.down('ArrowLeft');
      await start(page, game);
      expect(await game.inputs()).toEqual(['+left']);
      await page.keyboard.up('ArrowLeft');
      expect(await game.inputs()).toEqual(TAP_LEFT);
    });

  test('acts if it is held from before the game had the focus', async ({ page, host }) => {
    const game = await host.mount('probe');
    await page.keyboard.down('ArrowLeft');
    await game.start();
    // The keyboard repeats it.
    await page.keyboard.down('ArrowLeft');
    expect(await game.inputs()).toEqual(['+left']);
  });

  test('turns the snake if it is tapped during the countdown', async ({ page, host }) => {
    const game = await host.play('snake', { seed: 1 });
    const [[, row]] = (await game.inspect()).body;
    await page.keyboard.press('p');
    await game.part('resume').click();
    await page.keyboard.press('ArrowUp');
    await game.countDown();
    await game.advance(300);
    expect((await game.inspect()).body[0][1]).toBeLessThan(row);
  });
});

test('a pen that hovers moves the paddle', async ({ page, host }) => {
  const game = await host.play('breakout');
  const session = await page.context().newCDPSession(page);
  for (const across of [0.4, 0.3, 0.2]) {
    const hover = { type: 'mouseMoved', pointerType: 'pen', ...(await game.at(across, 0.8)) };
    await session.send('Input.dispatchMouseEvent', hover);
  }
  await game.advance(500);
  const { paddle, width } = await game.inspect();
  expect((paddle.x + paddle.width / 2) / width).toBeCloseTo(0.2, 1);
});

test('a mouse that darts onto an iframe takes the paddle to the wall', async ({ page, host }) => {
  await host.open(
    `<div style="display:grid;grid-template-columns:1fr 1fr">${GAME}<iframe height="600"></iframe></div>`,
  );
  const game = await host.play('probe');
  const { x, y } = await game.at(0.6, 0.5);
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.move((await page.locator('iframe').boundingBox()).x + 100, y);
  await expect.poll(async () => (await game.field()).pointer.x).toBe(400);
});

/** Plugs in a gamepad, and waits until the focused game reads it on each frame. */
async function plugIn(page, values) {
  await page.evaluate((values) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { connected: true, mapping: 'standard', axes: [0, 0], buttons, ...values };
    navigator.getGamepads = () => (window.reads++, [window.pad]);
    dispatchEvent(new Event('gamepadconnected'));
  }, values);
  const readsInASecond = () => {
    window.reads = 0;
    host.clock.advance(1000);
    return window.reads;
  };
  await expect.poll(() => page.evaluate(readsInASecond)).toBeGreaterThan(0);
}

test('a non-standard gamepad whose axis rests at -1 drops no piece', async ({ page, host }) => {
  const game = await host.play('tetris', { seed: 1 });
  await plugIn(page, { mapping: '', axes: [0, -1] });
  expect((await game.state()).hud.score).toBe(0);
  // Once it has been at its centre, the axis is known for a stick.
  for (const lean of [0, -1]) {
    await page.evaluate((lean) => (window.pad.axes[1] = lean), lean);
    await game.advance(100);
  }
  expect((await game.state()).hud.score).toBeGreaterThan(0);
});

test.describe('an unmuted game sounds', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const { createOscillator } = BaseAudioContext.prototype;
      BaseAudioContext.prototype.createOscillator = function () {
        window.hasSounded ||= this.state === 'running';
        return createOscillator.call(this);
      };
    }),
  );

  /** Drops a piece by the handle, so that no input on the game can be what turned the sound on. */
  const expectSound = (page) =>
    expect
      .poll(() =>
        page.evaluate(() => {
          const { game } = host.games;
          game.press('hardDrop');
          game.release('hardDrop');
          host.clock.advance(100);
          return window.hasSounded;
        }),
      )
      .toBe(true);

  test('when the host’s button starts it', async ({ page, host }) => {
    await host.open(`<button onclick="host.games.game.start()">Go</button>${GAME}`);
    await host.mount('tetris', { defaultMuted: false });
    await page.getByText('Go', { exact: true }).click();
    await expectSound(page);
  });

  test('when a gamepad starts it', async ({ page, host }) => {
    const game = await host.mount('tetris', { defaultMuted: false, autoFocus: true });
    await plugIn(page);
    await page.evaluate(() => (window.pad.buttons[0].pressed = true));
    await game.advance(50);
    await game.is('playing');
    await expectSound(page);
  });
});

test('text follows the browser’s font size', async ({ page, host }) => {
  const game = await host.mount('snake');
  const texts = [game.part('title'), game.part('start'), game.part('hints'), game.part('stat')];
  const sizes = () =>
    Promise.all(
      texts.map((text) => text.first().evaluate((it) => parseFloat(getComputedStyle(it).fontSize))),
    );
  const before = await sizes();
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await game.settle();
  for (const [index, size] of (await sizes()).entries())
    expect(size).toBeGreaterThan(before[index] * 1.2);
  await expect(game.part('start')).toBeInViewport({ ratio: 0.99 });
});

test.describe('on a touch screen', () => {
  test.use(PHONE);

  // iOS zooms on a double tap and magnifies on a long press, unless the touch is cancelled.
  test('touches that play are cancelled, and others are not', async ({ page, host }) => {
    const game = await host.play('probe');
    await page.evaluate(() =>
      addEventListener('touchstart', (event) => (window.touch = event), true),
    );
    const isCancelled = async (target, position) => {
      await target.tap({ position, force: true });
      return page.evaluate(() => window.touch.defaultPrevented);
    };
    expect(await isCancelled(game.canvas)).toBe(true);
    expect(await isCancelled(game.root.locator('[data-action=left]'))).toBe(true);
    expect(await isCancelled(game.part('pause'))).toBe(false);
    await game.is('paused');
    expect(await isCancelled(game.canvas, { x: 4, y: 4 })).toBe(false);
  });
});
