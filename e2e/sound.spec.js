/* global audio */
import { expect, GAME, PHONE, test } from './support/test.js';
import { touchScreen } from './support/touch.js';

function watchAudio() {
  window.audio = { contexts: [], madeIn: [], notes: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      audio.contexts.push(this);
      audio.madeIn.push(window.event?.type);
    }
    createOscillator() {
      audio.notes++;
      return super.createOscillator();
    }
  };
}

const madeIn = (page) => page.evaluate(() => audio.madeIn);
const contextState = (page) => page.evaluate(() => audio.contexts[0]?.state);

/** Drops a piece in a new run, and gives the number of notes that it made. */
async function notesOfADrop(page, game) {
  await game.call('restart');
  await page.evaluate(() => (audio.notes = 0));
  await page.keyboard.press('Space');
  await game.advance(100);
  return page.evaluate(() => audio.notes);
}

test.beforeEach(({ page }) => page.addInitScript(watchAudio));

test('a game is silent until it is unmuted, and again once it is muted', async ({ page, host }) => {
  const game = await host.play('tetris');
  expect(await notesOfADrop(page, game)).toBe(0);
  expect(await madeIn(page)).toEqual([]);
  await game.part('mute').click();
  await expect.poll(() => notesOfADrop(page, game)).toBeGreaterThan(0);
  await game.part('mute').click();
  expect(await notesOfADrop(page, game)).toBe(0);
  await expect.poll(() => contextState(page)).toBe('suspended');
  await game.part('mute').click();
  await expect.poll(() => notesOfADrop(page, game)).toBeGreaterThan(0);
});

test('the notes of a chain of explosions do not add up to a bang', async ({ page, host }) => {
  await page.addInitScript(() => {
    // Its time stands still until it renders, so every note of the run falls together.
    window.AudioContext = class extends OfflineAudioContext {
      state = 'running';
      constructor() {
        super(1, 44100, 44100);
        audio.contexts.push(this);
      }
      createOscillator() {
        audio.notes++;
        return super.createOscillator();
      }
    };
  });
  const row = '*'.repeat(13);
  const levels = [['5', '.', row, row, row, row]];
  const game = await host.play('breakout', { seed: 1, levels, powerUps: [] });
  await game.part('mute').click();
  await expect.poll(() => notesOfADrop(page, game)).toBeGreaterThan(0);
  await game.advance(1500);
  const peak = await page.evaluate(async () => {
    const samples = (await audio.contexts[0].startRendering()).getChannelData(0);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  });
  expect((await game.inspect()).bricks.length).toBeLessThan(20);
  expect(peak).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(0.3);
});

test('two games share one context, made in a gesture', async ({ page, host }) => {
  await host.open(`${GAME}<div id="other"></div>`);
  const game = await host.mount('snake', { defaultMuted: false });
  const other = await host.mount('tetris', { defaultMuted: false }, { id: 'other' });
  expect(await madeIn(page)).toEqual([]);
  await game.start();
  await other.start();
  expect(await madeIn(page)).toEqual([expect.stringMatching(/pointerup|click/)]);
});

test('a game plays while resume() stays pending', async ({ page, host }) => {
  await page.addInitScript(() => {
    Object.defineProperty(BaseAudioContext.prototype, 'state', { value: 'suspended' });
    AudioContext.prototype.resume = () => new Promise(() => {});
  });
  const game = await host.mount('probe');
  await game.part('mute').click();
  await game.start();
  await page.keyboard.press('Space');
  expect(await game.inputs()).toEqual(['+fire', '-fire']);
  expect((await game.state()).muted).toBe(false);
});

test.describe('on a touch screen', () => {
  test.use(PHONE);

  test('the context is made when the finger lifts', async ({ page, host }) => {
    const game = await host.mount('probe', { defaultMuted: false, autoStart: true });
    const screen = await touchScreen(page);
    await screen.down(await game.at(0.5, 0.5));
    await game.settle();
    expect(await madeIn(page)).toEqual([]);
    await screen.up();
    await expect.poll(() => contextState(page)).toBe('running');
  });
});
