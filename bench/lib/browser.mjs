import { join } from 'node:path';
import { watchProblems } from '../../scripts/problems.mjs';
import { buildSite, openSite } from '../../scripts/site.mjs';
import { BENCH, OUT } from './folders.mjs';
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
    // A profile needs the functions' names.
    build: { outDir: join(OUT, 'site'), emptyOutDir: true, minify: !settings.profile },
    preview: { headers: ISOLATION },
  };
  await buildSite(config);
  return openSite(config);
}

export async function closeBrowser() {
  const site = await started?.catch(() => undefined);
  await site?.close();
}

/** Does some work on a fresh page in a process of its own. An error on the page fails the work. */
export async function withPage({ pixelRatio = 1 }, work) {
  const { browser, url } = await (started ??= start());
  const context = await browser.newContext({ viewport: VIEWPORT, deviceScaleFactor: pixelRatio });
  try {
    const page = await context.newPage();
    const errors = [];
    // Only what is thrown counts, since a peer may print what it likes.
    await watchProblems(context, (error) => errors.push(error.split('\n')[0]), []);
    await page.goto(url);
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
