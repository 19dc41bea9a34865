import { rmSync } from 'node:fs';
import { makeTempFolder } from '../../scripts/checkout.mjs';
import { watchProblems } from '../../scripts/problems.mjs';
import { buildSite, openSite } from '../../scripts/site.mjs';
import playground from './vite.config.mjs';

const DEVICES = {
  desktop: { viewport: { width: 1100, height: 720 } },
  phone: {
    viewport: { width: 390, height: 760 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  },
  small: {
    viewport: { width: 320, height: 568 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  },
  landscape: {
    viewport: { width: 740, height: 360 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  },
};

/** Builds the playground from source and starts Chromium on it. */
export async function openPlayground() {
  const outDir = makeTempFolder('playground');
  const config = { ...playground, build: { outDir, minify: false } };
  await buildSite(config);
  const { url, browser, close } = await openSite(config);

  return {
    /** Opens a page with one game. With `seconds`, the bot plays that long and time then stands still. */
    async open({
      game,
      props = {},
      theme = '',
      device = 'desktop',
      dark = false,
      seconds,
      manual,
    }) {
      const page = await browser.newPage({
        ...DEVICES[device],
        colorScheme: dark ? 'dark' : 'light',
      });
      await watchProblems(page.context(), console.error);
      const query = new URLSearchParams({ game, theme, props: JSON.stringify(props) });
      if (manual || seconds !== undefined) query.set('manual', '');
      await page.goto(`${url}?${query}`);
      await page.waitForSelector('[data-part=canvas][width]');
      if (seconds !== undefined) {
        await page.click('[data-part=start]');
        await page.evaluate((time) => window.botPlays(time), seconds);
      }
      return page;
    },
    async close() {
      await close();
      rmSync(outDir, { recursive: true });
    },
  };
}
