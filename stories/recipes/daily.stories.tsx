import type { Meta, StoryObj } from '@storybook/react-vite';
import { createRef } from 'react';
import type { GameHandle } from 'react-pocket-arcade';
import { createRun, tetrisRules, type TetrisTypes } from 'react-pocket-arcade/headless';
import { expect } from 'storybook/test';
import { clock, gamesIn, playOut } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { Daily } from './daily';

/**
 * A seed made from the date deals everyone the same game, and a storage key made from it keeps
 * the best result of each day.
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

export const DealsTheGameOfTheDay: Story = {
  args: { clock, day: '2030-05-17', actionsRef: handle },
  async play({ canvas, canvasElement, userEvent }) {
    const ofTheDay = createRun(tetrisRules, { seed: 'daily-2030-05-17' }).inspect().next;
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await expect(handle.current!.inspect().next).toEqual(ofTheDay);
    await userEvent.keyboard(' ');
    await playOut(gamesIn(canvasElement)[0]);
    await expect(await canvas.findByText(/2030-05-17: [1-9]\d* points, 0 lines/)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Play again' }));
    await expect(handle.current!.inspect().next).toEqual(ofTheDay);
    handle.current!.end();
  },
};
