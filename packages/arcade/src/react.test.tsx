import { act, fireEvent, render, screen } from '@testing-library/react';
import * as React from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { defineRules } from './headless';
import * as arcade from './index';
import { en } from './locales';
import { GAMES } from './test-support/games';
import { mount, settle } from './test-support/mount';
import { createManualClock } from './testing';

const { Breakout, Snake, Tetris } = arcade;

afterEach(() => vi.restoreAllMocks());

it('keeps instances apart', () => {
  const clock = createManualClock();
  const [one, two] = [1, 2].map(() => mount(Tetris, { autoStart: true }, { clock }));
  const untouched = two.actions.inspect();
  one.key('Space');
  expect(one.actions.getState().hud.score).toBeGreaterThan(0);
  expect(two.actions.inspect()).toEqual(untouched);
});

it('is the same under StrictMode', async () => {
  const play = async (Wrapper) => {
    const calls = [];
    const note = (value) => calls.push(value);
    const seed = () => note('seed') && 4;
    const game = mount(
      Snake,
      { autoStart: true, seed, onStatusChange: note, onGameOver: note },
      { Wrapper },
    );
    await settle();
    game.wait(60_000);
    return calls;
  };
  const plain = await play(React.Fragment);
  expect(plain).toHaveLength(5);
  expect(await play(React.StrictMode)).toEqual(plain);
});

it('plays on through renders with inline values, and calls the newest callback', () => {
  const inline = () => ({
    levels: [['111', '111']],
    theme: { accent: 'red' },
    labels: { start: 'Go' },
  });
  const [stale, fresh] = [vi.fn(), vi.fn()];
  const game = mount(Breakout, { autoStart: true, onGameOver: stale, ...inline() });
  game.wait(1010);
  game.update({ onGameOver: fresh, ...inline() });
  act(game.actions.end);
  expect(fresh.mock.calls[0][0].ticks).toBe(60);
  expect(stale).not.toHaveBeenCalled();
});

it('shows new options at once when ready, and otherwise in the next run', () => {
  const game = mount(Snake);
  game.update({ columns: 12 });
  expect(game.actions.inspect().columns).toBe(12);
  game.click('start');
  game.update({ columns: 14 });
  expect(game.actions.inspect().columns).toBe(12);
  act(game.actions.restart);
  expect(game.actions.inspect().columns).toBe(14);
});

it('lets the host restart or unmount inside a callback', async () => {
  const results = [];
  const game = mount(Snake, {
    autoStart: true,
    onStatusChange: (status) => status === 'over' && results.length < 2 && game.actions.restart(),
    onGameOver: (result) => results.push(result) === 3 && game.unmount(),
  });
  game.wait(120_000);
  await settle();
  expect(results.map(({ outcome }) => outcome)).toEqual(['lost', 'lost', 'lost']);
  expect(game.clock.pending()).toBe(0);
});

// React 18 has no Activity.
if (React.Activity)
  it('keeps the run, paused, inside a hidden Activity', async () => {
    const clock = createManualClock();
    const actionsRef = React.createRef();
    const app = (mode) => (
      <React.Activity mode={mode}>
        <Tetris autoStart clock={clock} actionsRef={actionsRef} />
      </React.Activity>
    );
    const view = render(app('visible'));
    act(() => clock.advance(3000));
    const before = actionsRef.current.inspect();
    view.rerender(app('hidden'));
    await settle();
    expect(clock.pending()).toBe(0);
    view.rerender(app('visible'));
    expect(actionsRef.current.getState().status).toBe('paused');
    expect(actionsRef.current.inspect()).toEqual(before);
  });

it.each(GAMES)('$id hydrates with no mismatch', ({ Game }) => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  const container = document.createElement('div');
  container.innerHTML = renderToString(<Game />);
  // React 18 objects to layout effects on a server, which with a document about it this looks unlike.
  errors.mockClear();
  let root;
  act(() => void (root = hydrateRoot(container, <Game />, { onRecoverableError: errors })));
  expect(container.querySelector('[data-part=frame]').hidden).toBe(false);
  expect(errors).not.toHaveBeenCalled();
  act(() => root.unmount());
});

