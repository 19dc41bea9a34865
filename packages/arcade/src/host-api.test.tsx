import { act, fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { defineRules, invalid, readOption } from './headless';
import * as arcade from './index';
import { en, ja } from './locales';
import { COUNTDOWN_MS, mount, settle } from './test-support/mount';

const { CatchBall, Snake, Tetris, GameRoot, GameCanvas, GameOverlay, GameHud, GameControls } =
  arcade;

it('calls onStart once for each run, with its seed, before the status changes', async () => {
  const calls = [];
  let next = 0;
  const game = mount(Tetris, {
    seed: () => ++next,
    onStart: (run) => calls.push(run),
    onStatusChange: (status) => status === 'playing' && calls.push(status),
  });
  game.click('start');
  await settle();
  game.click('pause');
  game.click('resume');
  game.wait(COUNTDOWN_MS);
  act(game.actions.restart);
  await settle();
  expect(calls).toEqual([{ seed: 1 }, 'playing', 'playing', { seed: 2 }, 'playing']);
});

describe('a seed that does not come', () => {
  it('times out, offers another try, and ignores the late answer', async () => {
    const answers = [];
    const onError = vi.fn();
    const game = mount(Snake, { seed: () => new Promise((give) => answers.push(give)), onError });
    game.click('start');
    game.wait(14_900);
    expect(game.status()).toBe('loading');
    game.wait(200);
    await act(async () => answers[0]('late'));
    expect([game.status(), onError.mock.calls[0][0].message]).toEqual([
      'error',
      expect.stringMatching(/seed.*timed out/),
    ]);
    fireEvent.click(screen.getByRole('button', { name: en.retry }));
    await act(async () => answers[1]('second'));
    expect(game.status()).toBe('playing');
  });

  it.each([
    [2, 'error'],
    [null, 'loading'],
  ])('with seedTimeoutSeconds %s leaves the game in %s', (seedTimeoutSeconds, status) => {
    const seed = () => new Promise(() => {});
    const game = mount(Snake, { seed, seedTimeoutSeconds, autoStart: true, onError() {} });
    game.wait(seedTimeoutSeconds ? 2100 : 600_000);
    expect(game.status()).toBe(status);
  });

  it('is asked for again if the rules change meanwhile', async () => {
    const answers = [];
    const onStart = vi.fn();
    const game = mount(Tetris, { seed: () => new Promise((give) => answers.push(give)), onStart });
    game.click('start');
    game.update({ preset: 'sprint' });
    await act(async () => [answers[0]('for marathon'), answers[1]('for sprint')]);
    expect(onStart.mock.calls).toEqual([[{ seed: 'for sprint' }]]);
  });

  it('is no longer waited for once its function is removed', () => {
    const game = mount(Snake, { seed: () => new Promise(() => {}) });
    game.click('start');
    game.update({ seed: undefined });
    expect([game.status(), game.clock.pending()]).toEqual(['ready', 0]);
  });
});

describe('an error', () => {
  const refuse = () => Promise.reject(new Error('HTTP 429'));

  it('is a plain sentence in the visitor’s language, and its cause goes to the developer', async () => {
    const onError = vi.fn();
    const game = mount(Snake, { seed: refuse, labels: ja, autoStart: true, onError });
    await settle();
    expect(game.part('overlay').textContent).toBe(ja.error + ja.retry);
    expect(onError.mock.calls).toEqual([[new Error('HTTP 429')]]);
  });

  it('can have a screen of the host’s own', async () => {
    const renderError = ({ error, actions }) => (
      <button onClick={actions.restart}>No plays left: {error.message}</button>
    );
    const game = mount(Snake, { seed: refuse, autoStart: true, renderError, onError() {} });
    await settle();
    fireEvent.click(screen.getByText('No plays left: HTTP 429'));
    expect(game.status()).toBe('loading');
    await settle();
  });
});

it('starts by itself once a setting that was bad from the first is mended', () => {
  const game = mount(Tetris, { autoStart: true, theme: 'neon', onError() {} });
  game.update({ theme: undefined });
  expect(game.status()).toBe('playing');
});

it.each(['playing', 'paused'])(
  'takes two presses of Restart, close together, while %s',
  (status) => {
    const onStart = vi.fn();
    const game = mount(Tetris, { autoStart: true, onStart });
    if (status === 'paused') game.click('pause');
    const runsAfter = (detail, ms = 0) => {
      game.wait(ms);
      fireEvent.click(game.part('restart'), { detail });
      return onStart.mock.calls.length;
    };
    expect([runsAfter(1), runsAfter(2), runsAfter(1, 3100), runsAfter(1, 900)]).toEqual([
      1, 1, 1, 2,
    ]);
  },
);

it('keeps the random run on show when a view option changes', () => {
  const game = mount(Tetris, { seed: undefined });
  const field = game.actions.inspect();
  game.update({ previews: 0 });
  expect([game.actions.inspect(), game.part('captions').textContent]).toEqual([field, 'Hold']);
  game.click('start');
  game.update({ previews: 2 });
  expect([game.status(), game.part('captions').textContent]).toEqual(['playing', 'HoldNext']);
});

describe('native props', () => {
  it('go to the root', () => {
    const props = { tabIndex: -1, title: 'Hi', hidden: true, role: undefined, dir: 'rtl' };
    const { root, status } = mount(Snake, props);
    expect(root.matches('[tabindex="-1"][title=Hi][hidden][role=application][dir=rtl]')).toBe(true);
    expect(status()).toBe('ready');
  });

  it('hear every key once, before the game, and can cancel it', () => {
    const heard = [];
    const score = () => game.actions.getState().hud.score;
    const game = mount(Tetris, {
      autoStart: true,
      onKeyDown(event) {
        heard.push([event.code, event.currentTarget === game.root, score()]);
        if (event.nativeEvent.code === 'KeyP') event.preventDefault();
      },
      onKeyUp: (event) => heard.push(event.code),
    });
    for (const code of ['KeyQ', 'KeyP', 'Space']) game.key(code);
    expect(heard).toEqual(['KeyQ', 'KeyP', 'Space'].flatMap((code) => [[code, true, 0], code]));
    expect([game.status(), score()]).toEqual(['playing', 38]);
  });

  it('hear a press on the field or a touch button, and can cancel it', () => {
    const onPointerDown = vi.fn().mockImplementationOnce((event) => event.preventDefault());
    const game = mount(Tetris, { autoStart: true, touchControls: true, onPointerDown });
    const scores = [1, 2].map((pointerId) => {
      fireEvent.pointerDown(game.root.querySelector('[data-action=hardDrop]'), { pointerId });
      return game.actions.getState().hud.score;
    });
    expect([scores, onPointerDown.mock.calls.length]).toEqual([[0, 38], 2]);
  });
});

it('shows the children of every part', () => {
  function Own() {
    return (
      <GameRoot game={arcade.useGame(arcade.snakeGame)}>
        <GameHud>in hud</GameHud>
        <GameCanvas>in stage</GameCanvas>
        <GameOverlay>in overlay</GameOverlay>
        <GameControls>in tools</GameControls>
      </GameRoot>
    );
  }
  const game = mount(Own);
  for (const name of ['hud', 'stage', 'overlay', 'tools'])
    expect(game.part(name).textContent).toContain(`in ${name}`);
});

describe('an own game', () => {
  const define = (rules) =>
    arcade.defineGame({
      rules: defineRules({
        id: 'own',
        actions: [],
        create: () => ({ score: 0 }),
        step() {},
        ...rules,
      }),
      labels: { title: 'Own' },
      present: () => ({ width: 9, height: 9, title: 'title', help: 'title', keys: {} }),
    });

  function Own({ definition, actionsRef, ...options }) {
    const game = arcade.useGame(definition, options);
    actionsRef.current = game;
    return (
      <GameRoot game={game}>
        <GameHud />
        <GameCanvas />
      </GameRoot>
    );
  }

  it('recovers from an error in create when the prop is fixed', () => {
    const definition = define({
      options: { size: { default: 1, min: 0, max: 9 } },
      create({ options }) {
        if (!options.size) throw invalid('size', options.size, 'leaves no room');
        return { score: readOption('size', { default: 1, min: 1, max: 9 }, options.size) };
      },
    });
    const onError = vi.fn();
    const game = mount(Own, { definition, size: 0, autoStart: true, onError });
    game.update({ size: 3 });
    expect(game.actions.getState()).toMatchObject({ status: 'playing', hud: { score: 3 } });
    expect(onError.mock.calls).toEqual([[new Error('Invalid size (0): leaves no room')]]);
  });

  it('shows an error for a bad prop even if its check refuses its own defaults', () => {
    const definition = define({
      options: { ok: { default: false } },
      check({ ok }) {
        if (!ok) throw new Error('not ok');
      },
    });
    const game = mount(Own, { definition, ok: true, speed: 9, onError() {} });
    expect(game.status()).toBe('error');
    game.update({ speed: 1 });
    expect(game.status()).toBe('ready');
  });

  it('may keep its HUD in its world', () => {
    const definition = define({
      create: () => ({ score: 0, hud: { score: 0 } }),
      step: (world) => void world.hud.score++,
      hud: (world) => world.hud,
    });
    const game = mount(Own, { definition, autoStart: true });
    game.wait(505);
    expect(game.part('hud').textContent).toBe('Score30');
  });

  it('follows a new definition with the same id, and a run in play keeps its rules', () => {
    const worth = (score, title) => ({
      ...define({ create: () => ({ score }) }),
      labels: { [title]: title },
      present: () => ({ width: 9, height: 9, title, help: title, keys: {} }),
    });
    const seen = () => `${game.root.ariaLabel} ${game.actions.getState().hud.score}`;
    const game = mount(Own, { definition: worth(1, 'First') });
    game.update({ definition: worth(2, 'Second') });
    expect(seen()).toBe('Second 2');
    act(game.actions.start);
    game.update({ definition: worth(3, 'Third') });
    expect([game.status(), seen()]).toEqual(['playing', 'Third 2']);
    act(game.actions.restart);
    expect(seen()).toBe('Third 3');
  });

  it('may be written inline, even if it fails and its host renders on each report', () => {
    const onError = vi.fn();
    function Inline() {
      const create = () => {
        throw new Error('no world');
      };
      const game = arcade.useGame(define({ create }), { onError });
      return <p>{arcade.useGameState(game).status}</p>;
    }
    const view = render(<Inline />);
    view.rerender(<Inline />);
    expect([view.container.textContent, onError.mock.calls.length]).toEqual(['error', 1]);
  });

  it('keeps an option that is named like an attribute', () => {
    const definition = define({ options: { hidden: { default: false } } });
    const game = mount(arcade.createGameComponent(definition, 'Own'), { hidden: true });
    expect([game.status(), game.root.hidden]).toEqual(['ready', false]);
  });
});

it('gives a won race its time and a lost one its score, each with its label', () => {
  const game = mount(Tetris, { preset: 'sprint', lineGoal: 1, board: '###....###', queue: 'I' });
  const told = () =>
    [game.part('announcer'), game.part('result').parentElement].map((it) => it.textContent);
  game.click('start');
  game.wait(1005);
  game.key('Space');
  game.wait(1000);
  expect(told()).toEqual(['You win! Time: 0:01.01', 'Time0:01.01']);
  act(() => [game.actions.restart(), game.actions.end()]);
  expect(told()).toEqual(['Finished Score: 0', 'Score0']);
});

describe.each([
  ['Snake', Snake, 'ArrowUp'],
  ['CatchBall', CatchBall, 'ArrowLeft'],
])('%s, which starts in danger,', (_, Game, key) => {
  const ticksOf = (play) => {
    const game = mount(Game);
    game.click('start');
    play(game);
    expect(game.status()).toBe('playing');
    act(game.actions.end);
    return game.actions.getState().result.ticks;
  };

  it('holds its first tick for 1.5 seconds', () => {
    expect([1490, 2005].map((ms) => ticksOf((game) => game.wait(ms)))).toEqual([0, 30]);
  });

  it('sets off with the first input', () => {
    const play = (game) => [game.wait(700), game.key(key), game.wait(505)];
    expect(ticksOf(play)).toBe(30);
  });
});
