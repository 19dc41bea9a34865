import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { clock, gamesIn, playOut, untilState } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { Handheld } from './handheld';

/**
 * `useGame` makes the game, and the parts go wherever you put them. Here the score, the messages
 * and the buttons are the page’s own; keys, swipes and pausing still come with `GameRoot`.
 */
const meta = {
  title: 'Recipes/Own layout',
  component: Handheld,
  tags: ['autodocs', '!dev'],
  parameters: {
    layout: 'fullscreen',
    docs: { ...exampleDocs('recipes/handheld.tsx', 'recipes/handheld.css') },
  },
} satisfies Meta<typeof Handheld>;
export default meta;

type Story = StoryObj<typeof Handheld>;

export const Example: Story = {};

export const ItsOwnButtonsPlay: Story = {
  args: { clock, seed: 1, onEvent: fn() },
  async play({ args, canvas, canvasElement, userEvent }) {
    const [game] = gamesIn(canvasElement);
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Pause' }));
    await untilState(game, 'paused');
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    clock.advance(1100);
    await untilState(game, 'playing');
    await userEvent.click(canvas.getByRole('button', { name: 'up' }));
    await playOut(game);
    await expect(args.onEvent).toHaveBeenCalledWith(expect.objectContaining({ type: 'turn' }));
    await expect(canvas.getByText('Game over', { selector: 'p' })).toBeVisible();
  },
};
