// Builds Storybook, opens every page and story in Chromium, and fails on any console error.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect as baseExpect } from '@playwright/test';
import { makeTempFolder } from '../scripts/checkout.mjs';
import { watchProblems } from '../scripts/problems.mjs';
import { openSite } from '../scripts/site.mjs';
import { checkFlags, checkLayout, checkValuesInUse } from './check-outer-page.mjs';

const TIMEOUT = 90_000;
const expect = baseExpect.configure({ timeout: TIMEOUT });
const problems = [];
let current = 'the front page';

/** Runs in the page. Says how a page or a story, with its play function, came out, once it has. */
function outcome() {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  if (document.body?.matches('.sb-show-errordisplay')) return 'error';
  return channel?.last('docsRendered') ? 'success' : channel?.last('storyFinished')?.[0].status;
}

/** Opens each entry, and checks that links between them lead to a page and a heading. */
async function openEntries(page, url, entries) {
  const anchors = new Map();
  const links = [];
  for (const entry of entries) {
    current = entry.id;
    // The story tests run the accessibility checks.
    await page.goto(
      `${url}iframe.html?id=${entry.id}&viewMode=${entry.type}&globals=a11y.manual:!true`,
    );
    if ((await (await page.waitForFunction(outcome)).jsonValue()) !== 'success') {
      problems.push(`${current}: it did not render, or its play function failed`);
      continue;
    }
    const root = page.locator(entry.type === 'docs' ? '#storybook-docs' : '#storybook-root');
    await root.locator(':scope > *').first().waitFor({ state: 'attached' });
    const read = (selector, name) =>
      root
        .locator(selector)
        .evaluateAll((all, name) => all.map((element) => element.getAttribute(name)), name);
    anchors.set(entry.id, await read('[id]', 'id'));
    for (const href of await read('a[href*="?path="], a[href^="#"]', 'href'))
      links.push([entry.id, href]);
  }
  for (const [from, href] of links) {
    const [path, anchor] = href.split('#');
    const found = anchors.get(path.split('/').at(-1) || from);
    if (!found || (anchor && !found.includes(anchor))) problems.push(`${from}: dead link ${href}`);
  }
}

/** Does what a first visitor does, in the whole of Storybook. */
async function visit(page, url) {
  const frame = page.frameLocator('#storybook-preview-iframe');
  const game = frame.locator('[data-game]').first();
  const choose = async (menu, option) => {
    await page.getByRole('button', { name: menu }).click();
    await page.getByRole('option', { name: option }).click();
  };

  await page.goto(url);
  await expect(frame.locator('[data-state=demo]')).toHaveCount(4);
  await game.getByRole('button', { name: 'Play' }).click();
  // Storybook's shortcuts for its sidebar and its search.
  for (const key of ['Alt+s', 'Control+k', 'p']) await page.keyboard.press(key);
  await expect(game).toHaveAttribute('data-state', 'paused');
  await expect(game).toBeFocused();

  current = 'a game’s page';
  await frame.getByRole('link', { name: '<Snake />' }).click();
  const rows = frame.locator('.docblock-argstable-body tr:has(td:nth-child(4))');
  const wrap = rows.filter({ hasText: /^wrap/ });
  await expect(wrap).toContainText('Joins each edge');
  await expect(rows.filter({ hasText: /^columns/ }).getByRole('slider')).toHaveValue('18');
  await wrap.getByText('True', { exact: true }).click();
  await choose(/theme of the games/, 'neon');
  await choose(/language of the games/, 'Deutsch');
  await expect(game).toHaveAttribute('lang', 'de');
  await expect(frame.locator('.game-page-stage pre').first()).toContainText(
    '<Snake wrap theme={neon} labels={de} />',
  );

  current = 'the manual';
  await frame.getByRole('link', { name: 'manual' }).click();
  await frame.locator('.manual-page table').first().waitFor();
  await choose(/light or a dark page/, 'Dark');
  await expect(frame.locator('html')).toHaveCSS('color-scheme', 'dark');

  current = 'the Actions panel';
  await page.goto(`${url}?path=/story/games-snake--arcade`);
  await page.getByRole('tab', { name: /^Actions/ }).click();
  await game.locator('[data-part=start]').click();
  await expect(page.getByRole('tabpanel')).toContainText('onGameOver');
}

const outDir = makeTempFolder('storybook');
let site;
try {
  execSync(`npm run -s build:storybook -- --loglevel error -o "${outDir}"`, { stdio: 'inherit' });
  const entries = Object.values(JSON.parse(readFileSync(join(outDir, 'index.json'))).entries);
  site = await openSite({ build: { outDir } });
  const { url, browser } = site;
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(TIMEOUT);
  await watchProblems(page.context(), (text) => problems.push(`${current}: ${text}`), ['error']);

  await visit(page, url);
  await openEntries(page, url, entries);
  current = 'the Controls panel';
  await checkValuesInUse(page, url);
  await checkFlags(page, url, entries);
  current = 'the layout';
  await checkLayout(page, url);
  assert.equal(problems.length, 0, 'Some pages have errors.');
  console.log(`Opened ${entries.length} pages and stories with no error.`);
} finally {
  for (const problem of problems) console.error(problem);
  await site?.close();
  rmSync(outDir, { recursive: true });
}
