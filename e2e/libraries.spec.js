import { gameOn } from './support/game.js';
import { expectVerified } from './support/headless.js';
import { librariesUrl } from './support/libraries.js';
import { PLAYS, playToTheEnd } from './support/plays.js';
import { A_MOMENT, test as base, expect, GAMES } from './support/test.js';
import { centreOf, touchScreen } from './support/touch.js';

const test = base.extend({ librariesUrl: [librariesUrl, { scope: 'worker', timeout: 600_000 }] });
// In one worker, so that the libraries are installed and built once.
test.describe.configure({ mode: 'default' });
test.use({ hasTouch: true, viewport: { width: 800, height: 640 } });

/** Far enough to leave the game, so that a drag also ends on the page or on a backdrop. */
const REACH = 260;

const key = (name) => (page) => page.keyboard.press(name);
const swipe = (across, down) => async (page, from) =>
  (await touchScreen(page)).swipe(from, across * REACH, down * REACH);
const drag = (across, down) => async (page, from) => {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + across * REACH, from.y + down * REACH, { steps: 4 });
  await page.mouse.up();
};

/** For each file of libraries/hosts, the input that its library acts on, and the games to play in it. */
const LIBRARIES = {
  reveal: { inputs: [key('ArrowRight'), swipe(-1, 0)], games: GAMES },
  swiper: { inputs: [key('ArrowRight'), drag(-1, 0), swipe(1, 0)], games: GAMES },
  vaul: { inputs: [swipe(0, 1), drag(0, 1), key('Escape')], games: GAMES },
  radix: { inputs: [key('Escape')], games: GAMES },
  'hotkeys-js': { inputs: [key('ArrowDown'), key('a')], games: GAMES },
  'react-hotkeys-hook': { inputs: [key('s')], games: ['snake'] },
  embla: { inputs: [drag(-1, 0), swipe(1, 0)], games: ['breakout'] },
  'mui-dialog': { inputs: [key('Escape')], games: ['breakout'] },
  'mui-drawer': { inputs: [swipe(0, 1), key('Escape')], games: ['snake'] },
  'headless-ui': { inputs: [key('Escape')], games: ['catch-ball'] },
  'react-aria': { inputs: [key('Escape')], games: ['breakout'] },
  mantine: { inputs: [key('Escape')], games: ['tetris'] },
  'native-dialog': { inputs: [key('Escape')], games: ['breakout'] },
  'native-draggable': { inputs: [drag(1, 0)], games: ['breakout'] },
  'react-draggable': { inputs: [drag(1, 0), swipe(0, 1)], games: ['catch-ball'] },
};

const reactionsOn = (page) => page.evaluate(() => host.reactions);

async function open(page, url, library, name) {
  await page.goto(url);
  const props = { seed: 1, ...PLAYS[name].options };
  await page.evaluate((values) => host.mount(...values), [library, name, props]);
  const game = gameOn(page);
  await expect(game.canvas).toHaveAttribute('width');
  // A trial click waits for the host's opening animation to end.
  await game.part('start').click({ trial: true });
  return game;
}

for (const [library, { inputs, games }] of Object.entries(LIBRARIES)) {
  for (const name of games)
    test(`${name} plays to a result in ${library}, which hears none of it`, async ({
      page,
      librariesUrl,
    }) => {
      const { options, key: firstKey, hasMoved, losingKeys } = PLAYS[name];
      const game = await open(page, librariesUrl, library, name);
      await game.start();
      const place = await game.root.boundingBox();
      const before = await game.inspect();
      await page.keyboard.press(firstKey);
      await game.advance(200);
      expect(hasMoved(before, await game.inspect())).toBe(true);

      await page.keyboard.press('Escape');
      await game.is('paused');
      await game.resume();
      for (const input of [...inputs, drag(1, 0)]) {
        await input(page, await centreOf(game.canvas));
        if ((await game.state()).status === 'paused') await game.resume();
      }
      await playToTheEnd(game, async () => {
        for (const each of losingKeys) await page.keyboard.press(each);
        await game.advance(1000);
      });
      await expectVerified(name, (await game.results())[0], options);
      expect(await reactionsOn(page)).toEqual([]);
      expect(await game.root.boundingBox()).toEqual(place);

      await game.advance(A_MOMENT);
      await inputs[0](page, await game.at(0.5, 0.03));
      await expect.poll(() => reactionsOn(page)).not.toEqual([]);
    });

  test(`${library} hears each of its inputs on a paused game`, async ({ page, librariesUrl }) => {
    for (const input of inputs) {
      const game = await open(page, librariesUrl, library, games[0]);
      await game.start();
      await page.keyboard.press('Escape');
      await game.is('paused');
      expect(await reactionsOn(page)).toEqual([]);
      await input(page, await game.at(0.5, 0.03));
      await expect.poll(() => reactionsOn(page)).not.toEqual([]);
    }
  });
}
