import type { SnakeLabels } from '../rules/types';

export const labels: SnakeLabels = {
  snakeTitle: 'Snake',
  snakeHelp: 'Eat the apples, and don’t crash.',
  snakePeacefulHelp: 'Eat the apples. Take your time: you can’t lose.',
  snakeTouch: 'Swipe to turn.',
  length: 'Length',
  snake: 'Snake',
  alive: 'Alive',
  dead: 'Dead',
  apples: 'Apples',
  steps: 'Steps',
};
