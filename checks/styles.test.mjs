/* global getComputedStyle, window */
import { beforeAll, test } from 'vitest';
import { createHost } from './support/host.mjs';
import { expect, visit } from './support/visit.mjs';

let host;
beforeAll(async () => {
  host = await createHost({ packages: ['react', 'react-dom', 'html2canvas'] });
});

test('every computed colour is rgb, so html2canvas can picture a page with games', () =>
  visit(host, './page-picture.jsx', async (page) => {
    await expect(page.locator('canvas[width]')).toHaveCount(2);
    await expect(page.locator('[data-state=error]')).toBeVisible();
    await page.keyboard.press('Tab');
    const notRgb = await page.locator('*').evaluateAll((elements) =>
      elements
        .flatMap((element) => [getComputedStyle(element), getComputedStyle(element, '::before')])
        .flatMap((style) => [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`))
        // A variable holds the host's own text, which is not yet a colour.
        .filter((declaration) => !declaration.startsWith('--'))
        .filter((declaration) => /(lch|lab|color|color-mix|light-dark)\(/.test(declaration)),
    );
    expect(notRgb).toEqual([]);

    const hasApple = await page.evaluate(async () => {
      const picture = await window.takePicture();
      const { data } = picture.getContext('2d').getImageData(0, 0, picture.width, picture.height);
      return data.some((red, at) => at % 4 === 0 && red === 244 && data[at + 1] === 73);
    });
    expect(hasApple).toBe(true);
  }));

test("with styles.css, the server's HTML shows no dead button and fits a short parent", async () => {
  const { stdout: html } = await host.run('node render.js react-pocket-arcade Snake');
  const css = host.read('node_modules/react-pocket-arcade/dist/styles.css');
  await visit(host, './games.jsx', async (page) => {
    await page.goto('about:blank');
    await page.setContent(
      `<!doctype html><style>${css}</style><main style="height:200px;overflow:auto">${html}</main>`,
    );
    await expect(page.locator('[data-part=start]')).toHaveCount(1);
    await expect(page.locator('[data-part=start]')).toBeHidden();
    expect(await page.locator('main').evaluate((main) => main.scrollHeight)).toBe(200);
  });
});
