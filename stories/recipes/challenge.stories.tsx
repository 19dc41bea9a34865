import type { Meta, StoryObj } from '@storybook/react-vite';
import { readReplay } from 'react-pocket-arcade/headless';
import { expect } from 'storybook/test';
import { clock, gamesIn, playOut } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { Challenge } from './challenge';

/**
 * A replay is a short string, so a link can carry a whole run. Whoever opens it sees the run, has
 * its score checked in their browser, and plays the same seed.
 */
const meta = {
  title: 'Recipes/Challenge link',
  component: Challenge,
  tags: ['autodocs', '!dev'],
  parameters: {
    layout: 'fullscreen',
    docs: {
      ...exampleDocs('recipes/challenge.tsx', 'recipes/copy-button.tsx', 'recipes/page.css'),
    },
  },
} satisfies Meta<typeof Challenge>;
export default meta;

type Story = StoryObj<typeof Challenge>;

export const Example: Story = {};

export const TheLinkCarriesTheRun: Story = {
  args: { clock },
  render: (args) => (
    <div style={{ width: 360 }}>
      <Challenge {...args} />
    </div>
  ),
  beforeEach: () => () => void (location.hash = ''),
  async play({ canvas, canvasElement, userEvent }) {
    async function playARound(): Promise<string> {
      const game = gamesIn(canvasElement).at(-1)!;
      await userEvent.click(game.querySelector('[data-part=start]')!);
      const { offsetTop } = game;
      await playOut(game);
      await expect(game.offsetTop).toBe(offsetTop);
      return (await canvas.findByRole<HTMLAnchorElement>('link')).hash;
    }

    const sent = await playARound();
    const claim = readReplay(sent.replace('#beat=', ''));
    if (!claim.ok) throw new Error(claim.reason);

    location.hash = sent.slice(0, -3);
    await expect(await canvas.findByRole('alert')).toHaveTextContent('damaged');

    location.hash = sent;
    await canvas.findByRole('heading', { name: `The score to beat is ${claim.result.score}.` });
    await canvas.findByRole('slider');
    // The same inputs give the same replay only if the seed is the same too.
    await expect(await playARound()).toBe(sent);
    await expect(canvas.getByText(/Not enough yet/)).toBeVisible();
  },
};
