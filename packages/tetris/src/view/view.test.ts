import { describe, expect, it, vi } from 'vitest';
import { tetrisGame } from '../game';
import { start, times } from '../test-support/play';

const VIEW = { ghost: true, previews: 5 };
const present = (options, view = VIEW) =>
  tetrisGame.present({ options: start(options).run.options, view });

/** A painter on a scene that notes what it is asked to do. */
function paint(options, view = VIEW) {
  const game = start(options);
  const { world, options: values } = game.run;
  const effects = { burst: vi.fn(), flash: vi.fn(), popup: vi.fn(), shake: vi.fn() };
  const context = { beginPath() {}, roundRect: vi.fn(), fill() {}, stroke() {} };
  const scene = {
    ...{ world, options: values, view, context, effects, labels: tetrisGame.labels },
    ...{ colors: { blocks: [...'OSZLTJI'], wall: '#' }, look: { radius: 0 } },
    ...{ tile: vi.fn(), fill() {}, damage: vi.fn() },
  };
  const painter = tetrisGame.createPainter(scene);
  const frame = () => {
    for (const event of game.events.splice(0)) painter.onEvent(event);
    return painter.update();
  };
  frame();
  return { ...game, scene, painter, frame };
}

describe('the presentation', () => {
  it('binds the modern keys, with three buttons a side', () => {
    const { keys, buttons } = present({});
    expect(keys).toMatchObject({
      rotateCw: ['ArrowUp', 'KeyW', 'KeyX'],
      rotateCcw: ['KeyZ'],
      hardDrop: ['Space'],
      hold: ['KeyC'],
    });
    expect(buttons.map(({ side }) => side)).toEqual([...times(3, 'left'), ...times(3, 'right')]);
  });

  it('turns counter-clockwise on Up in classic, and shows its long clock', () => {
    const { keys, hud, longClock } = present({ preset: 'classic' });
    expect(Object.keys(keys)).toEqual(['left', 'right', 'softDrop', 'rotateCcw']);
    expect(keys.rotateCcw).toContain('ArrowUp');
    expect([hud, longClock]).toEqual([['score', 'seconds'], true]);
  });

  it('gives the field the room of strips that are not needed', () => {
    const bare = present({ hold: false }, { previews: 0 });
    expect(bare.captions).toEqual([]);
    expect(bare.width).toBeLessThan(present({}).width - 100);
  });

  it('has a label for each action, HUD value and stat', () => {
    const { run } = start({ preset: 'sprint' });
    run.end();
    const names = [
      ...tetrisGame.rules.actions,
      ...Object.keys({ ...run.hud, ...run.result.stats }),
    ];
    expect(names.filter((name) => !tetrisGame.labels[name])).toEqual([
      'left',
      'right',
      'score',
      'seconds',
    ]);
  });
});

describe('the painter', () => {
  it('paints only after a change, and asks for no frames', () => {
    const game = paint({});
    game.run.step(30);
    expect(game.frame()).toBe(false);
    game.tap('left');
    expect(game.frame()).toBe(true);
    expect(game.painter.foreground(1)).toBeFalsy();
  });

  it('starts no effect for a move, a turn, a hold or a drop', () => {
    const game = paint({});
    game.tap('left', 'rotateCw', 'hold', 'softDrop', 'hardDrop');
    game.frame();
    for (const effect of Object.values(game.scene.effects)) expect(effect).not.toHaveBeenCalled();
  });

  it('names and flashes a clear', () => {
    const game = paint({ queue: 'I', board: times(4, '#####.####'), linesPerLevel: 4 });
    game.tap('rotateCw', 'hardDrop');
    game.frame();
    const { popup, flash } = game.scene.effects;
    expect(popup.mock.calls.map(([text]) => text)).toEqual(['All clear', 'Quad', 2800, 'Level 2']);
    expect(flash).toHaveBeenCalledTimes(4);
  });

  it.each([
    [true, 2, 4, '#IIIIOOOO'],
    [false, 0, 0, '#'],
  ])('follows ghost=%s and previews=%i', (ghost, previews, outlines, colors) => {
    const { painter, scene } = paint({ queue: 'TIOS', board: '#' }, { ghost, previews });
    painter.background({ x: 0, y: 0, width: 1000, height: 1000 });
    painter.foreground(1);
    expect(
      scene.tile.mock.calls
        .map((call) => call[4])
        .sort()
        .join(''),
    ).toBe(`${colors}TTTT`);
    expect(scene.context.roundRect).toHaveBeenCalledTimes(outlines);
  });
});

it('has a sound for every event', async () => {
  const sounds = await tetrisGame.loadSounds();
  const game = start({ queue: 'OI', board: ['####....##'], linesPerLevel: 1 });
  game.tap('rotateCw', 'hold', 'right', 'hardDrop');
  expect(new Set(game.events.map(({ type }) => type)).size).toBe(7);
  for (const event of game.events) expect(sounds(event)[0].hz).toBeGreaterThan(0);
});
