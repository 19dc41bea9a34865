import type { Meta, StoryObj } from '@storybook/react-vite';
import { snakeRules, verifyReplay } from 'react-pocket-arcade/headless';
import { expect, fn, mocked } from 'storybook/test';
import { clock, gamesIn, playOut } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { Campaign, CONTEST } from './campaign';

/**
 * One accent colour, a logo for the food, a time limit, and a form in place of the result screen.
 * The entry carries the replay, so the server can work the score out for itself; for a real
 * prize, let the server give the `seed` too. Nothing is sent from this page.
 */
const meta = {
  title: 'Recipes/Branded campaign',
  component: Campaign,
  tags: ['autodocs', '!dev'],
  args: { onEnter: fn() },
  parameters: {
    layout: 'fullscreen',
    docs: { ...exampleDocs('recipes/campaign.tsx', 'recipes/campaign.css', 'recipes/page.css') },
  },
} satisfies Meta<typeof Campaign>;
export default meta;

type Story = StoryObj<typeof Campaign>;

export const Example: Story = {};

export const SendsAnEntryThatVerifies: Story = {
  args: { clock, seed: 3 },
  async play({ args, canvas, canvasElement, userEvent }) {
    mocked(args.onEnter).mockRejectedValueOnce(new Error('Offline'));
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await playOut(gamesIn(canvasElement)[0]);
    // The address is made of the game's own keys.
    await userEvent.type(canvas.getByLabelText('Email'), 'wasdp@example.com{Enter}');
    await canvas.findByText(/did not get through/);
    await userEvent.click(canvas.getByRole('button', { name: 'Enter' }));
    await canvas.findByText(/You are in the draw/);

    const [{ email, replay }] = mocked(args.onEnter).mock.lastCall!;
    await expect(email).toBe('wasdp@example.com');
    await expect(verifyReplay(snakeRules, replay, { seed: 3, options: CONTEST })).toMatchObject({
      ok: true,
      result: { outcome: 'timeout', ticks: 30 * 60 },
    });
  },
};
