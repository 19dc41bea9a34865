import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { clock, gamesIn, playOut } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { NotFound } from './not-found';

/**
 * The `text` prop spells the error in bricks. The game waits to be asked, and the way home stays
 * one click away.
 */
const meta = {
  title: 'Recipes/404 page',
  component: NotFound,
  tags: ['autodocs', '!dev'],
  parameters: {
    layout: 'fullscreen',
    docs: { ...exampleDocs('recipes/not-found.tsx', 'recipes/either.tsx', 'recipes/page.css') },
  },
} satisfies Meta<typeof NotFound>;
export default meta;

type Story = StoryObj<typeof NotFound>;

export const Example: Story = {};

export const AWinChangesTheHeading: Story = {
  args: { clock, seed: 1, scoreGoal: 1 },
  async play({ canvas, canvasElement, userEvent }) {
    await expect(canvas.getByRole('heading')).toHaveTextContent('You have hit a wall.');
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await userEvent.keyboard(' ');
    await playOut(gamesIn(canvasElement)[0]);
    await expect(await canvas.findByRole('heading', { name: /Error cleared/ })).toBeVisible();
  },
};
