import type { Meta, StoryObj } from '@storybook/react-vite';
import { createRef } from 'react';
import type { GameHandle } from 'react-pocket-arcade';
import { createRun, tetrisRules, type TetrisTypes } from 'react-pocket-arcade/headless';
import { expect } from 'storybook/test';
import { clock, gamesIn, playOut, untilState } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { Daily } from './daily';

/**
 * A seed made from the date deals everyone the same game, and a storage key made from it keeps
 * the best result of each day. The deal changes at midnight, but never under a run.
 */
const meta = {
  title: 'Recipes/Daily seed',
  component: Daily,
  tags: ['autodocs', '!dev'],
  parameters: {
    layout: 'fullscreen',
    docs: { ...exampleDocs('recipes/daily.tsx', 'recipes/copy-button.tsx', 'recipes/page.css') },
  },
} satisfies Meta<typeof Daily>;
export default meta;

type Story = StoryObj<typeof Daily>;

export const Example: Story = {};

const handle = createRef<GameHandle<TetrisTypes>>();

const dealOf = (day: string): string[] =>
  createRun(tetrisRules, { seed: `daily-${day}` }).inspect().next;

let now = 0;

/** On a phone's width, with nothing stored, a minute before midnight. */
const LATE_AT_NIGHT: Story = {
  args: { clock, now: () => now, actionsRef: handle },
  render: (args) => (
    <div style={{ width: 360 }}>
      <Daily {...args} />
    </div>
  ),
  beforeEach() {
    for (const key of Object.keys(localStorage))
      if (key.includes('daily-2030-')) localStorage.removeItem(key);
    now = Date.parse('2030-05-17T23:59Z');
  },
};

export const SharesTheBestTry: Story = {
  ...LATE_AT_NIGHT,
  args: { ...LATE_AT_NIGHT.args, lineGoal: 1, board: ['###....###'], queue: 'I' },
  async play({ canvas, canvasElement, userEvent }) {
    const [game] = gamesIn(canvasElement);
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    const { offsetTop } = game;
    await userEvent.keyboard(' ');
    clock.advance(100);
    const { textContent: best } = await canvas.findByText(/2030-05-17: \d+ points, 1 line$/);
    await expect(game.offsetTop).toBe(offsetTop);

    handle.current!.restart();
    await untilState(game, 'playing');
    await userEvent.keyboard('{ArrowLeft}');
    await playOut(game);
    await expect(handle.current!.getState().result!.score).toBe(0);
    await expect(canvas.getByText(best!)).toBeVisible();
  },
};

export const ChangesTheDealAtMidnight: Story = {
  ...LATE_AT_NIGHT,
  async play({ canvas, canvasElement, userEvent }) {
    now = Date.parse('2030-05-18T00:00Z');
    await canvas.findByText('Daily drop · 2030-05-18');
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await expect(handle.current!.inspect().next).toEqual(dealOf('2030-05-18'));

    now = Date.parse('2030-05-19T00:00Z');
    await userEvent.keyboard(' ');
    await playOut(gamesIn(canvasElement)[0]);
    await expect(await canvas.findByText(/2030-05-18: [1-9]\d* points, 0 lines/)).toBeVisible();

    await userEvent.click(canvas.getByRole('button', { name: 'Play again' }));
    await canvas.findByText('Daily drop · 2030-05-19');
    await untilState(gamesIn(canvasElement)[0], 'playing');
    await expect(handle.current!.inspect().next).toEqual(dealOf('2030-05-19'));
    await expect(gamesIn(canvasElement)[0]).toHaveFocus();
    handle.current!.end();
  },
};
