import type { Meta, StoryObj } from '@storybook/react-vite';
import { createRun, snakeRules, verifyReplay } from 'react-pocket-arcade/headless';
import { expect, fn, mocked } from 'storybook/test';
import { clock, gamesIn, playOut } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { Campaign, CONTEST } from './campaign';

/**
 * One accent colour, a logo for the food, a time limit, and a form in place of the result screen.
 * The entry carries the replay, so the server can work the score out for itself; for a real
 * prize, run it as a [contest](?path=/docs/manual-contests--docs). Nothing is sent from this page.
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

/** The first seed on which a snake that nobody steers does, or does not, run into a bean. */
function seedWhere(findsABean: boolean): number {
  for (let seed = 0; ; seed++) {
    const run = createRun(snakeRules, { seed, options: CONTEST });
    run.step(Infinity);
    if (run.hud.score > 0 === findsABean) return seed;
  }
}

export const TakesNoEntryWithoutABean: Story = {
  args: { clock, seed: seedWhere(false) },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await playOut(gamesIn(canvasElement)[0]);
    await expect(canvas.getByText('Collect one to enter the draw.')).toBeVisible();
    await expect(canvas.queryByLabelText('Email')).toBeNull();
  },
};

export const SendsAnEntryThatVerifies: Story = {
  args: { clock, seed: seedWhere(true) },
  async play({ args, canvas, canvasElement, userEvent }) {
    mocked(args.onEnter).mockRejectedValueOnce(new Error('Offline'));
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await playOut(gamesIn(canvasElement)[0]);
    // The address is made of the game's own keys.
    await userEvent.type(canvas.getByLabelText('Email'), 'wasdp@example.com{Enter}');
    await canvas.findByText(/Not sent/);
    await userEvent.click(canvas.getByRole('button', { name: 'Enter' }));
    await canvas.findByText(/You are in the draw/);

    const [{ email, seed, replay }] = mocked(args.onEnter).mock.lastCall!;
    await expect(email).toBe('wasdp@example.com');
    await expect(verifyReplay(snakeRules, replay, { seed, options: CONTEST })).toMatchObject({
      ok: true,
      result: { outcome: 'timeout', ticks: 30 * 60 },
    });
  },
};
