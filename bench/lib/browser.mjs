import { join } from 'node:path';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { chromiumOptions } from '../../scripts/browsers.mjs';
import { BENCH, OUT } from './install.mjs';
import { demand } from './sample.mjs';
import { settings } from './settings.mjs';

const VIEWPORT = { width: 1280, height: 800 };
/** An isolated page gets a finer `performance.now()`. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

let started;

async function start() {
  const config = {
    root: join(BENCH, 'page'),
    configFile: false,
    logLevel: 'error',
    // A profile needs the functions' names.
    build: { outDir: join(OUT, 'site'), emptyOutDir: true, minify: !settings.profile },
    preview: { host: '127.0.0.1', port: 0, headers: ISOLATION },
  };
  await build(config);
  const browser = await chromium.launch(chromiumOptions());
  return { browser, server: await preview(config) };
}

export async function closeBrowser() {
  const { browser, server } = (await started?.catch(() => undefined)) ?? {};
  await browser?.close();
  await server?.close();
}

/** Does some work on a fresh page in a process of its own. An error on the page fails the work. */
export async function withPage({ pixelRatio = 1 }, work) {
  const { browser, server } = await (started ??= start());
  const context = await browser.newContext({ viewport: VIEWPORT, deviceScaleFactor: pixelRatio });
  try {
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(server.resolvedUrls.local[0]);
    const cdp = await context.newCDPSession(page);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    /** Calls a function of page/main.js. */
    const call = (name, argument) =>
      page.evaluate(([name, argument]) => window.bench[name](argument), [name, argument]);
    return await work({ browser, page, cdp, call }).finally(() =>
      demand(!errors.length, errors[0]),
    );
  } finally {
    await context.close();
  }
}

/** The main thread's CPU time in milliseconds for each second that some work lasts. */
export async function cpuDuring(cdp, work) {
  async function read() {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  const before = await read();
  await work();
  const after = await read();
  const seconds = after.Timestamp - before.Timestamp;
  return ((after.ThreadTime - before.ThreadTime) * 1000) / seconds;
}
