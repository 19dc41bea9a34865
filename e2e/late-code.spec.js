import { expect, expectFailedRequest, test } from './support/test.js';

test('a bare game fetches no further code', async ({ page, host }) => {
  await host.open();
  const scripts = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  const game = await host.play('snake');
  await game.advance(5000);
  await game.is('over');
  expect(scripts).toEqual([]);
});

for (const [feature, props] of Object.entries({
  sound: { defaultMuted: false },
  'the demo': { demo: true },
  storage: { storageKey: 'page' },
}))
  test(`a game plays when the code for ${feature} fails to load`, async ({
    page,
    host,
    problems,
  }) => {
    await host.open();
    await page.route('**/assets/*.js', (route) => route.abort());
    const game = await host.mount('snake', props);
    await game.start();
    await game.advance(5000);
    await game.is('over');
    expect(await game.results()).toHaveLength(1);
    await expectFailedRequest(problems);
  });

test('autoStart does not wait for storage code that never comes', async ({
  page,
  host,
  problems,
}) => {
  await host.open();
  await page.route('**/assets/*.js', (route) => route.abort());
  const game = await host.mount('snake', { storageKey: 'page', autoStart: true });
  await game.is('playing');
  await expectFailedRequest(problems);
});
