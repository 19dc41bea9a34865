import type { Presentation, Setup } from '@arcade/runtime/definition';
import { boardSize } from '../rules/options';
import type { SnakeTypes } from '../rules/types';

// Cells are as large as they can be in this box, within limits.
const BOX_WIDTH = 900;
const BOX_HEIGHT = 480;
const MIN_CELL = 2;
const MAX_CELL = 64;

export function present({ preset, options }: Setup<SnakeTypes>): Presentation<SnakeTypes> {
  const [columns, rows] = boardSize(options);
  const fitting = Math.floor(Math.min(BOX_WIDTH / columns, BOX_HEIGHT / rows, MAX_CELL));
  const cell = Math.max(fitting, MIN_CELL);
  return {
    width: columns * cell,
    height: rows * cell,
    title: 'snakeTitle',
    help: options.peaceful ? 'snakePeacefulHelp' : 'snakeHelp',
    touchHelp: 'snakeTouch',
    keys: {
      up: ['ArrowUp', 'KeyW'],
      down: ['ArrowDown', 'KeyS'],
      left: ['ArrowLeft', 'KeyA'],
      right: ['ArrowRight', 'KeyD'],
      pause: ['Space', 'KeyP', 'Escape'],
    },
    buttons: [
      { action: 'left', side: 'left' },
      { action: 'right', side: 'left' },
      { action: 'up', side: 'right' },
      { action: 'down', side: 'right' },
    ],
    waitsForInput: !options.peaceful,
    earlyTaps: ['up', 'down', 'left', 'right'],
    hud: preset === 'classic' ? ['score', 'length', 'snake'] : ['score', 'length'],
  };
}
