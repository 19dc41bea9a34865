/* global seen */
import { expect, GAME, test } from './support/test.js';

const channelsOf = (rgb) => rgb.match(/\d+/g).map(Number);
const schemeOf = (channels) => (Math.max(...channels) < 100 ? 'dark' : 'light');

async function expectScheme(game, scheme) {
  await expect.poll(async () => schemeOf(await game.fieldColor())).toBe(scheme);
  const card = () =>
    game.part('frame').evaluate((frame) => getComputedStyle(frame).backgroundColor);
  await expect.poll(async () => schemeOf(channelsOf(await card()))).toBe(scheme);
}

const byPreference = (page, colorScheme) => page.emulateMedia({ colorScheme });
const byClass = (page, scheme) =>
  page.evaluate((scheme) => (document.documentElement.className = scheme), scheme);

for (const [way, css, change] of [
  ['the preference, with color-scheme', ':root{color-scheme:light dark}', byPreference],
  [
    'a media query of its own',
    '@media (prefers-color-scheme:dark){body{color:#eee;background:#111}}',
    byPreference,
  ],
  ['a class that sets color-scheme', '.dark{color-scheme:dark}', byClass],
  ['a class that sets only colours', '.dark body{color:#eee;background:#111}', byClass],
  [
    'a class, with transitions turned off',
    '*{transition:none!important}.dark body{color:#eee}',
    byClass,
  ],
])
  test(`a still game follows a page that changes scheme by ${way}`, async ({ page, host }) => {
    await host.open(`<style>${css}</style>${GAME}`);
    const game = await host.mount('snake');
    await expectScheme(game, 'light');
    for (const scheme of ['dark', 'light']) {
      await change(page, scheme);
      await expectScheme(game, scheme);
    }
  });

test('a page that is always light keeps its game light for a visitor who prefers dark', async ({
  page,
  host,
}) => {
  await byPreference(page, 'dark');
  await expectScheme(await host.mount('snake'), 'light');
});

test('a game follows a scheme that changed while it was hidden', async ({ page, host }) => {
  await host.open(`<style>.dark{color-scheme:dark}</style>${GAME}`);
  const game = await host.mount('snake');
  await page.locator('#game').evaluate((box) => (box.hidden = true));
  await game.settle();
  await byClass(page, 'dark');
  await page.locator('#game').evaluate((box) => (box.hidden = false));
  await game.isPainted();
  await expectScheme(game, 'dark');
});

for (const [way, variable, theme] of [
  ['a var() in the theme', '--brand', { accent: 'var(--brand)', shade: 0 }],
  ['--arcade-accent', '--arcade-accent', { shade: 0 }],
])
  test(`the accent follows ${way} as it changes`, async ({ page, host }) => {
    const game = await host.mount('snake', { theme });
    for (const color of ['200,10,30', '0,120,60']) {
      await page.evaluate(
        ([name, value]) => document.body.style.setProperty(name, value),
        [variable, `rgb(${color})`],
      );
      await expect.poll(async () => (await game.colors())[color]).toBeGreaterThan(100);
      await expect(game.part('start')).toHaveCSS(
        'background-color',
        `rgb(${color.replaceAll(',', ', ')})`,
      );
    }
  });

for (const [what, name, props] of [
  ['a game', 'snake', {}],
  ['a card with no field', 'bare-card', {}],
  ["the replay player's notice", 'replay', { replay: 'damaged' }],
])
  test(`${what} is dark from its first frame on a page with light text, and follows the page`, async ({
    page,
    host,
  }) => {
    await host.open(`<style>.dark body{color:#eee}</style>${GAME}`);
    await byClass(page, 'dark');
    await page.evaluate(() => {
      window.seen = new Set();
      // A message that is sent in a frame arrives after that frame's paint.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const frame = document.querySelector('.rpa-frame');
        if (frame) seen.add(getComputedStyle(frame).backgroundColor);
        const canvas = document.querySelector('canvas[width]');
        if (canvas) seen.add(Object.keys(window.host.pixels.countColors(canvas))[0]);
        requestAnimationFrame(() => port2.postMessage(null));
      };
      port2.postMessage(null);
    });
    const schemes = async () =>
      (await page.evaluate(() => [...seen])).map((color) => schemeOf(channelsOf(color)));
    await page.evaluate(
      ([name, props]) =>
        window.host.mount(name, { ...props, onError() {} }).then(window.host.settle),
      [name, props],
    );
    expect(await schemes()).toEqual(name === 'snake' ? ['dark', 'dark'] : ['dark']);
    await byClass(page, 'light');
    await expect.poll(schemes).toContain('light');
  });

