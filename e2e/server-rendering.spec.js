import { gameOn } from './support/game.js';
import { expect, GAMES, PHONE, test } from './support/test.js';

const PARENTS = [
  'block',
  'narrow',
  'flex-row',
  'flex-column',
  'flex-centred',
  'grid',
  'grid-centred',
  'inline-block',
  'fit-content',
];

/** Opens the server's HTML under the strict CSP, and hydrates it. Gives the layout before and after. */
async function hydrate(page, host, subject) {
  await host.open('', `server-rendered?strict&page=${encodeURIComponent(JSON.stringify(subject))}`);
  const game = gameOn(page);
  const measure = () =>
    Promise.all([game.root, page.locator('#below')].map((it) => it.boundingBox()));
  const before = await measure();
  await page.evaluate(() => host.hydrate());
  await expect(game.canvas).toHaveAttribute('width');
  return { game, before, after: await measure() };
}

test('the strict page does refuse inline styles and HTML from strings', async ({
  page,
  host,
  problems,
}) => {
  await host.open('', '?strict');
  await expect(
    page.evaluate(() => {
      document.body.setAttribute('style', 'color:red');
      document.body.innerHTML = '<p>';
    }),
  ).rejects.toThrow('TrustedHTML');
  await expect
    .poll(() => problems)
    .toEqual(
      expect.arrayContaining([
        'Violation of style-src-attr',
        'Violation of require-trusted-types-for',
      ]),
    );
  problems.length = 0;
});

for (const [device, settings] of Object.entries({ laptop: {}, phone: PHONE }))
  test.describe(`on a ${device}`, () => {
    test.use(settings);

    for (const name of GAMES)
      test(`${name} hydrates under a strict CSP with no mismatch or shift, and plays`, async ({
        page,
        host,
      }) => {
        const props = {
          theme: { accent: 'teal' },
          labels: { locale: 'ar-EG' },
          storageKey: 'page',
          speed: 0.25,
        };
        const { game, before, after } = await hydrate(page, host, { game: name, props });
        expect(before[0].height).toBeGreaterThan(300);
        expect(after).toEqual(before);
        await game.start();
        expect(await game.root.boundingBox()).toEqual(before[0]);
      });

    for (const name of ['tetris', 'snake'])
      test(`${name} hydrates with no shift in any kind of parent`, async ({ page, host }) => {
        for (const parent of PARENTS) {
          const { before, after } = await hydrate(page, host, { game: name, parent });
          expect.soft(after, parent).toEqual(before);
        }
      });
  });

for (const name of GAMES)
  test(`${name} on a strict page asks for nothing but its own code`, async ({ page, host }) => {
    await host.open('', '?strict');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const game = await host.mount(name, {
      demo: true,
      storageKey: 'page',
      defaultMuted: false,
      theme: { accent: 'teal' },
    });
    await game.is('demo');
    await game.start();
    await page.keyboard.press('ArrowLeft');
    await game.advance(1000);
    await game.call('end');
    await game.is('over');
    await game.isPainted();
    const isOwnCode = (url) =>
      url.startsWith(`${process.env.HOST_URL}assets/`) && url.endsWith('.js');
    const isHostIcon = (url) => url === `${process.env.HOST_URL}sprite.svg`;
    expect(requests.filter((url) => !isOwnCode(url) && !isHostIcon(url))).toEqual([]);
  });

test("in a short parent, the server's HTML shows nothing and takes no click from what lies below", async ({
  page,
  host,
}) => {
  const subject = { game: 'snake', parent: 'fixed-height' };
  await host.open('', `server-rendered?strict&page=${encodeURIComponent(JSON.stringify(subject))}`);
  await expect(gameOn(page).root.locator(':scope > * *').filter({ visible: true })).toHaveCount(0);
  const { x, y } = await page.locator('#below').boundingBox();
  const hit = await page.evaluate(([x, y]) => document.elementFromPoint(x, y).id, [x + 300, y + 9]);
  expect(hit).toBe('below');
});

test('in a parent of fixed height, hydrating moves nothing and the game fits', async ({
  page,
  host,
}) => {
  const { before, after } = await hydrate(page, host, { game: 'snake', parent: 'fixed-height' });
  // The empty box in the server's HTML has no styles to bound it, so it may be taller.
  expect(after).toEqual([{ ...before[0], height: 300 }, before[1]]);
});
