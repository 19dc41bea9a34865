import { expectVerified } from './support/headless.js';
import { seededRandom, watchWhatRuns } from './support/meters.js';
import { A_MOMENT, expect, GAME, GAMES, test, THEMES } from './support/test.js';

/** Runs in the page. Each round ends its own way: in play, paused, or from inside `onGameOver`. */
async function playRounds([names, rounds]) {
  window.left ??= [];
  for (let round = 0; round < rounds; round++) {
    const ending = Math.floor(round / names.length) % 3;
    await host.mount(
      names[round % names.length],
      {
        seed: round,
        storageKey: 'page',
        defaultMuted: false,
        sprites: { ball: '/sprite.svg' },
        keyTarget: round % 5 ? 'self' : 'window',
        onGameOver: () => host.unmount(),
      },
      { realTime: true },
    );
    const game = host.games.game;
    const root = document.querySelector('[data-part=root]');
    root.focus();
    game.restart();
    root.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowUp', bubbles: true }));
    while (!root.querySelector('canvas[width]')) await new Promise(requestAnimationFrame);
    if (game.getState().status !== 'playing') throw new Error(`Round ${round} is not in play.`);
    left.push(new WeakRef(game));
    if (ending === 1) game.pause();
    if (ending === 2) game.end();
    else host.unmount();
  }
  await host.settle();
}

test('500 rounds of mount, play and unmount leave nothing behind', async ({ page, host }) => {
  test.setTimeout(300_000);
  await page.addInitScript(watchWhatRuns);
  await host.open('<div id="game" style="width:300px"></div>');
  const session = await page.context().newCDPSession(page);
  async function measure() {
    await page.evaluate(() => host.settle());
    await session.send('HeapProfiler.collectGarbage');
    const kept = await page.evaluate(() => left.splice(0).filter((game) => game.deref()).length);
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    return { kept, usedSize, ...(await session.send('Memory.getDOMCounters')) };
  }
  // React keeps one listener on the document for good.
  const idle = [...(await page.evaluate(() => running())), 'listener for selectionchange'].sort();

  await page.evaluate(playRounds, [GAMES, 104]);
  const before = await measure();
  await page.evaluate(playRounds, [GAMES, 500]);
  const after = await measure();

  expect(await page.evaluate(() => running())).toEqual(idle);
  // React holds on to the last tree or two.
  expect(after.kept).toBeLessThanOrEqual(2);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  console.log(before, after);
  // The engine's compiled code still grows a little. One game that stayed would weigh 50 kB or more.
  expect(after.usedSize - before.usedSize).toBeLessThan(500_000);
});

const KEYS = [
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'Space',
  'Space',
  'Enter',
  'KeyC',
  'KeyZ',
  'KeyP',
  'Escape',
  'Shift',
  'Meta',
  'Tab',
];
const PROPS = {
  preset: [undefined, 'classic'],
  speed: [1, 2, 0.5, undefined, 'bad'],
  seed: [1, 'two', 3],
  paused: [false, false, false, true],
  demo: [false, true],
  muted: [false, true],
  touchControls: [false, true],
  keyTarget: ['self', 'window'],
  storageKey: [undefined, 'a', 'b'],
  keyMap: [undefined, { left: ['Space'] }],
  sprites: [undefined, { ball: '/sprite.svg', food: '/sprite.svg', block: '/sprite.svg' }],
};

for (const [index, name] of GAMES.entries())
  test(`a storm of keys, pointers, resizes, props and pauses raises no error in ${name}`, async ({
    page,
    host,
  }) => {
    test.setTimeout(180_000);
    const random = seededRandom(index + 1);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const upTo = (most) => Math.floor(random() * most);
    // A window cannot be resized while it is full screen.
    await page.addInitScript(() =>
      Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
    );
    await host.open(`<input>${GAME}`);
    const game = await host.play(name, { seed: 1 });
    await page.evaluate(() =>
      host.update({
        onError: (error) => /speed.*bad/.test(error.message) || console.error(error.stack),
      }),
    );

    const key = () => page.keyboard[pick(['press', 'press', 'down', 'up', 'up'])](pick(KEYS));
    const wait = () => game.advance(upTo(900));
    const moves = [
      key,
      key,
      key,
      key,
      wait,
      wait,
      wait,
      () => page.keyboard.up('Meta'),
      () => page.mouse.move(upTo(900), upTo(600)),
      () => page.mouse.click(upTo(900), upTo(600)),
      () => page.setViewportSize({ width: 240 + upTo(900), height: 300 + upTo(500) }),
      () => game.call(pick(['start', 'start', 'resume', 'resume', 'pause', 'restart', 'end'])),
      () => game.call('resume').then(() => game.advance(A_MOMENT)),
      () => game.root.focus(),
      () => page.evaluate((hidden) => host.setHidden(hidden), random() < 0.15),
      () => page.evaluate((theme) => host.update({ theme: host.themes[theme] }), pick(THEMES)),
      ...Array(3).fill(() => {
        const prop = pick(Object.keys(PROPS));
        return game.update({ [prop]: pick(PROPS[prop]) });
      }),
    ];
    for (let move = 0; move < 400; move++) await pick(moves)();

    await page.evaluate(() => host.setHidden(false));
    await game.update({ speed: 1, preset: undefined, paused: false, storageKey: undefined });
    await game.root.scrollIntoViewIfNeeded();
    await game.call('restart');
    await game.is('playing');
    await game.advance(500);
    await game.call('end');
    await game.isPainted();
    await expectVerified(name, (await game.results()).at(-1));
  });
