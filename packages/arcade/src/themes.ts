import type { Theme } from '@arcade/runtime/theme';

export type { Theme };

/** Lit tubes on a night-blue card. */
export const neon: Theme = {
  accent: '#2df5e0',
  surface: '#130b2b',
  text: '#f3ecff',
  field: '#070316',
  grid: '#120a2c',
  ink: '#ffffff',
  wall: '#7d6bd6',
  ball: '#ffffff',
  food: '#ff3d9a',
  danger: '#ff6a2b',
  bonus: '#ffee3d',
  blocks: ['#ff3d9a', '#3dd8ff', '#ffee3d', '#3dff9e', '#d05cff', '#ff9433', '#6f8bff'],
  radius: 0.2,
  gap: 0.12,
  shade: 0,
  glow: true,
};

/** The four greens of a handheld's screen. Patterns tell the shapes apart. */
export const lcd: Theme = {
  accent: '#27351f',
  surface: '#c3cda2',
  text: '#1c2716',
  field: '#a9b885',
  grid: '#a0b07c',
  ink: '#1c2716',
  wall: '#5b6d45',
  ball: '#27351f',
  food: '#27351f',
  danger: '#5b6d45',
  bonus: '#27351f',
  blocks: ['#27351f', '#4d5f3a'],
  radius: 0,
  gap: 0.12,
  shade: 0,
  patterns: true,
};

/** Bright, flat colours on black, with a pattern for each kind of tile. */
export const highContrast: Theme = {
  accent: '#ffe600',
  surface: '#000000',
  text: '#ffffff',
  field: '#000000',
  grid: '#1c1c1c',
  ink: '#ffffff',
  wall: '#bdbdbd',
  ball: '#ffffff',
  food: '#ff7b7b',
  danger: '#e58cff',
  bonus: '#5ce1ff',
  blocks: ['#ffe600', '#5ce1ff', '#ff9d42', '#63f58d', '#ff8fd8', '#ffffff', '#a9b4ff'],
  radius: 0.1,
  gap: 0.1,
  shade: 0,
  patterns: true,
};

/** Flat squares, in the colours of the originals that the `classic` presets follow. */
export const plain: Theme = {
  accent: '#000000',
  surface: '#f2f2f2',
  text: '#000000',
  field: '#ffffff',
  grid: '#ffffff',
  ink: '#000000',
  wall: '#808080',
  player: '#000000',
  ball: '#000000',
  food: '#ff0000',
  blocks: ['#72baa7'],
  radius: 0,
  gap: 0,
  shade: 0,
  games: {
    tetris: {
      field: '#000000',
      grid: '#000000',
      ink: '#ffffff',
      blocks: ['#ffffff', '#0000ff', '#00ff00', '#cc00ff', '#ccffff', '#ffff33', '#99ffff'],
      gap: 0.05,
    },
    breakout: { field: '#afdfe4', grid: '#afdfe4', gap: 0.08 },
  },
};

/** `plain`, with flat blue blocks outlined in black. */
export const plainOutlined: Theme = {
  ...plain,
  blocks: ['#00d2ff'],
  outline: true,
  games: {},
};
