import type { Meta, StoryObj } from '@storybook/react-vite';
import { Breakout, breakoutGame } from 'react-pocket-arcade';
import { callbacks, controlsOf, TEXT } from '../support/controls';
import { gameDocs } from '../support/game-page';

/** Break every brick: a campaign with power-ups, or your own levels and words. */
const meta = {
  title: 'Games/Breakout',
  component: Breakout,
  tags: ['autodocs'],
  args: callbacks,
  argTypes: controlsOf(breakoutGame, {
    text: TEXT,
    levels: TEXT,
    startLevel: { control: { type: 'range', min: 1, max: 20 } },
    powerUps: { control: 'check', options: breakoutGame.rules.options?.powerUps.default },
  }),
  parameters: { docs: { ...gameDocs('Breakout', 'breakout') } },
} satisfies Meta<typeof Breakout>;
export default meta;

type Story = StoryObj<typeof Breakout>;

/** The default: levels that get harder, three lives and eight power-ups. */
export const Campaign: Story = {};

/** The original rules: 420 bricks, one life, and a paddle that wraps around. */
export const Classic: Story = { args: { preset: 'classic' } };

/** Any short text, spelt in bricks. */
export const Text: Story = { args: { text: 'Hello!' } };

/** A level from text, with bricks that take several hits, explode or never break. */
export const OwnLevel: Story = {
  args: {
    levels: [
      '..RR...RR..',
      '.RPPR.RPPR.',
      'RPP*PRP*PPR',
      'RPPPP3PPPPR',
      '.RPPP*PPPR.',
      '..RP222PR..',
      '...RPPPR...',
      '==..RRR..==',
    ].join('\n'),
  },
};

/** Further into the campaign. */
export const LaterLevel: Story = { args: { startLevel: 12 } };

/** Only the wild power-ups, and plenty of them. */
export const PowerUps: Story = {
  name: 'Power-ups',
  args: { powerUps: ['multiBall', 'laser', 'fireball'], dropChance: 0.6 },
};

/** A wide field, for a banner. */
export const Banner: Story = { args: { width: 960, height: 340, text: 'Coming soon' } };
