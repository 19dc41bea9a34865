import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { ReplayPlayer, type GameResult } from 'react-pocket-arcade';
import { verifyReplay } from 'react-pocket-arcade/headless';
import { expect, fn, mocked, waitFor } from 'storybook/test';
import '../recipes/page.css';
import { clock, colorAt, gamesIn, playOut, untilState } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { Hop, hopGame } from './hop';
import { HEIGHT, hopRules, WIDTH } from './rules';

/**
 * Hop is not in the package. It is the two files below, made from the public API alone, and it
 * has no code for key events, touch, pausing, themes or replays. The manual’s page [Own
 * games](?path=/docs/manual-own-games--docs) explains it.
 */
const meta = {
  title: 'Workshop/A fifth game',
  component: Hop,
  tags: ['autodocs', '!dev'],
  parameters: { layout: 'fullscreen', docs: { ...exampleDocs('kit/rules.ts', 'kit/hop.ts') } },
} satisfies Meta<typeof Hop>;
export default meta;

type Story = StoryObj<typeof Hop>;

function Showcase(props: ComponentProps<typeof Hop>): ReactElement {
  const [result, setResult] = useState<GameResult>();
  const verdict = result && verifyReplay(hopRules, result.replay, { seed: result.seed });
  return (
    <main className="page split">
      <Hop {...props} onGameOver={setResult} />
      {result?.replay && verdict?.ok ? (
        <div className="stack">
          <p role="status">Played again by the rules alone, it scores {verdict.result.score}.</p>
          <ReplayPlayer
            game={hopGame}
            replay={result.replay}
            theme={props.theme}
            style={{ height: 520 }}
          />
        </div>
      ) : (
        <div className="stack">
          <h1>Your game here.</h1>
          <p className="lead">
            Steer with the arrows, the mouse or a finger. When you fall, the run is verified and its
            replay appears.
          </p>
        </div>
      )}
    </main>
  );
}

export const Example: Story = { render: (args) => <Showcase {...args} /> };

const RED = [255, 0, 0];
const tested = { clock, seed: 5, theme: { player: '#f00', field: '#00f', shade: 0 } };

/** Where the hopper is on the canvas, as a fraction of the width, or NaN if it is not there. */
function hopperIn(game: HTMLElement): number {
  const canvas = game.querySelector('canvas')!;
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  const columns: number[] = [];
  for (let at = 0; at < data.length; at += 4)
    if (RED.every((value, part) => data[at + part] === value))
      columns.push((at / 4) % canvas.width);
  return columns.reduce((sum, column) => sum + column, 0) / columns.length / canvas.width;
}

type Context = StoryContext<ComponentProps<typeof Hop>>;

async function start({ canvas, canvasElement, userEvent }: Context): Promise<HTMLElement> {
  const [game] = gamesIn(canvasElement);
  await waitFor(() => expect(hopperIn(game)).toBeCloseTo(0.5, 1));
  await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
  await untilState(game, 'playing');
  return game;
}

export const GetsThemes: Story = {
  args: tested,
  async play(context) {
    const canvas = (await start(context)).querySelector('canvas')!;
    await expect(colorAt(canvas, 0.5, 0.995)).toEqual([0, 0, 255]);
    await expect(canvas.width / canvas.height).toBeCloseTo(WIDTH / HEIGHT, 1);
  },
};

export const GetsKeys: Story = {
  args: tested,
  async play(context) {
    const game = await start(context);
    await context.userEvent.keyboard('{ArrowLeft>}');
    clock.advance(600);
    await context.userEvent.keyboard('{/ArrowLeft}');
    await expect(hopperIn(game)).toBeLessThan(0.1);
  },
};

export const GetsTouch: Story = {
  args: tested,
  async play(context) {
    const game = await start(context);
    const target = game.querySelector('canvas')!;
    const { x, y, width } = target.getBoundingClientRect();
    const at = (part: number): object => ({ clientX: x + width * part, clientY: y + 50 });
    await context.userEvent.pointer([
      { keys: '[TouchA>]', target, coords: at(0.4) },
      { pointerName: 'TouchA', target, coords: at(0.8) },
      { keys: '[/TouchA]' },
    ]);
    clock.advance(700);
    await expect(hopperIn(game)).toBeCloseTo(0.8, 1);
  },
};

export const GetsPausing: Story = {
  args: tested,
  async play(context) {
    const game = await start(context);
    const picture = (): string => game.querySelector('canvas')!.toDataURL();
    await context.userEvent.keyboard('p');
    await untilState(game, 'paused');
    const paused = picture();
    clock.advance(5000);
    await expect(picture()).toBe(paused);
    await context.userEvent.keyboard('p');
    clock.advance(1300);
    await untilState(game, 'playing');
    await expect(picture()).not.toBe(paused);
  },
};

export const GetsAReplayThatVerifies: Story = {
  args: { ...tested, timeLimitSeconds: 6, onGameOver: fn() },
  async play(context) {
    const game = await start(context);
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowLeft', 'ArrowRight']) {
      await context.userEvent.keyboard(`{${key}>}`);
      clock.advance(400);
      await context.userEvent.keyboard(`{/${key}}`);
    }
    await playOut(game);

    const [{ replay, seed, ...result }] = mocked(context.args.onGameOver!).mock.lastCall!;
    const options = { timeLimitSeconds: 6 };
    // A bounce on the ground alone scores 17.
    await expect(result.score).toBeGreaterThan(20);
    await expect(verifyReplay(hopRules, replay, { seed, options })).toEqual({ ok: true, result });
    await expect(verifyReplay(hopRules, replay, { seed: 6, options }).ok).toBe(false);
  },
};