it('passes ref, id, class, style, aria and data to the root', () => {
  const ref = React.createRef();
  const props = {
    ref,
    id: 'a',
    className: 'b',
    style: { margin: 1 },
    'aria-label': 'c',
    'data-x': 'd',
  };
  const { root } = mount(Snake, props);
  expect(ref.current).toBe(root);
  expect(root.matches('#a.b[aria-label=c][data-x=d][style*=margin]')).toBe(true);
});

it('leaves the sound to the host when it is controlled', () => {
  const onMutedChange = vi.fn();
  const controlled = mount(Snake, { muted: true, onMutedChange });
  controlled.click('mute');
  expect([controlled.actions.getState().muted, onMutedChange.mock.calls]).toEqual([
    true,
    [[false]],
  ]);
  const free = mount(Snake);
  free.click('mute');
  expect(free.actions.getState().muted).toBe(false);
});

it('lets games keep each other’s sound in step', () => {
  const games = [];
  const onMutedChange = vi.fn((muted) => games.forEach(({ actions }) => actions.setMuted(muted)));
  games.push(mount(Snake, { onMutedChange }), mount(Snake, { onMutedChange, muted: true }));
  games[0].click('mute');
  expect(onMutedChange.mock.calls).toEqual([[false], [false]]);
});

it('has set actionsRef by the first callback', () => {
  const actionsRef = React.createRef();
  const seen = [];
  render(
    <Snake
      autoStart
      actionsRef={actionsRef}
      onStatusChange={() => seen.push(actionsRef.current?.getState().status)}
    />,
  );
  expect(seen).toEqual(['playing']);
});

it('renders with a test’s bare stub of matchMedia', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false, addListener() {}, removeListener() {} }));
  const { status } = mount(Snake, { autoStart: true });
  vi.unstubAllGlobals();
  expect(status()).toBe('playing');
});

it('lets renderOverlay add a form that gets every key', () => {
  const renderOverlay = ({ result, defaultOverlay }) => (
    <>
      {defaultOverlay}
      {result && <input aria-label={`Name for ${result.outcome}`} />}
    </>
  );
  const game = mount(Snake, { autoStart: true, renderOverlay });
  game.wait(60_000);
  expect(fireEvent.keyDown(screen.getByLabelText('Name for lost'), { code: 'Space' })).toBe(true);
  expect(game.status()).toBe('over');
});

it('leaves Space and Enter to a widget in the overlay', () => {
  const game = mount(Snake, {
    autoStart: true,
    renderOverlay: () => <div role="checkbox" aria-checked tabIndex={0} data-part="consent" />,
  });
  game.wait(60_000);
  for (const code of ['Space', 'Enter'])
    expect(fireEvent.keyDown(game.part('consent'), { code })).toBe(true);
  expect(game.status()).toBe('over');
});

it('binds the host’s keys over the defaults, and shows them', () => {
  const game = mount(Tetris, { keyMap: { hardDrop: ['KeyP'], left: ['KeyJ'] } });
  expect(game.part('hints').textContent).toMatch(/J Left.*Esc Pause/);
  game.click('start');
  expect([game.key('KeyA'), game.key('KeyJ'), game.key('KeyP')]).toEqual([false, true, true]);
  expect(game.status()).toBe('playing');
});

it('builds an own layout from the hooks and parts', () => {
  const { GameRoot, GameHud, GameCanvas, GameOverlay, GameControls, useGame, useGameState } =
    arcade;
  function Own({ clock }) {
    const game = useGame(arcade.tetrisGame, { seed: 1, clock });
    const { score } = useGameState(game, ({ hud }) => ({ score: hud.score }));
    return (
      <GameRoot game={game}>
        <GameHud />
        <GameCanvas />
        <GameOverlay />
        <GameControls />
        <p data-part="mine">{score}</p>
      </GameRoot>
    );
  }
  const game = mount(Own);
  game.click('start');
  game.key('Space');
  expect(game.part('mine').textContent).toBe('38');
});

