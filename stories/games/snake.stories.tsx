import type { Meta, StoryObj } from '@storybook/react-vite';
import { Snake, snakeGame } from 'react-pocket-arcade';
import { callbacks, controlsOf, TEXT } from '../support/controls';
import { gameDocs } from '../support/game-page';

/** Eat, grow and do not crash. Every mode combines with every other. */
const meta = {
  title: 'Games/Snake',
  component: Snake,
  tags: ['autodocs'],
  args: callbacks,
  argTypes: controlsOf(snakeGame, { walls: TEXT }),
  parameters: { docs: { ...gameDocs('Snake', 'snake') } },
} satisfies Meta<typeof Snake>;
export default meta;

type Story = StoryObj<typeof Snake>;

/** The default: a walled board of 18 by 15, with one apple. */
export const Arcade: Story = {};

/** The original rules: 100 by 50 cells, and a step every 100 ms. */
export const Classic: Story = { args: { preset: 'classic' } };

/** Leave by one edge and come back by the other. */
export const Wrap: Story = { args: { wrap: true } };

/** Walls from a text map, which also sets the size of the board. */
export const WallMap: Story = {
  args: {
    wrap: true,
    walls: [
      '######......######',
      '#................#',
      '#................#',
      '#....###..###....#',
      '..................',
      '..................',
      '..................',
      '..................',
      '..................',
      '#....###..###....#',
      '#................#',
      '#................#',
      '######......######',
    ].join('\n'),
  },
};

/** Each apple adds a wall. */
export const GrowingWalls: Story = { args: { growingWalls: true } };

/** In at one hole and out of the other. */
export const Portals: Story = { args: { portals: true } };

/** A toadstool to avoid, and now and then a fruit to race for. */
export const PoisonAndBonus: Story = { args: { poison: true, bonusFruit: true } };

/** Many apples, fast growth, and a snake that speeds up. */
export const Feast: Story = { args: { foodCount: 8, growth: 3, speedUpMs: 3 } };

/** A game that cannot be lost. */
export const Peaceful: Story = { args: { peaceful: true } };

/** Steps from cell to cell with no gliding, which costs the page least. */
export const Stepping: Story = { args: { smooth: false } };
