import { expect as playwrightExpect } from '@playwright/test';
import { watchProblems } from '../../scripts/problems.mjs';
import { buildSite, openSite } from '../../scripts/site.mjs';

export const expect = playwrightExpect.configure({ timeout: 60_000 });

/** Builds a page that renders a module's `App`, and opens it. Any error or warning fails. */
export async function visit(host, module, use) {
  host.write('index.html', host.read('index.html').replace('./games.jsx', module));
  await buildSite({ root: host.folder });
  const { url, browser, close } = await openSite({ root: host.folder });
  try {
    const problems = [];
    const page = await browser.newPage();
    await watchProblems(page.context(), (problem) => problems.push(problem));
    await page.goto(url);
    await use(page).finally(() => expect(problems).toEqual([]));
  } finally {
    await close();
  }
}
