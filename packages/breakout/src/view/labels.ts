import type { BreakoutTypes } from '../rules/types';

export const labels: BreakoutTypes['labels'] = {
  breakoutTitle: 'Bricks',
  breakoutHelp: 'Break every brick.',
  breakoutTouch: 'Drag anywhere to move. Tap to launch.',
  launch: 'Launch',
  level: 'Level',
  lives: 'Lives',
  bricks: 'Bricks',
  powerUps: 'Power-ups',
  bestCombo: 'Best combo',
  wide: 'Wide',
  multiBall: 'Multi-ball',
  sticky: 'Sticky',
  laser: 'Laser',
  fireball: 'Fireball',
  slow: 'Slow',
  extraLife: 'Extra life',
  narrow: 'Narrow',
};
