const STEPS_PER_UNIT = 256;

/**
 * Rounds to the lattice that every edge, place and speed lies on between steps. Sums on it are
 * exact, and rounding to it never carries a ball across an edge, so errors cannot build up.
 */
export function snap(value: number): number {
  // Adding zero turns a negative zero into a plain one.
  return Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT + 0;
}

/** Keeps a value within bounds. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