test('a card with no field follows a scheme that changed while it was hidden', async ({
  page,
  host,
}) => {
  await host.open(`<style>.dark{color-scheme:dark}</style>${GAME}`);
  const game = await host.mount('bare-card');
  await page.locator('#game').evaluate((box) => (box.hidden = true));
  await game.settle();
  await byClass(page, 'dark');
  await page.locator('#game').evaluate((box) => (box.hidden = false));
  await expect(game.part('hud')).toHaveCSS('color', 'rgb(241, 239, 255)');
});

test('any way to write a colour reaches the card as rgb', async ({ host }) => {
  await host.open(`<div style="color:#036;--brand:hsl(120 100% 20%)">${GAME}</div>`);
  const game = await host.mount('snake');
  for (const [accent, rgb] of [
    ['oklch(0.628 0.2577 29.23)', 'rgb(255, 0, 0)'],
    ['color(display-p3 0 1 0)', 'rgb(0, 255, 0)'],
    ['currentColor', 'rgb(0, 51, 102)'],
    ['#ff000080', 'rgba(255, 0, 0, 0.5)'],
    ['color-mix(in srgb, light-dark(var(--brand), red), black)', 'rgb(0, 51, 0)'],
    ['rgb(from var(--brand) g r b)', 'rgb(102, 0, 0)'],
    ['var(--missing)', 'rgb(91, 75, 224)'],
  ]) {
    await game.update({ theme: { accent } });
    await expect(game.part('start'), accent).toHaveCSS('background-color', rgb);
  }
});

test('the stylesheet is adopted by an assignment, which session recorders can see', async ({
  page,
  host,
}) => {
  await host.open();
  await page.evaluate(() => {
    window.seen = [];
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    const { get, set } = Object.getOwnPropertyDescriptor(Document.prototype, 'adoptedStyleSheets');
    Object.defineProperty(document, 'adoptedStyleSheets', {
      get,
      set(sheets) {
        seen.push(sheets.length);
        set.call(this, sheets);
      },
    });
  });
  await host.mount('snake');
  expect(await page.evaluate(() => seen)).toEqual([2]);
});

const PAGES = {
  "a reset like Tailwind's": `
    *,::before,::after{box-sizing:border-box;margin:0;padding:0;border:0 solid}
    html{line-height:1.5;font-family:serif}
    img,svg,canvas{display:block;vertical-align:middle}img,video,canvas{max-width:100%;height:auto}
    button,input,[type=button]{font:inherit;letter-spacing:inherit;color:inherit;border-radius:0;text-transform:none}
    button,input:where([type=button]){appearance:button;background-color:transparent;background-image:none}
    [hidden]{display:none!important}`,
  "a reset like Bootstrap's": `
    *,::before,::after{box-sizing:border-box}
    body{font:400 1rem/1.5 serif;color:#212529;text-align:left}
    img,svg{vertical-align:middle}button{border-radius:0}
    button:focus:not(:focus-visible){outline:0}
    button,input{margin:0;font-family:inherit;font-size:inherit;line-height:inherit;text-transform:none}
    button,[type=button]{-webkit-appearance:button}button:not(:disabled){cursor:pointer}`,
  'loud inherited text': `
    html{font-size:10px}
    body{font:italic 30px/3 serif;letter-spacing:4px;word-spacing:9px;text-transform:uppercase;text-align:right;text-indent:2em;white-space:pre;text-shadow:2px 2px red}`,
  'right-to-left text': 'body{direction:rtl}',
};

