import { expect, GAME, test } from './support/test.js';

const PAGE = `<input>${GAME}<iframe width="700" height="600"></iframe>`;

for (const [place, inside] of [
  ['a shadow root', 'shadow'],
  ['a portal into an iframe', 'iframe'],
])
  test.describe(`in ${place}`, () => {
    test.beforeEach(({ host }) => host.open(PAGE));

    test('a game is styled, painted and runs, and leaves the outer document alone', async ({
      page,
      host,
    }) => {
      const game = await host.mount('snake', { stepMs: 500 }, { inside, realTime: true });
      await game.isPainted();
      await expect(game.part('frame')).toHaveCSS('display', 'grid');
      expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
      const { body } = await game.inspect();
      await game.start();
      await page.keyboard.press('ArrowUp');
      await expect.poll(async () => (await game.inspect()).body[0][1]).toBeLessThan(body[0][1]);
    });

    test('keys and the mouse play, and leaving pauses', async ({ page, host }) => {
      const game = await host.play('probe', {}, { inside });
      await page.keyboard.press('ArrowLeft');
      const { x, y } = await game.at(0.25, 0.5);
      await page.mouse.click(x, y);
      const { inputs, pointer } = await game.field();
      expect(inputs).toEqual(['+left', '-left', '+fire', '-fire']);
      expect(pointer).toEqual({ x: expect.closeTo(100, -1), y: expect.closeTo(150, -1) });
      await page.locator('main > input').click();
      await game.is('paused');
    });

    test("keys go to the game after a click on the host's own button", async ({ page, host }) => {
      const game = await host.mount('probe', {}, { inside });
      await game.root.evaluate((root) => {
        const button = root.ownerDocument.createElement('button');
        button.textContent = 'Go';
        button.onclick = () => top.host.games.game.start();
        root.before(button);
      });
      await game.root.locator('xpath=preceding-sibling::button').click();
      await page.keyboard.press('Space');
      expect(await game.inputs()).toEqual(['+fire', '-fire']);
    });

    test('a field in the overlay gets every character', async ({ page, host }) => {
      const game = await host.play('probe', { keyTarget: 'window' }, { inside, form: true });
      await game.call('end');
      await game.root.getByLabel('Name').click();
      await page.keyboard.type('a sad paw');
      await expect(game.root.getByLabel('Name')).toHaveValue('a sad paw');
    });
  });

test('a portalled game unmounts after its iframe has gone', async ({ page, host }) => {
  await host.open(PAGE);
  await host.play('snake', { storageKey: 'page' }, { inside: 'iframe' });
  const pending = await page.evaluate(async () => {
    document.querySelector('iframe').remove();
    await host.settle();
    host.unmount();
    await host.settle();
    return host.clock.pending();
  });
  expect(pending).toBe(0);
});
