import type { CatchBallTypes } from '../rules/types';

export const labels: CatchBallTypes['labels'] = {
  catchBallTitle: 'Catch Ball',
  catchBallHelp: 'Catch every ball. Each catch in a row is worth more.',
  catchBallClassicHelp: 'Catch the ball and clear every obstacle.',
  catchBallTouch: 'Drag anywhere to move.',
  launch: 'Launch',
  multiplier: 'Multiplier',
  wave: 'Wave',
  lives: 'Lives',
  catches: 'Catches',
  bestStreak: 'Best streak',
  obstacles: 'Obstacles',
};
