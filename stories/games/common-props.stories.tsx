import type { Meta, StoryObj } from '@storybook/react-vite';
import { Snake, snakeGame } from 'react-pocket-arcade';
import { expect, waitFor } from 'storybook/test';
import { callbacks, controlsOf, TEXT } from '../support/controls';
import { gameDocs } from '../support/game-page';

const STAR = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' width='24' height='24'><path fill='orange' d='M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.7-6.8-3.9-6.8 3.9 1.5-7.7L1 9.1l7.7-.9z'/></svg>`;

/** The props that every game has, shown on Snake. */
const meta = {
  title: 'Games/Common props',
  component: Snake,
  tags: ['autodocs'],
  args: callbacks,
  argTypes: controlsOf(snakeGame, { walls: TEXT }),
  parameters: { docs: { ...gameDocs('Snake', 'props') } },
} satisfies Meta<typeof Snake>;
export default meta;

type Story = StoryObj<typeof Snake>;

/** A bot plays until the visitor starts. */
export const Demo: Story = { args: { demo: true } };

/** The run ends after 30 seconds, or is won at 15 points. */
export const TimeLimitAndGoal: Story = { args: { timeLimitSeconds: 30, scoreGoal: 15 } };

/** Half speed, for players who need more time. */
export const Speed: Story = { args: { speed: 0.5 } };

/** Every run deals the same game. */
export const Seed: Story = { args: { seed: 'same-every-time' } };

/** Keeps the best result, and an unfinished run: reload the page in the middle of one. */
export const Storage: Story = { args: { storageKey: 'storybook' } };

/** One colour is enough to brand a game. */
export const Accent: Story = { args: { theme: { accent: '#0a7d55' } } };

/** An image of your own in place of the food. */
export const Sprites: Story = { args: { sprites: { food: STAR }, foodCount: 5 } };

/** Your own words. The toolbar has whole languages. */
export const Labels: Story = {
  args: { labels: { snakeTitle: 'Hungry?', start: 'Dig in', score: 'Bites' } },
};

/** Other keys. The ready screen shows those that are really bound. */
export const KeyMap: Story = {
  args: { keyMap: { up: ['KeyI'], left: ['KeyJ'], down: ['KeyK'], right: ['KeyL'] } },
};

/** On-screen buttons, which otherwise show only on a touch screen. */
export const TouchControls: Story = { args: { touchControls: true } };

/** Sound from the first key or tap. */
export const Sound: Story = { args: { defaultMuted: false } };

/** A bad prop stops only the game. The visitor sees a short notice, and `onError` gets the reason. */
export const BadProp: Story = {
  args: { columns: 2 },
  async play({ canvasElement, args }) {
    await expect(canvasElement.querySelector('[data-part=error]')).toBeVisible();
    await waitFor(() => expect(args.onError).toHaveBeenCalledOnce());
    await expect(args.onError).toHaveBeenCalledWith(
      expect.objectContaining({ message: expect.stringContaining('Invalid columns (2)') }),
    );
  },
};
