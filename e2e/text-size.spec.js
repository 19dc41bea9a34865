import { faults } from './support/faults.js';
import { expect, GAMES, test } from './support/test.js';

/** Does what the font size in the browser's settings does. */
async function setTextSize(page, size) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: size } });
}

test("text follows the browser's size, and not the page's", async ({ page, host }) => {
  await host.open(
    '<style>html{font-size:10px;--arcade-font:monospace}</style><div id="game"></div>',
  );
  const game = await host.mount('snake');
  const sizes = () =>
    Promise.all(
      [
        game.part('start'),
        game.part('hud').getByText('Score'),
        game.part('hints').getByText('Up'),
      ].map((text) => text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize))),
    );
  expect(await sizes()).toEqual([16, 11, 12]);
  await setTextSize(page, 24);
  await expect.poll(sizes).toEqual([24, 16.5, 18]);
});

const BOXES = [
  'width:304px;height:550px',
  'width:390px',
  'width:820px;height:340px',
  'width:1000px',
];

for (const size of [20, 24])
  for (const name of GAMES)
    test(`each screen of ${name} holds with text of ${size} px`, async ({ page, host }) => {
      await host.open();
      await setTextSize(page, size);
      const game = await host.mount(name);
      for (const call of ['getState', 'start', 'pause', 'end']) {
        await game.call(call);
        for (const touchControls of [false, true]) {
          await game.update({ touchControls });
          for (const css of BOXES) {
            await page.locator('#game').evaluate((box, css) => (box.style.cssText = css), css);
            await game.settle();
            expect
              .soft(await faults(game), `${css}, buttons ${touchControls}, after ${call}`)
              .toEqual([]);
          }
        }
      }
    });
