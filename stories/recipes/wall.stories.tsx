import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { gamesIn, untilState } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { Wall } from './wall';

/**
 * Twenty games share one loop, and those off screen cost nothing. Press Play on any of them.
 */
const meta = {
  title: 'Recipes/Wall of demos',
  component: Wall,
  tags: ['autodocs', '!dev'],
  parameters: {
    layout: 'fullscreen',
    docs: { ...exampleDocs('recipes/wall.tsx', 'recipes/page.css') },
  },
} satisfies Meta<typeof Wall>;
export default meta;

type Story = StoryObj<typeof Wall>;

export const Example: Story = {};

export const OnlyTheChosenGameStarts: Story = {
  async play({ canvas, canvasElement, userEvent }) {
    const games = gamesIn(canvasElement);
    await expect(games).toHaveLength(20);
    for (const game of games) await untilState(game, 'demo');
    await userEvent.click(canvas.getAllByRole('button', { name: 'Play' })[0]);
    await untilState(games[0], 'playing');
    await expect(games.filter(({ dataset }) => dataset.state === 'demo')).toHaveLength(19);
  },
};
