// No slip of the hand destroys a run or a result.
import { expectVerified } from './support/headless.js';
import { A_MOMENT, expect, FILLER, GAME, PHONE, test } from './support/test.js';
import { centreOf } from './support/touch.js';

const tool = (game, name) => game.part('tools').locator(`[data-part=${name}]`);

test.describe('a form in the overlay', () => {
  test('is not dismissed by Enter or Space outside its field', async ({ page, host }) => {
    const game = await host.play('probe', {}, { form: true });
    await game.call('end');
    await game.advance(A_MOMENT);
    for (const key of ['Enter', 'Space']) {
      await game.root.focus();
      await page.keyboard.press(key);
      await game.is('over');
    }
  });

  test('gets the focus once the game’s keys have stopped', async ({ page, host }) => {
    const game = await host.play('probe', {}, { form: true });
    await page.keyboard.type('ad');
    await game.call('end');
    for (const key of 'ad ad ad ad') {
      await game.advance(200);
      await page.keyboard.type(key);
    }
    await game.advance(600);
    await expect(page.getByLabel('Name')).toBeFocused();
    await page.keyboard.type('ada');
    await expect(page.getByLabel('Name')).toHaveValue('ada');
  });

  test('does not take the focus from a field on the page', async ({ page, host }) => {
    await host.open(`<textarea></textarea>${GAME}`);
    const game = await host.play('probe', {}, { form: true });
    await page.locator('textarea').click();
    await game.call('end');
    await game.advance(A_MOMENT);
    await expect(page.getByLabel('Name')).toBeVisible();
    await expect(page.locator('textarea')).toBeFocused();
  });
});

test('start keys act in an overlay that shows the built-in button', async ({ page, host }) => {
  const game = await host.mount('probe', { autoFocus: true });
  await page.evaluate(() => window.host.update({ renderOverlay: () => 'Sign in to play' }));
  await page.keyboard.press('Enter');
  await game.is('ready');
  await page.evaluate(() => window.host.update({ renderOverlay: (it) => it.defaultOverlay }));
  await page.keyboard.press('Enter');
  await game.is('playing');
});

for (const [device, options] of Object.entries({
  laptop: {},
  phone: PHONE,
  'phone on its side': { ...PHONE, viewport: { width: 740, height: 360 } },
}))
  test.describe(`on a ${device}`, () => {
    test.use(options);

    // A tall field and a wide one.
    for (const name of ['tetris', 'breakout'])
      test(`each tool of ${name} keeps its place in every status`, async ({ host }) => {
        const game = await host.mount(name);
        const places = new Map();
        for (const call of [undefined, 'start', 'pause', 'resume', 'end']) {
          if (call) await game.call(call);
          await game.settle();
          for (const button of await game.part('tools').getByRole('button').all()) {
            const part = await button.getAttribute('data-part');
            const box = await button.boundingBox();
            expect(box, `${part} after ${call}`).toEqual(places.get(part) ?? box);
            places.set(part, box);
          }
        }
        expect([...places.keys()]).toEqual(expect.arrayContaining(['mute', 'pause']));
        expect(new Set([...places.values()].map(JSON.stringify)).size).toBe(places.size);
      });
  });

test.describe('the tools', () => {
  test('a second click on Pause does nothing', async ({ page, host }) => {
    const game = await host.play('probe', { style: { width: 300 } });
    const { x, y } = await centreOf(tool(game, 'pause'));
    await page.mouse.dblclick(x, y);
    await game.settle();
    await game.is('paused');
    expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
    await page.keyboard.press('Enter');
    await game.is('countdown');
  });

  test('Restart takes a second press, which a double click is not', async ({ page, host }) => {
    const game = await host.play('probe');
    await page.keyboard.press('Space');
    await tool(game, 'restart').dblclick();
    await expect(tool(game, 'restart')).toHaveAttribute('data-armed');
    expect(await game.inputs()).toEqual(['+fire', '-fire']);
    await game.advance(600);
    await tool(game, 'restart').click();
    expect(await game.inputs()).toEqual([]);
  });

  test('Restart forgets a first press that no second follows', async ({ page, host }) => {
    const game = await host.play('probe');
    await page.keyboard.press('Space');
    await tool(game, 'restart').click();
    await game.advance(10_000);
    await tool(game, 'restart').click();
    expect(await game.inputs()).toEqual(['+fire', '-fire']);
  });

  test('Enter held on Restart is one press', async ({ page, host }) => {
    const game = await host.play('probe');
    await page.keyboard.press('Space');
    await tool(game, 'restart').focus();
    for (let repeat = 0; repeat < 4; repeat++) {
      await page.keyboard.down('Enter');
      await game.advance(300);
    }
    expect(await game.inputs()).toEqual(['+fire', '-fire']);
  });

  test('Full screen shows how to leave it, and leaving pauses', async ({ page, host }) => {
    const game = await host.mount('probe');
    await game.root.getByRole('button', { name: 'Full screen' }).click();
    const exit = game.root.getByRole('button', { name: 'Exit full screen' });
    await expect(exit).toBeVisible();
    await game.start();
    await expect(exit).toBeVisible();
    // As the browser does on Escape, which it keeps from the page.
    await page.evaluate(() => document.exitFullscreen());
    await game.is('paused');
    await expect(exit).toBeHidden();
  });
});

