import { test as base, expect } from '@playwright/test';
import { watchProblems } from '../../scripts/problems.mjs';
import { gameOn } from './game.js';

export { expect };
export { GAME_IDS as GAMES } from '../../scripts/games.mjs';
export { A_MOMENT } from './game.js';

export const THEMES = ['neon', 'lcd', 'highContrast', 'plain', 'plainOutlined'];
export const PHONE = {
  viewport: { width: 320, height: 568 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const GAME = '<div id="game"></div>';
export const FILLER = '<div style="height:4000px"></div>';

/** Opens the host app in a page. Its games run on a manual clock, unless mounted with `realTime`. */
export function hostOn(page) {
  const host = {
    async open(html, path = '') {
      await page.goto(process.env.HOST_URL + path);
      if (html) await page.locator('main').evaluate((main, html) => (main.innerHTML = html), html);
    },
    async mount(name, props = {}, options = {}) {
      if (page.url() === 'about:blank') await host.open();
      await page.evaluate(
        async (values) => {
          await window.host.mount(...values);
          await window.host.settle();
        },
        [name, props, options],
      );
      return gameOn(
        page,
        options.id,
        options.inside === 'iframe' ? page.frameLocator('iframe') : page,
      );
    },
    /** Mounts a game and clicks Start. */
    async play(...values) {
      const game = await host.mount(...values);
      await game.start();
      return game;
    },
    scrollY: () => page.evaluate(() => scrollY),
  };
  return host;
}

export const test = base.extend({
  /** Whatever the page throws, or prints as an error or a warning. Any left at the end fails the test. */
  problems: [
    async ({ context }, use) => {
      const problems = [];
      await watchProblems(context, (problem) => problems.push(problem));
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  host: ({ page }, use) => use(hostOn(page)),
});

/** Takes the browser's own reports of failed requests off the list. There must be one. */
export async function expectFailedRequest(problems) {
  const isFailure = (text) => text.startsWith('Failed to load resource');
  await expect.poll(() => problems.some(isFailure)).toBe(true);
  problems.splice(0, Infinity, ...problems.filter((text) => !isFailure(text)));
}