for (const [kind, css] of Object.entries(PAGES))
  test(`a game looks the same on a page with ${kind}`, async ({ page, host }) => {
    await host.open('<div id="game" style="position:absolute;left:0;top:0;width:640px"></div>');
    const game = await host.mount('tetris', { seed: 1, touchControls: true });
    const look = () =>
      game.root.evaluate((root) =>
        [...root.querySelectorAll('[data-part=frame] *')]
          .filter((each) => each.checkVisibility({ visibilityProperty: true }))
          .map((each) => {
            const { x, y, width, height } = each.getBoundingClientRect();
            const { backgroundColor, borderRadius, font } = getComputedStyle(each);
            return [
              each.getAttribute('class'),
              ...[x, y, width, height].map(Math.round),
              backgroundColor,
              borderRadius,
              font,
            ].join(' ');
          }),
      );
    const bare = await look();
    await page.addStyleTag({ content: css });
    await game.settle();
    expect(await look()).toEqual(bare);
  });

test('Arabic labels read from the right, and the left button stays on the left', async ({
  page,
  host,
}) => {
  await host.open(`<div dir="rtl">${GAME}</div>`);
  const labels = await page.evaluate(() => host.locales.ar);
  const game = await host.mount('snake', { labels, touchControls: true });
  await expect(game.part('start')).toHaveText(labels.start);
  await expect(game.part('panel')).toHaveCSS('direction', 'rtl');
  const [left, right] = await Promise.all(
    ['left', 'right'].map((action) => game.root.locator(`[data-action=${action}]`).boundingBox()),
  );
  expect(left.x).toBeLessThan(right.x);
});

test('a game changes nothing outside its box', async ({ page, host }) => {
  await host.open(`<div id="game" style="height:400px"></div>
    <div data-state="over" data-layout="wide" data-part="frame"><button>A</button><canvas></canvas><svg></svg><span>B</span></div>`);
  const outside = () =>
    page.evaluate(() => ({
      globals: Object.keys(window).filter((name) => !name.startsWith('__')),
      elements: [...document.querySelectorAll(':not(#game *)')].map((each) => {
        const style = getComputedStyle(each);
        return [
          each.cloneNode().outerHTML,
          ...[...style].map((name) => style.getPropertyValue(name)),
        ].join();
      }),
      stored: localStorage.length + sessionStorage.length + document.cookie.length,
    }));
  const before = await outside();
  const game = await host.play('snake', { theme: { accent: 'teal' } });
  expect(await outside()).toEqual(before);
  await game.advance(5000);
  await game.is('over');
  expect(await outside()).toEqual(before);
});

for (const [scheme, accent] of [
  ['light', 'white'],
  ['dark', 'black'],
])
  test(`the snake and the focus ring show with a ${accent} accent on a ${scheme} page`, async ({
    page,
    host,
  }) => {
    await host.open(`<style>:root{color-scheme:${scheme}}</style>${GAME}`);
    const game = await host.mount('snake', { theme: { accent, shade: 0, food: 'transparent' } });
    const [field] = await game.fieldColor();
    const standsOut = (red) => Math.abs(red - field) > 60;
    const shapes = Object.entries(await game.colors()).filter(([, pixels]) => pixels > 500);
    expect(shapes.some(([color]) => standsOut(parseInt(color)))).toBe(true);

    await page.keyboard.press('Tab');
    const ring = await game
      .part('frame')
      .evaluate((frame) => getComputedStyle(frame, '::before').borderTopColor);
    expect(standsOut(channelsOf(ring)[0])).toBe(true);
  });

test('a theme with a field of its own keeps its accent for the snake', async ({ host }) => {
  const game = await host.mount('snake', { theme: { accent: 'white', field: 'navy', shade: 0 } });
  expect((await game.colors())['255,255,255']).toBeGreaterThan(1000);
});
