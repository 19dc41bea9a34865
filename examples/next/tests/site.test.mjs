import { chromium, expect as playwrightExpect } from '@playwright/test';
import { ja } from 'react-pocket-arcade/locales';
import { neon } from 'react-pocket-arcade/themes';
import { afterAll, afterEach, beforeAll, beforeEach, test } from 'vitest';
import { chromiumOptions } from '../../../scripts/browsers.mjs';
import { forgeRun, playRun } from './runs.mjs';
import { serve } from './serve.mjs';

const expect = playwrightExpect.configure({ timeout: 60_000 });
let server, browser, page, errors;

beforeAll(async () => {
  browser = await chromium.launch(chromiumOptions());
});
afterAll(() => browser.close());

beforeEach(async () => {
  errors = [];
  server = await serve();
  page = await browser.newPage({ baseURL: server.url });
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
});
afterEach(async () => {
  await page.close();
  await server.close();
  expect(errors).toEqual([]);
});

/** Chromium itself logs each answer with an error status. */
async function expectLogged(status) {
  await expect.poll(() => errors).toEqual([expect.stringContaining(`a status of ${status}`)]);
  errors.length = 0;
}

const part = (scope, name) => scope.locator(`[data-part=${name}]`);
const scoreOf = (game) => game.locator('[data-part=hud] [data-name=score] > :last-child');
const takeTicket = async () => (await page.request.post('/api/tickets')).json();

async function post(data) {
  const response = await page.request.post('/api/scores', { data });
  return { status: response.status(), ...(await response.json()) };
}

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

test('a visitor plays, saves under a name, and watches the replay from the board', async () => {
  const name = '<i>Zoë</i> 🕹️';
  await page.goto('/');
  const game = part(page, 'root');
  await start(game);
  await topOut(game);
  const score = await scoreOf(game).innerText();
  expect(score).not.toBe('0');

  const field = page.getByLabel('Your name');
  await expect(field).toBeFocused();
  await page.keyboard.press('Space');
  await expect(field).toHaveValue('');
  await page.keyboard.press('Enter');
  await expect(page.locator('output')).toContainText('Type a name');
  await expectLogged(422);

  await page.keyboard.type(`  ${name} `);
  const sent = page.waitForRequest('/api/scores');
  await page.keyboard.press('Enter');
  await expect(page.locator('output')).toContainText('You are number');
  const row = page.getByRole('link', { name: `${name} ${score} Watch`, exact: true });
  await expect(row).toBeVisible();

  const body = (await sent).postDataJSON();
  expect((await post(body)).reason).toMatch(/ticket is used/);

  await part(part(game, 'overlay'), 'restart').click();
  await expect(game).toHaveAttribute('data-state', 'playing');
  await topOut(game);
  await expect(field).toHaveValue(/Zoë/);

  await row.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(part(page, 'seek')).toBeVisible();
  await expect(game).toHaveAttribute('data-state', 'over');
  await expect(scoreOf(game)).toHaveText(score);
});

test('a run outlives a failure of the network', async () => {
  await page.goto('/');
  const game = part(page, 'root');
  await start(game);
  await topOut(game);
  await page.route('/api/scores', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('output')).toContainText('Try again');
  await expectLogged(502);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ann' })).toBeVisible();
});

test('a player whose answer was lost hears that the run is saved', async () => {
  await page.goto('/');
  const game = part(page, 'root');
  await start(game);
  await topOut(game);
  const loseAnswer = (route) => route.fetch().then(() => route.fulfill({ status: 504 }));
  await page.route('/api/scores', loseAnswer, { times: 1 });
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('output')).toContainText('Try again');
  await expectLogged(504);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('output')).toContainText('already saved');
  await expectLogged(422);
  await expect(page.getByRole('listitem')).toHaveText([/Ann/]);
});

test('Play says that the server is away, and works once it is back', async () => {
  await page.goto('/');
  const game = part(page, 'root');
  await page.route('/api/tickets', (route) => route.abort(), { times: 1 });
  await part(game, 'start').click();
  await expect(part(game, 'error')).toContainText('The server did not answer');
  // One from Chromium, and one from the game, which has no `onError`.
  await expect.poll(() => errors).toHaveLength(2);
  errors.length = 0;
  await part(part(game, 'overlay'), 'restart').click();
  await expect(game).toHaveAttribute('data-state', 'playing');
});

test('the server refuses a forged score and a run that is too quick', async () => {
  const { id: ticket, seed } = await takeTicket();
  const enter = ({ replay }) => post({ ticket, name: 'Cheat', replay });
  await expect
    .poll(() => enter(forgeRun(seed)))
    .toMatchObject({ status: 422, reason: expect.stringMatching(/do not earn/) });

  const fresh = await takeTicket();
  const { replay, ticks } = playRun(seed, { wait: 100_000 });
  expect(ticks).toBeGreaterThan(60 * 30);
  expect((await post({ ticket: fresh.id, name: 'Cheat', replay })).reason).toMatch(/play time/);

  await page.goto('/');
  await expect(page.getByText('No scores yet')).toBeVisible();
});

test('of two runs sent at once with one ticket, one is stored', async () => {
  const { id: ticket, seed } = await takeTicket();
  const runs = [playRun(seed, { wait: 1 }), playRun(seed, { wait: 2 })];
  const readyAt = Date.now() + (runs[1].ticks * 1000) / 60;
  await expect.poll(() => Date.now()).toBeGreaterThan(readyAt);
  const answers = await Promise.all(runs.map(({ replay }) => post({ ticket, name: 'Bo', replay })));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 422]);
});

test('the server refuses a body that is too large, of no stated length, or malformed', async () => {
  expect((await post({ replay: 'x'.repeat(200_000) })).status).toBe(413);
  const stream = { method: 'POST', body: new Blob(['{}']).stream(), duplex: 'half' };
  expect((await fetch(`${server.url}/api/scores`, stream)).status).toBe(413);
  for (const text of ['{', 'null', '7', '{"ticket":{},"name":"Ann","replay":""}'])
    expect((await post(Buffer.from(text))).status).toBe(422);
});

test.each(['/nowhere', '/replays/nothing'])('%s is a 404 with a game that plays', async (path) => {
  expect((await page.goto(path)).status()).toBe(404);
  await expectLogged(404);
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
