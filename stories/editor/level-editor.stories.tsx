import type { Meta, StoryObj } from '@storybook/react-vite';
import { createRef } from 'react';
import type { GameHandle } from 'react-pocket-arcade';
import type { BreakoutTypes } from 'react-pocket-arcade/headless';
import { expect, spyOn } from 'storybook/test';
import { clock, gamesIn, untilState } from '../support/play';
import { exampleDocs } from '../support/example-page';
import { LevelEditor } from './level-editor';

/**
 * Paint a Breakout level, play it at once, and copy its text into the `levels` prop. Paste a
 * level into the box to go on with it.
 *
 * Drag to paint; the right mouse button erases. By keyboard: the arrows move, Space paints, Shift
 * with an arrow draws a line, Delete erases, and a brick’s letter paints that brick.
 */
const meta = {
  title: 'Workshop/Level editor',
  component: LevelEditor,
  tags: ['autodocs', '!dev'],
  parameters: {
    layout: 'fullscreen',
    docs: {
      ...exampleDocs(
        'editor/level-editor.tsx',
        'editor/sheet.tsx',
        'editor/level.ts',
        'editor/level-editor.css',
      ),
    },
  },
} satisfies Meta<typeof LevelEditor>;
export default meta;

type Story = StoryObj<typeof LevelEditor>;

export const Example: Story = {};

const handle = createRef<GameHandle<BreakoutTypes>>();
const args = { clock, actionsRef: handle };
const bricksInGame = (): number[] => handle.current!.inspect().bricks.map(({ hits }) => hits);

function centreOf(cell: HTMLElement): { clientX: number; clientY: number } {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

const drags = (button: string): Story => ({
  args,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Clear' }));
    await expect(gamesIn(canvasElement)).toHaveLength(0);
    await userEvent.click(canvas.getByRole('radio', { name: 'Blue' }));
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Mirror' }));
    const cells = canvas.getAllByRole('gridcell');
    const pointerName = button === 'MouseLeft' ? 'mouse' : button;
    await userEvent.pointer([
      { keys: `[${button}>]`, target: cells[0], coords: centreOf(cells[0]) },
      { pointerName, target: cells[0], coords: centreOf(cells[3]) },
      { keys: `[/${button}]` },
    ]);
    await expect(canvas.getByRole('textbox')).toHaveValue('BBBB.....BBBB');
    await expect(bricksInGame()).toHaveLength(8);

    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }));
    await expect(canvas.getByRole('textbox')).toHaveValue('.............');
  },
});

export const PaintsByMouse: Story = drags('MouseLeft');
export const PaintsByTouch: Story = drags('TouchA');

export const PaintsByKeys: Story = {
  args,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Clear' }));
    canvas.getByRole('grid').focus();
    await userEvent.keyboard(' {ArrowDown}3{Shift>}{ArrowRight}{ArrowRight}{/Shift}');
    await userEvent.keyboard('{ArrowLeft}{Delete}');
    await expect(canvas.getByRole('textbox')).toHaveValue('R............\n3.3..........');
    await expect(bricksInGame()).toEqual([1, 3, 3]);
  },
};

export const PastesPlaysAndCopies: Story = {
  args,
  async play({ canvas, canvasElement, userEvent }) {
    const box = canvas.getByRole('textbox');
    await userEvent.clear(box);
    await userEvent.paste('RR\nR?');
    await expect(canvas.getByRole('alert')).toHaveTextContent('"?" at row 2, column 2');

    await userEvent.clear(box);
    await userEvent.paste('\r\n  rygtbvp\r\n  12345*=\r\n');
    await expect(canvas.queryByRole('alert')).toBeNull();
    await expect(bricksInGame()).toHaveLength(14);

    const copy = spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    await userEvent.click(canvas.getByRole('button', { name: 'Copy the text' }));
    await expect(copy).toHaveBeenCalledWith('...RYGTBVP...\n...#2345*=...');

    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await untilState(gamesIn(canvasElement)[0], 'playing');
  },
};

export const SaysWhenThereIsNoClipboard: Story = {
  async play({ canvas, userEvent }) {
    const clipboard = spyOn(navigator, 'clipboard', 'get').mockReturnValue(undefined as never);
    await userEvent.click(canvas.getByRole('button', { name: 'Copy the text' }));
    await expect(await canvas.findByRole('button', { name: 'Could not copy' })).toBeVisible();
    clipboard.mockRestore();
  },
};
