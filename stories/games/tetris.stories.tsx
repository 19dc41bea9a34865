import type { Meta, StoryObj } from '@storybook/react-vite';
import { Tetris, tetrisGame } from 'react-pocket-arcade';
import { pentominoes } from 'react-pocket-arcade/headless';
import { callbacks, controlsOf, TEXT } from '../support/controls';
import { gameDocs } from '../support/game-page';

const PIECES = {
  pentominoes,
  small: [{ path: 'S' }, { path: 'SS', pivot: 1 }, { path: 'SE', pivot: 1 }, '.#.\n###\n.#.'],
};

/** Falling blocks, with the rules that daily players expect: wall kicks, a bag, hold, spins and combos. */
const meta = {
  title: 'Games/Tetris',
  component: Tetris,
  tags: ['autodocs'],
  args: callbacks,
  argTypes: controlsOf(tetrisGame, {
    board: TEXT,
    queue: TEXT,
    pieces: { control: 'select', options: Object.keys(PIECES), mapping: PIECES },
  }),
  parameters: { docs: { ...gameDocs('Tetris', 'tetris') } },
} satisfies Meta<typeof Tetris>;
export default meta;

type Story = StoryObj<typeof Tetris>;

/** The default: a level every 10 lines, won at 150. */
export const Marathon: Story = {};

/** Clear 40 lines. The best result is the shortest time. */
export const Sprint: Story = { args: { preset: 'sprint' } };

/** Two minutes to score as much as you can. */
export const Ultra: Story = { args: { preset: 'ultra' } };

/** The original rules: no hold, ghost or hard drop, and Up turns counter-clockwise. */
export const Classic: Story = { args: { preset: 'classic' } };

/** No line goal, and a quick start. */
export const Endless: Story = {
  args: { lineGoal: null, startLevel: 8 },
  // Storybook's slider throws on null.
  argTypes: { lineGoal: { control: 'number' } },
};

/** Dig through rows of junk. */
export const JunkRows: Story = { args: { startRows: 8, lineGoal: 8 } };

/** A set stack and queue. Turn the T right, lower it into the slot, and turn it again. */
export const Puzzle: Story = {
  args: { board: '####......\n###...####\n####.#####', queue: 'T', lineGoal: 2, rows: 12 },
};

/** Pieces of five cells, on a wider field. */
export const Pentominoes: Story = { args: { pieces: 'pentominoes' as never, columns: 13 } };

/** Pieces of your own, drawn as pen paths or as rows of text. */
export const OwnPieces: Story = { args: { pieces: 'small' as never, columns: 8, rows: 14 } };

/** Quicker key repeat, and less help. */
export const Expert: Story = {
  args: { dasTicks: 6, arrTicks: 0, ghost: false, previews: 1, hold: false },
};
