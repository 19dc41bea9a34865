import { expectVerified } from './support/headless.js';
import { PLAYS, playToTheEnd } from './support/plays.js';
import { expect, GAMES, hostOn, test } from './support/test.js';

// The keys and values in this file are the format that docs/embedding.md promises.
const PREFIX = 'react-pocket-arcade:page:probe:plain:w7k42t';
const BEST = `${PREFIX}:best`;
const RUN = `${PREFIX}:run`;
const bestOf = (score) => ({ version: 1, outcome: 'ended', score, ticks: 6, stats: {} });

const read = (page, key) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), key);
const write = (page, key, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
const best = async (game) => (await game.state()).best?.score;

/** Mounts a game, and waits for its storage code, which comes before `autoStart`. */
async function playStored(host, props) {
  const game = await host.mount('probe', { storageKey: 'page', autoStart: true, ...props });
  await game.is('playing');
  return game;
}

async function finishWith(game, score) {
  await game.call('restart');
  for (let point = 0; point < score; point++) await game.call('press', 'fire');
  await game.advance(100);
  await game.call('end');
  await game.is('over');
}

for (const name of GAMES)
  test(`a ${name} run goes on after a reload, and verifies when it is finished`, async ({
    page,
    host,
  }) => {
    const { options, key, losingKeys } = PLAYS[name];
    const props = { storageKey: 'page', autoStart: true, autoFocus: true, ...options };
    const game = await host.mount(name, props);
    await game.is('playing');
    await page.keyboard.press(losingKeys[0]);
    await page.keyboard.down(key);
    await game.advance(300);
    // Pausing here would save the run, which is what leaving the page must do.
    await page.evaluate(() =>
      addEventListener(
        'pagehide',
        () => (sessionStorage.field = JSON.stringify(host.games.game.inspect())),
      ),
    );
    await page.reload();
    await page.keyboard.up(key);

    await host.mount(name, props);
    await game.is('paused');
    expect(await game.inspect()).toEqual(
      await page.evaluate(() => JSON.parse(sessionStorage.field)),
    );
    await game.resume();
    await playToTheEnd(game, async () => {
      for (const each of losingKeys) await page.keyboard.press(each);
      await game.advance(500);
    });
    const [result] = await game.results();
    await expectVerified(name, result, options);

    await page.reload();
    await host.mount(name, props);
    await game.is('playing');
    expect(await best(game)).toBe(result.score);
  });

test('the best result and the run are stored under their documented keys', async ({
  page,
  host,
}) => {
  const game = await playStored(host);
  await game.advance(100);
  await game.call('pause');
  expect(await read(page, RUN)).toEqual({ version: 1, replay: expect.any(String) });
  await finishWith(game, 2);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([BEST]);
  expect(await read(page, BEST)).toEqual({ ...bestOf(2), ticks: expect.any(Number) });
});

test('results are kept apart by rules, and not by looks', async ({ page, host }) => {
  await finishWith(await playStored(host), 2);
  await page.reload();
  expect(await best(await playStored(host, { speed: 0.5 }))).toBeUndefined();
  await page.reload();
  expect(await best(await playStored(host, { theme: { accent: 'teal' } }))).toBe(2);
});

test('a game plays on where reading localStorage throws', async ({ page, host }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  const game = await playStored(host);
  await game.advance(100);
  await game.call('pause');
  await finishWith(game, 2);
  expect(await best(game)).toBe(2);
});

test('a game plays on when storage is full', async ({ page, host }) => {
  await host.open();
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1;)
      try {
        localStorage.setItem('filler', (localStorage.filler ?? '') + 'x'.repeat(size));
      } catch {
        size /= 2;
      }
  });
  const game = await playStored(host);
  await game.advance(100);
  await game.call('pause');
  await finishWith(game, 2);
  expect(await best(game)).toBe(2);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['filler']);
});

for (const text of ['{"version":1,', 'null', '[]', '{"version":1,"score":"9","replay":"AAAA"}'])
  test(`stored ${text} blocks no game and is replaced`, async ({ page, host }) => {
    await host.open();
    for (const key of [BEST, RUN]) await write(page, key, text);
    const game = await playStored(host);
    expect(await best(game)).toBeUndefined();
    await finishWith(game, 2);
    expect(await read(page, BEST)).toMatchObject({ version: 1, score: 2 });
  });

test('a saved run that cannot be read does not cost the best result', async ({ page, host }) => {
  await host.open();
  await write(page, BEST, JSON.stringify(bestOf(7)));
  await write(page, RUN, '{"version":1,"replay":"cut-short"}');
  expect(await best(await playStored(host))).toBe(7);
});

test('data from a newer format is neither used nor overwritten', async ({ page, host }) => {
  const newer = { ...bestOf(1), version: 2 };
  await host.open();
  for (const key of [BEST, RUN]) await write(page, key, JSON.stringify(newer));
  const game = await playStored(host);
  expect(await best(game)).toBeUndefined();
  await game.advance(100);
  await game.call('pause');
  await finishWith(game, 3);
  expect([await read(page, BEST), await read(page, RUN)]).toEqual([newer, newer]);
});

test("another tab's better result shows here, and is not overwritten", async ({
  page,
  host,
  context,
}) => {
  const game = await playStored(host);
  await finishWith(await playStored(hostOn(await context.newPage())), 5);
  await expect.poll(() => best(game)).toBe(5);
  await finishWith(game, 2);
  expect(await read(page, BEST)).toMatchObject({ score: 5 });
});

test('a better result that was stored with no event is not overwritten', async ({ page, host }) => {
  const game = await playStored(host);
  await write(page, BEST, JSON.stringify(bestOf(9)));
  await finishWith(game, 2);
  expect(await read(page, BEST)).toEqual(bestOf(9));
  expect(await best(game)).toBe(9);
});
