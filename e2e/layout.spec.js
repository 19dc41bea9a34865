import { faults } from './support/faults.js';
import { expect, GAME, GAMES, PHONE, test } from './support/test.js';

const PARENTS = [
  'display:block',
  'display:flex',
  'display:flex;flex-direction:column',
  'display:flex;align-items:center;justify-content:center',
  'display:grid',
  'display:grid;place-items:center',
];
const SIZES = [
  'width:240px',
  'width:240px;height:400px',
  'width:420px;height:420px',
  'width:700px;height:280px',
  'width:1000px',
  'width:1080px;height:700px',
];

for (const name of GAMES)
  for (const touchControls of [false, true])
    test(`${name} fits block, flex and grid boxes as they change${touchControls ? ', with buttons' : ''}`, async ({
      page,
      host,
    }) => {
      const game = await host.mount(name, { touchControls });
      for (const parent of PARENTS)
        for (const size of SIZES) {
          const css = `${parent};${size}`;
          await page.locator('#game').evaluate((box, css) => (box.style.cssText = css), css);
          await game.settle();
          expect.soft(await faults(game), css).toEqual([]);
        }
    });

for (const [name, options] of [
  ...GAMES.map((name) => [name, {}]),
  ['snake', { preset: 'classic' }],
  ['snake', { columns: 40, rows: 6 }],
])
  test(`each screen of a narrow ${name} ${JSON.stringify(options)} shows its buttons whole`, async ({
    page,
    host,
  }) => {
    const game = await host.mount(name, { ...options, touchControls: true });
    await page.evaluate(() => host.update({ labels: host.locales.fr }));
    for (const call of ['getState', 'pause', 'end']) {
      await game.call(call);
      for (const width of [240, 270, 300, 340]) {
        await page
          .locator('#game')
          .evaluate((box, width) => (box.style.width = width), `${width}px`);
        await game.settle();
        const cutOff = (await faults(game)).filter((fault) => !fault.includes('field is only'));
        expect.soft(cutOff, `${width} px after ${call}`).toEqual([]);
      }
      await game.call('start');
    }
  });

for (const [how, html, show] of [
  ['display:none', `<div id="box" hidden>${GAME}</div>`, 'box.hidden = false'],
  ['a closed dialog', `<dialog id="box">${GAME}</dialog>`, 'box.showModal()'],
  [
    'closed details',
    `<details id="box"><summary>More</summary>${GAME}</details>`,
    'box.open = true',
  ],
  ['a box of no width', `<div id="box" style="width:0">${GAME}</div>`, "box.style.width = '500px'"],
])
  test(`a game first mounted in ${how} fits and plays once it is shown`, async ({ page, host }) => {
    await host.open(html);
    const game = await host.mount('snake');
    await page.evaluate(show);
    await game.isPainted();
    expect(await faults(game)).toEqual([]);
    await game.start();
  });

test('a game that is hidden and shown again is painted again', async ({ page, host }) => {
  const game = await host.play('snake');
  const colors = await game.colors();
  await page.locator('#game').evaluate((box) => (box.hidden = true));
  await game.is('paused');
  await page.locator('#game').evaluate((box) => (box.hidden = false));
  await expect.poll(game.colors).toEqual(colors);
});

test('a size on the game itself is kept', async ({ host }) => {
  const game = await host.mount('tetris', { style: { width: 300, height: 360 } });
  expect(await game.root.boundingBox()).toMatchObject({ width: 300, height: 360 });
  expect(await faults(game)).toEqual([]);
});

test('no height of window sets off a loop with the scrollbar', async ({ page, host }) => {
  await host.open(
    `<style>html{overflow:auto}::-webkit-scrollbar{width:16px}</style>${GAME}<div style="height:200px"></div>`,
  );
  const game = await host.mount('snake');
  await page.setViewportSize({ width: 400, height: 900 });
  const fullHeight = await page.evaluate(() => document.documentElement.offsetHeight);
  for (let height = fullHeight - 18; height < fullHeight + 4; height += 3) {
    await page.setViewportSize({ width: 400, height });
    await game.settle();
    const widths = await game.canvas.evaluate(async (canvas) => {
      const seen = new Set();
      for (let frame = 0; frame < 4; frame++) {
        await new Promise(requestAnimationFrame);
        seen.add(canvas.width);
      }
      return seen.size;
    });
    expect(widths).toBe(1);
  }
});

for (const [device, settings] of Object.entries({
  'a small phone': PHONE,
  'a phone on its side': { ...PHONE, viewport: { width: 568, height: 320 } },
  'a phone on its side, under its address bar': { ...PHONE, viewport: { width: 640, height: 280 } },
  'a laptop': { viewport: { width: 1366, height: 650 } },
}))
  test.describe(`on ${device}`, () => {
    test.use(settings);
    for (const name of GAMES)
      test(`a bare ${name} fits the viewport, in each state and in classic`, async ({ host }) => {
        const game = await host.mount(name);
        for (const preset of [undefined, 'classic']) {
          await game.update({ preset });
          for (const call of ['getState', 'start', 'pause', 'end']) {
            await game.call(call);
            await game.settle();
            expect.soft(await faults(game), `${preset} after ${call}`).toEqual([]);
            await expect(game.root).toBeInViewport({ ratio: 1 });
          }
        }
      });
  });

test.describe('full screen', () => {
  test('fills the screen, keeps the keys, and goes back', async ({ page, host }) => {
    await host.open(`<div style="width:500px">${GAME}</div>`);
    const game = await host.play('probe');
    const small = await game.canvas.boundingBox();
    await game.part('fullscreen').click();
    await expect
      .poll(async () => (await game.canvas.boundingBox()).width)
      .toBeGreaterThan(small.width * 1.5);
    await expect(game.canvas).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Space');
    expect(await game.inputs()).toEqual(['+fire', '-fire']);
    await game.part('fullscreen').click();
    await expect.poll(() => game.canvas.boundingBox()).toEqual(small);
  });

  test('has no button in a frame that may not use it', async ({ host }) => {
    await host.open(`<iframe allow="fullscreen 'none'" width="600" height="600"></iframe>${GAME}`);
    const game = await host.mount('snake', {}, { inside: 'iframe' });
    await expect(game.part('mute')).toBeVisible();
    await expect(game.part('fullscreen')).toHaveCount(0);
  });
});

test('a game in a short box leaves what lies below it clickable', async ({ page, host }) => {
  await host.open('<div id="game" style="height:280px"></div><button id="below">Below</button>');
  await host.mount('tetris');
  const { x, y } = await page.locator('#below').boundingBox();
  const hit = await page.evaluate(([x, y]) => document.elementFromPoint(x, y).id, [x + 9, y + 9]);
  expect(hit).toBe('below');
});
