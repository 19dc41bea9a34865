import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { chromiumOptions } from '../../scripts/browsers.mjs';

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

/** Serves the playground from source and starts Chromium on it. */
export async function openPlayground() {
  const cacheDir = mkdtempSync(join(tmpdir(), 'playground-'));
  const server = await createServer({
    configFile: join(import.meta.dirname, 'vite.config.mjs'),
    cacheDir,
    logLevel: 'error',
    server: { port: 0, hmr: false, watch: null },
  });
  await server.listen();
  const browser = await chromium.launch(chromiumOptions());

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
      page.on('pageerror', console.error);
      page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
      const query = new URLSearchParams({ game, theme, props: JSON.stringify(props) });
      if (manual || seconds !== undefined) query.set('manual', '');
      await page.goto(`${server.resolvedUrls.local[0]}?${query}`);
      await page.waitForSelector('[data-part=canvas][width]');
      if (seconds !== undefined) {
        await page.click('[data-part=start]');
        await page.evaluate((time) => window.botPlays(time), seconds);
      }
      return page;
    },
    async close() {
      await browser.close();
      await server.close();
      rmSync(cacheDir, { recursive: true, force: true });
    },
  };
}