describe('a fault', () => {
  it.each([
    [{ columns: 1 }, /columns \(1\).*from \d+ to 500/],
    [{ colums: 20 }, /colums.*no such option/],
    [{ preset: 'hard' }, /preset \("hard"\).*arcade, classic/],
    [{ smooth: 'yes' }, /smooth/],
    [{ seed: 0.5 }, /seed/],
    [{ keyTarget: 'page' }, /keyTarget.*self, window/],
    [{ keyMap: { up: 'KeyI' } }, /keyMap.*up must be a list/],
    [{ keyMap: { jump: ['KeyI'] } }, /keyMap.*jump is not one of/],
    [{ keyMap: { up: ['Up'] } }, /keyMap.*up has "Up", which is not a key code/],
    [{ keyMap: { up: ['ControlLeft'] } }, /keyMap.*up has "ControlLeft"/],
    [{ keyMap: { up: ['KeyI'], pause: ['KeyI'] } }, /keyMap.*KeyI is bound to both up and pause/],
    [{ onGameover: 'save' }, /onGameover.*no such option/],
    [{ renderError: 'Sorry' }, /renderError.*function/],
    [{ theme: { acent: 'red' } }, /theme.acent/],
    [{ theme: 'neon' }, /theme \("neon"\)/],
    [{ labels: { locale: 'en_GB' } }, /labels.locale/],
    [{ labels: { start: 4 } }, /labels.*start must be text/],
    [{ sprites: { apple: '/a.png' } }, /sprites.*apple/],
    [{ onGameOver: 'save' }, /onGameOver.*function/],
  ])('in %j stops the game, is reported once, and costs no run', (bad, message) => {
    const onError = vi.fn();
    const fresh = mount(Snake, { ...bad, onError });
    expect(fresh.part('error').textContent).toBe(en.error);
    expect(fresh.root.hasAttribute('colums')).toBe(false);

    const game = mount(Snake, { autoStart: true, onError });
    game.wait(500);
    const before = game.actions.inspect();
    game.update(bad);
    game.update(structuredClone(bad));
    game.wait(60_000);
    expect(game.status()).toBe('error');
    game.update({});
    expect([game.status(), game.actions.inspect()]).toEqual(['paused', before]);
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual(
      Array(2).fill(expect.stringMatching(message)),
    );
  });

  it('in a callback is reported, and play goes on', () => {
    const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
    const fault = new Error('host');
    const game = mount(Tetris, {
      autoStart: true,
      onScoreChange: () => {
        throw fault;
      },
    });
    game.key('Space');
    expect([game.status(), errors.mock.calls]).toEqual(['playing', [[fault]]]);
  });

  it('in making the first run shows in the box', () => {
    const create = () => {
      throw new Error('no world');
    };
    const Broken = arcade.createGameComponent(
      { ...arcade.snakeGame, rules: { ...arcade.snakeGame.rules, create } },
      'Broken',
    );
    const onError = vi.fn();
    expect(mount(Broken, { onError }).part('error').textContent).toBe(en.error);
    expect(onError.mock.calls).toEqual([[new Error('no world')]]);
  });

  it('in one game’s rules stops only that game', () => {
    const rules = defineRules({
      id: 'fragile',
      actions: [],
      create: () => ({ score: 0 }),
      step(world) {
        if (++world.score > 5) throw new Error('broke');
      },
    });
    const present = () => ({ width: 10, height: 10, title: 'score', help: 'score', keys: {} });
    const Fragile = arcade.createGameComponent(
      arcade.defineGame({ rules, labels: {}, present }),
      'Fragile',
    );
    const clock = createManualClock();
    const onError = vi.fn();
    const broken = mount(Fragile, { autoStart: true, onError }, { clock });
    const sound = mount(Snake, { autoStart: true }, { clock });
    sound.wait(60_000);
    expect([broken.status(), sound.status(), onError.mock.calls.length]).toEqual([
      'error',
      'over',
      1,
    ]);
    broken.click('restart');
    expect(broken.status()).toBe('playing');
  });
});
