import type { PowerUp } from '../rules/types';

// SVG paths around the origin, in a box of 24 by 24.

export const POWER_UP_SYMBOLS: Record<PowerUp, string> = {
  // Arrows pointing apart.
  wide: 'M-13 0h26M-7-6-13 0l6 6M7-6l6 6-6 6',
  // Three balls.
  multiBall: 'M0-8a3 3 0 1 0 .1 0M-7 2a3 3 0 1 0 .1 0M7 2a3 3 0 1 0 .1 0',
  // A magnet.
  sticky: 'M-10-8v7a10 9 0 0 0 20 0v-7H4v7a4 3 0 0 1-8 0v-7zM-10-3h6M4-3h6',
  // Two beams over a paddle.
  laser: 'M-10 8h20M-6 8V3M6 8V3M-6-2v-6M6-2v-6',
  // A flame.
  fireball: 'M1-9C2-3 7-2 7 3a7 6 0 0 1-14 0q0-3 2-5l2 2q0-6 4-9z',
  // An hourglass.
  slow: 'M-6-8H6L-6 8H6z',
  // A heart.
  extraLife: 'M0 8-8 0a4.5 4.5 0 0 1 8-5 4.5 4.5 0 0 1 8 5z',
  // Arrows pointing together.
  narrow: 'M-14 0h11M14 0H3M-9-6-3 0l-6 6M9-6 3 0l6 6',
};

/** A starburst. */
export const EXPLOSIVE = 'M0-8V7M-7-.5H7M-5-5.5 5 4.5M5-5.5-5 4.5';
/** Diagonal stripes. */
export const ARMOR = 'M-14 5l6-11M-7 5l6-11M0 5l6-11M7 5l6-11';

/** A pip for each hit that a brick can still take. */
export const pips = (hits: number): string =>
  `M${4 - hits * 4}-2${'a1.4 1.4 0 1 0 .1 0m7.9 0'.repeat(hits)}`;