test('Space at one press a second does not skip the result', async ({ page, host }) => {
  const game = await host.play('tetris', { seed: 1 });
  for (let hit = 0; hit < 25; hit++) {
    await page.keyboard.press('Space');
    await game.advance(1000);
  }
  await game.is('over');
  expect(await game.results()).toHaveLength(1);
  await game.advance(500);
  await page.keyboard.press('Space');
  await game.is('playing');
});

test('a context menu pauses, and the key whose release it swallows is let go', async ({
  page,
  host,
}) => {
  const game = await host.play('probe');
  await page.keyboard.down('ArrowLeft');
  await game.canvas.click({ button: 'right' });
  await game.is('paused');
  await game.resume();
  expect(await game.inputs()).toEqual(['+left', '-left']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('turning it pauses, and its address bar sliding away does not', async ({ page, host }) => {
    const game = await host.play('probe');
    await page.setViewportSize({ width: 320, height: 620 });
    await game.settle();
    await game.is('playing');
    await page.setViewportSize({ width: 620, height: 320 });
    await game.is('paused');
  });

  test('a long press on the field or a button does not pause', async ({ page, host }) => {
    const game = await host.play('probe');
    const session = await page.context().newCDPSession(page);
    for (const target of [game.canvas, game.root.locator('[data-action=left]')]) {
      const press = { ...(await centreOf(target)), duration: 1200, gestureSourceType: 'touch' };
      await session.send('Input.synthesizeTapGesture', press);
      await game.is('playing');
    }
    expect(await game.inputs()).toEqual(['+left', '-left']);
  });
});

test('Play scrolls the whole field into view', async ({ page, host }) => {
  await host.open(`<div style="height:160px"></div>${GAME}${FILLER}`);
  const game = await host.mount('breakout');
  await expect(game.canvas).not.toBeInViewport({ ratio: 0.95 });
  const { x, y } = await centreOf(game.part('start'));
  await page.mouse.click(x, y);
  await expect(game.canvas).toBeInViewport({ ratio: 0.99 });
  await game.is('playing');
});

test('a run that starts by itself scrolls nothing', async ({ host }) => {
  await host.open(`<div style="height:160px"></div>${GAME}${FILLER}`);
  const game = await host.mount('breakout', { autoStart: true });
  await game.is('playing');
  expect(await host.scrollY()).toBe(0);
});

test.describe('a player who starts in danger', () => {
  test('keeps the paddle in place when the mouse trembles after Play', async ({ page, host }) => {
    const game = await host.mount('catch-ball', { preset: 'classic', seed: 1 });
    const { x, y } = await centreOf(game.part('start'));
    await page.mouse.click(x, y);
    const before = await game.inspect();
    await page.mouse.move(x + 1, y);
    await game.advance(1000);
    await game.is('playing');
    expect(await game.inspect()).toEqual(before);

    await page.mouse.move(x + 60, y, { steps: 3 });
    const after = await game.field();
    expect(after.paddle).not.toEqual(before.paddle);
    expect(after.balls).not.toEqual(before.balls);
  });

  test('catches the first ball with a trembling mouse that never steers', async ({
    page,
    host,
  }) => {
    const game = await host.mount('catch-ball', { preset: 'classic', seed: 1 });
    const { x, y } = await centreOf(game.part('start'));
    await page.mouse.click(x, y);
    for (let tremble = 1; tremble <= 8; tremble++) {
      await page.mouse.move(x + (tremble % 2), y);
      await game.advance(350);
    }
    await game.is('playing');
  });

  for (const name of ['snake', 'catch-ball']) {
    test(`has 1.5 seconds in ${name}, and the run verifies`, async ({ host }) => {
      const game = await host.play(name, { seed: 1 });
      const before = await game.inspect();
      await game.advance(1450);
      await game.is('playing');
      expect(await game.inspect()).toEqual(before);
      await game.advance(500);
      expect(await game.inspect()).not.toEqual(before);
      await game.call('end');
      await expectVerified(name, (await game.results())[0]);
    });
  }

  test('sets the snake off with the first key', async ({ page, host }) => {
    const game = await host.play('snake', { seed: 1 });
    const [[column, row]] = (await game.inspect()).body;
    await game.advance(500);
    await page.keyboard.press('ArrowUp');
    await game.advance(200);
    expect((await game.inspect()).body[0]).toEqual([column, row - 1]);
  });
});
