import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { clock, colorAt, gamesIn, untilState } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { Table } from './table';

/**
 * `useGameLoop` steps a game and paints it on any canvas, however you size, frame or tilt it.
 */
const meta = {
  title: 'Recipes/Own canvas',
  component: Table,
  tags: ['autodocs', '!dev'],
  parameters: {
    layout: 'fullscreen',
    docs: { ...exampleDocs('recipes/table.tsx', 'recipes/table.css', 'recipes/page.css') },
  },
} satisfies Meta<typeof Table>;
export default meta;

type Story = StoryObj<typeof Table>;

export const Example: Story = {};

export const FitsAPhone: Story = {
  args: { demo: false },
  decorators: [(Story) => <div style={{ width: 340 }}>{Story()}</div>],
  async play({ canvas }) {
    const top = canvas.getByRole<HTMLCanvasElement>('img');
    await waitFor(() => expect(colorAt(top, 0.005, 0.75)).not.toEqual([0, 0, 0]));
    const { bottom } = canvas.getByText(/Lives/).getBoundingClientRect();
    await expect(top.getBoundingClientRect().top).toBeGreaterThan(bottom);
  },
};

export const PaintsAndSteps: Story = {
  args: { clock, seed: 1, demo: false },
  async play({ canvas, canvasElement, userEvent }) {
    const top = canvas.getByRole<HTMLCanvasElement>('img');
    await waitFor(() => expect(colorAt(top, 0.005, 0.75)).not.toEqual([0, 0, 0]));
    const before = top.toDataURL();
    await userEvent.click(canvas.getByRole('button', { name: 'Insert coin' }));
    await untilState(gamesIn(canvasElement)[0], 'playing');
    await userEvent.keyboard(' ');
    clock.advance(3000);
    await expect(await canvas.findByText(/^0*[1-9]\d*$/)).toBeVisible();
    await expect(top.toDataURL()).not.toBe(before);
  },
};
