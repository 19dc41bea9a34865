import { expect, FILLER, GAME, test } from './support/test.js';

/** Moves the mouse to a point of the probe's field, which a marker laid over the canvas finds. */
async function expectToReach(page, game, x, y) {
  await game.settle();
  const place = await game.canvas.evaluate(
    (canvas, [x, y]) => {
      const marker = canvas.parentElement.appendChild(document.createElement('div'));
      const left = canvas.offsetLeft + (canvas.offsetWidth * x) / 400;
      const top = canvas.offsetTop + (canvas.offsetHeight * y) / 300;
      marker.style.cssText = `position:absolute;left:${left}px;top:${top}px`;
      const box = marker.getBoundingClientRect();
      marker.remove();
      return [box.x, box.y];
    },
    [x, y],
  );
  await page.mouse.move(...place);
  const { pointer } = await game.field();
  expect(Math.hypot(pointer.x - x, pointer.y - y), JSON.stringify(pointer)).toBeLessThan(5);
}

const CHANGES = {
  'the page scrolls': () => scrollTo(0, 90),
  'an ancestor scrolls': () => document.getElementById('outer').scrollTo(0, 70),
  'the box shrinks': () => (document.getElementById('game').style.width = '340px'),
  ...Object.fromEntries(
    [
      'transform:scale(.6)',
      'transform:rotate(35deg)',
      'transform:rotate(180deg) scale(.7,.9)',
      'transform:perspective(900px) rotateY(25deg)',
      'zoom:.7',
    ].map((css) => [
      `an ancestor gets ${css}`,
      `document.getElementById('outer').style.cssText += '${css}'`,
    ]),
  ),
};

for (const [change, script] of Object.entries(CHANGES))
  test(`the mouse maps to the right place after ${change}`, async ({ page, host }) => {
    await host.open(
      `<div id="outer" style="width:600px;height:520px;margin:90px;overflow:auto">${GAME}${FILLER}</div>${FILLER}`,
    );
    const game = await host.play('probe');
    await expectToReach(page, game, 200, 150);
    await page.evaluate(script);
    await expectToReach(page, game, 60, 240);
    await expectToReach(page, game, 330, 110);
  });

test('past the edge the mouse is clamped', async ({ page, host }) => {
  const game = await host.play('probe');
  await page.mouse.move(1099, 719);
  expect((await game.field()).pointer).toEqual({ x: 400, y: 300 });
  await page.mouse.move(1, 1);
  expect((await game.field()).pointer).toEqual({ x: 0, y: 0 });
});

test('a mouse button that is let go outside the game is released', async ({ page, host }) => {
  const game = await host.play('probe');
  await game.canvas.hover();
  await page.mouse.down();
  await page.mouse.move(1099, 719);
  await page.mouse.up();
  expect(await game.inputs()).toEqual(['+fire', '-fire']);
});

test('the wheel scrolls the page during play', async ({ page, host }) => {
  await host.open(GAME + FILLER);
  const game = await host.play('breakout');
  await game.canvas.hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(host.scrollY).toBeGreaterThan(0);
});

test('with a mouse there are key hints and no on-screen buttons', async ({ host }) => {
  const game = await host.mount('probe');
  await expect(game.part('hints')).toContainText('← Left');
  await expect(game.part('touch-controls')).toBeHidden();
});
