import type { Meta, StoryObj } from '@storybook/react-vite';
import { CatchBall, catchBallGame } from 'react-pocket-arcade';
import { callbacks, controlsOf } from '../support/controls';
import { gameDocs } from '../support/game-page';

/** Keep catching: each catch in a row is worth more, and later waves add balls to juggle. */
const meta = {
  title: 'Games/CatchBall',
  component: CatchBall,
  tags: ['autodocs'],
  args: callbacks,
  argTypes: controlsOf(catchBallGame),
  parameters: { docs: { ...gameDocs('CatchBall', 'catch-ball') } },
} satisfies Meta<typeof CatchBall>;
export default meta;

type Story = StoryObj<typeof CatchBall>;

/** The default: wave after wave, with three lives. */
export const Endless: Story = {};

/** The original rules: one wave, one life, and bounces that a coin decides. */
export const Classic: Story = { args: { preset: 'classic' } };

/** A short game that can be won. */
export const ThreeWaves: Story = { args: { waves: 3 } };

/** Thin waves pass quickly, so the balls soon pile up. */
export const Juggling: Story = { args: { maxBalls: 6, density: 0.05, lives: 5 } };

/** Many small obstacles, and no telling which way the ball will come off them. */
export const Pinball: Story = {
  args: { columns: 14, rows: 6, density: 0.4, ballRadius: 7, bounce: 'random' },
};

/** A wide paddle and a slow ball, for small children. */
export const Gentle: Story = { args: { paddleWidth: 180, ballSpeed: 3, speedUp: 0, maxBalls: 1 } };
