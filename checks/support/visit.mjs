import { chromium, expect as playwrightExpect } from '@playwright/test';
import { preview } from 'vite';
import { chromiumOptions } from '../../scripts/browsers.mjs';
import { tool } from './host.mjs';

export const expect = playwrightExpect.configure({ timeout: 60_000 });

/** Builds a page that renders a module's `App`, and opens it. Any error in the console fails. */
export async function visit(host, module, use) {
  host.write('index.html', host.read('index.html').replace('./games.jsx', module));
  await host.run(`${tool('vite')} build`);
  const server = await preview({ root: host.folder, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const errors = [];
    const page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(server.resolvedUrls.local[0]);
    await use(page).finally(() => expect(errors).toEqual([]));
  } finally {
    await browser.close();
    await server.close();
  }
}
