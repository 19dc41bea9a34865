import { chromium, expect as playwrightExpect } from '@playwright/test';
import { ja } from 'react-pocket-arcade/locales';
import { neon } from 'react-pocket-arcade/themes';
import { afterAll, afterEach, beforeAll, beforeEach, test } from 'vitest';
import { chromiumOptions } from '../../../scripts/browsers.mjs';
import { serve } from './serve.mjs';

const expect = playwrightExpect.configure({ timeout: 60_000 });
let server, browser, page, errors;

beforeAll(async () => {
  browser = await chromium.launch(chromiumOptions());
});
afterAll(() => browser.close());

async function openPage(device) {
  await page?.context().close();
  const context = await browser.newContext({ baseURL: server.url, ...device });
  page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (entry) => {
    // Chromium itself logs each request that fails, and these tests make many fail.
    if (entry.type() === 'error' && !entry.text().startsWith('Failed to load resource'))
      errors.push(entry.text());
  });
}

beforeEach(async () => {
  errors = [];
  server = await serve();
  await openPage();
});
afterEach(async () => {
  await page.context().close();
  await server.close();
  expect(errors).toEqual([]);
});

const part = (scope, name) => scope.locator(`[data-part=${name}]`);
const scoreOf = (game) => game.locator('[data-part=hud] [data-name=score] > :last-child');
const theGame = () => part(page, 'root');
const nameField = () => page.getByLabel('Your name');
const message = () => page.locator('output');
const rows = () => page.getByRole('listitem');
const playAgain = () => part(part(theGame(), 'overlay'), 'restart').click();

async function start(game) {
  await part(game, 'start').click();
  await expect(game).toHaveAttribute('data-state', 'playing');
}

async function pressUntil(key, check) {
  await expect(async () => {
    await page.keyboard.press(key);
    await check();
  }).toPass({ intervals: [50], timeout: 90_000 });
}

const topOut = (game) =>
  pressUntil('Space', async () => expect(await game.getAttribute('data-state')).toBe('over'));

async function playARun() {
  await page.goto('/');
  await start(theGame());
  await topOut(theGame());
}

async function saveName(name) {
  await nameField().fill(name);
  await page.getByRole('button', { name: 'Save' }).click();
}

test('a visitor plays, adds a name, and watches the replay from the board', async () => {
  const name = '<i>Zoë</i> 🕹️';
  const game = theGame();
  await playARun();
  const score = await scoreOf(game).innerText();
  expect(score).not.toBe('0');
  await expect(rows()).toHaveText([`Anonymous ${score} Watch`]);

  await expect(nameField()).toBeFocused();
  await page.keyboard.press('Space');
  await expect(nameField()).toHaveValue('');
  await page.keyboard.press('Enter');
  await expect(message()).toContainText('Type a name');

  await page.keyboard.type(`  ${name} `);
  await page.keyboard.press('Enter');
  await expect(message()).toContainText(/with your name.*You are number 1/);
  const row = page.getByRole('link', { name: `${name} ${score} Watch`, exact: true });
  await expect(row).toBeVisible();

  await playAgain();
  await expect(game).toHaveAttribute('data-state', 'playing');
  // A piece to one side makes it another run.
  for (let column = 0; column < 4; column++) await page.keyboard.press('ArrowLeft');
  await topOut(game);
  await expect(rows()).toHaveText([/Zoë/, /Zoë/]);

  await row.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(part(page, 'seek')).toBeVisible();
  await expect(game).toHaveAttribute('data-state', 'over');
  await expect(scoreOf(game)).toHaveText(score);
});

test('a run whose send fails outlives Play again and a reload, and can be named after', async () => {
  await page.route('/api/scores', (route) => route.fulfill({ status: 502 }));
  await playARun();
  await expect(message()).toContainText('Trying again');
  await playAgain();
  await expect(theGame()).toHaveAttribute('data-state', 'playing');
  await page.reload();
  await expect(message()).toContainText('Trying again');
  await page.unroute('/api/scores');
  await expect(rows()).toHaveText([/Anonymous/]);
  await saveName('Ann');
  await expect(rows()).toHaveText([/Ann/]);
});

test('a run and its name are sent from whichever page the player goes to', async () => {
  await page.route('/api/scores', (route) => route.abort());
  await playARun();
  await saveName('Ann');
  await page.getByRole('link', { name: 'Get lost' }).click();
  await page.waitForURL('/nowhere');
  const named = page.waitForResponse('/api/names');
  await page.unroute('/api/scores');
  await named;
  await page.getByRole('link', { name: 'go home' }).click();
  await expect(rows()).toHaveText([/Ann/]);
});

