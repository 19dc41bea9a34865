import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { highContrast, lcd, neon, plain, plainOutlined } from 'react-pocket-arcade/themes';
import { FourGames } from '../support/four-games';
import { snippet } from '../support/snippet';

const transform = (_: string, context: StoryContext): string => snippet('Tetris', context);

const meta = {
  title: 'Games/Themes',
  component: FourGames,
  parameters: { docs: { source: { language: 'tsx', transform } } },
} satisfies Meta<typeof FourGames>;
export default meta;

type Story = StoryObj<typeof FourGames>;

export const Light: Story = { globals: { theme: 'default', scheme: 'light' } };
export const Dark: Story = { globals: { theme: 'default', scheme: 'dark' } };
export const Neon: Story = { args: { theme: neon } };
export const Lcd: Story = { name: 'LCD', args: { theme: lcd } };
export const HighContrast: Story = { args: { theme: highContrast } };
export const Plain: Story = { args: { theme: plain } };
export const PlainOutlined: Story = { args: { theme: plainOutlined } };

/** Start a theme of your own here: edit the object in the Controls panel. */
export const YourOwn: Story = {
  args: {
    theme: {
      accent: '#c2410c',
      blocks: ['#f97316', '#eab308', '#84cc16', '#14b8a6', '#e11d48'],
      radius: 0.5,
      gap: 0.1,
      shade: 0.8,
    },
  },
};
