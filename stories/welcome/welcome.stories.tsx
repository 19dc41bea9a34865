import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { gamesIn, untilState } from '../support/play';
import { Welcome as Page } from './welcome';

const meta = {
  title: 'Welcome',
  component: Page,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof Page>;
export default meta;

export const Welcome: StoryObj<typeof Page> = {};

export const OneClickTakesOver: StoryObj<typeof Page> = {
  tags: ['!dev'],
  async play({ canvas, canvasElement, userEvent }) {
    const games = gamesIn(canvasElement);
    await expect(games).toHaveLength(4);
    for (const game of games) await untilState(game, 'demo');
    await userEvent.click(canvas.getAllByRole('button', { name: 'Play' })[0]);
    await untilState(games[0], 'playing');
    await expect(games[0]).toHaveFocus();
  },
};