test('a player whose answer was lost still gets a rank', async () => {
  const loseAnswer = (route) => route.fetch().then(() => route.fulfill({ status: 504 }));
  await page.route('/api/scores', loseAnswer, { times: 1 });
  await playARun();
  await expect(message()).toContainText('You are number 1');
  await expect(rows()).toHaveCount(1);
});

test('the site stays when the connection goes just after a save', async () => {
  await page.route('/api/scores', async (route) => {
    const response = await route.fetch();
    await page.context().setOffline(true);
    await route.fulfill({ response });
  });
  await playARun();
  await expect(rows()).toHaveText([/Anonymous/]);
  await saveName('Ann');
  await expect(message()).toContainText('Trying again');
  await page.context().setOffline(false);
  await expect(rows()).toHaveText([/Ann/]);
});

test('on a small phone, each message is in sight and moves nothing', async () => {
  await openPage({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const routes = [];
  await page.route('/api/scores', (route) => routes.push(route), { times: 2 });
  await playARun();
  await expect(nameField()).toBeFocused();
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  const place = await nameField().boundingBox();

  async function expectShown(text) {
    await expect(message()).toContainText(text);
    await expect(message()).toBeInViewport({ ratio: 1 });
    expect(await message().evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    expect(await nameField().boundingBox()).toEqual(place);
  }
  await expectShown('Saving…');
  await expect.poll(() => routes).toHaveLength(1);
  await routes[0].fulfill({ status: 429, json: {} });
  await expectShown('Too many tries');
  await expect.poll(() => routes).toHaveLength(2);
  await routes[1].continue();
  await expectShown('You are number 1');
  await saveName(' ');
  await expectShown('Type a name');
});

test('a paused player sees the time run out', async () => {
  await page.clock.setFixedTime(0);
  await page.goto('/');
  await start(theGame());
  await page.keyboard.press('KeyP');
  const notice = page.getByRole('timer');
  await expect(notice).toContainText(/Resume within \d+ s/);
  const seconds = Number(/\d+/.exec(await notice.innerText()));
  await page.clock.setFixedTime((seconds - 5) * 1000);
  await expect(notice).toContainText('Resume within 5 s');
  await page.clock.setFixedTime(seconds * 1000);
  await expect(notice).toContainText('Resume now');
  await page.clock.setFixedTime((seconds + 10) * 1000);
  await expect(notice).toContainText('Paused for too long');
});

test.each([
  ['is away', (route) => route.abort(), 'The server did not answer'],
  ['wants fewer tries', (route) => route.fulfill({ status: 429, json: {} }), 'Too many tries'],
])('Play says that the server %s, and then works', async (_, answer, text) => {
  await page.goto('/');
  await page.route('/api/tickets', answer, { times: 1 });
  await part(theGame(), 'start').click();
  await expect(part(theGame(), 'overlay')).toContainText(text);
  // The game has no `onError`, so it logs the error.
  await expect.poll(() => errors).toHaveLength(1);
  errors.length = 0;
  await playAgain();
  await expect(theGame()).toHaveAttribute('data-state', 'playing');
});

test.each(['/nowhere', '/replays/nothing'])('%s is a 404 with a game that plays', async (path) => {
  expect((await page.goto(path)).status()).toBe(404);
  const game = page.locator('[data-game=breakout]');
  await start(game);
  await pressUntil('Space', async () => expect(await scoreOf(game).innerText()).not.toBe('0'));
});

test('a Server Component renders each game, with a theme and a locale, and each plays', async () => {
  const html = await (await page.goto('/games')).text();
  await expect(part(page.locator('[data-game=tetris]'), 'start')).toHaveText(ja.start);
  await expect(part(page.locator('[data-game=breakout]'), 'frame')).toHaveCSS(
    '--arcade-accent',
    neon.accent,
  );

  for (const id of ['snake', 'breakout', 'tetris', 'catch-ball']) {
    expect(html).toContain(`data-game="${id}"`);
    const game = page.locator(`[data-game=${id}]`);
    const picture = () => part(game, 'canvas').evaluate((canvas) => canvas.toDataURL());
    await start(game);
    const first = await picture();
    await pressUntil('ArrowLeft', async () => expect(await picture()).not.toBe(first));
    await page.keyboard.press('KeyP');
    await expect(game).toHaveAttribute('data-state', 'paused');
  }
});
