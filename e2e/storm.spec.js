import { expectVerified } from './support/headless.js';
import { seededRandom } from './support/meters.js';
import { A_MOMENT, GAME, GAMES, test, THEMES } from './support/test.js';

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
