import { fieldSpecs } from '@arcade/ball-physics/options';
import { invalid, type OptionSpecs } from '@arcade/engine/options';
import { levelCount, MAX_LEVELS, readLevels } from './levels';
import { readText } from './text';
import type { BreakoutOptions, BreakoutTypes, PowerUp } from './types';

const POWER_UPS: readonly PowerUp[] = [
  'wide',
  'multiBall',
  'sticky',
  'laser',
  'fireball',
  'slow',
  'extraLife',
  'narrow',
];

function readPowerUps(value: unknown): PowerUp[] {
  if (!Array.isArray(value) || !value.every((kind) => POWER_UPS.includes(kind)))
    throw new Error(`expected a list of any of ${POWER_UPS.join(', ')}`);
  return POWER_UPS.filter((kind) => value.includes(kind));
}

export const createSpecs = (): OptionSpecs<BreakoutOptions> => ({
  text: { default: null, parse: readText },
  levels: { default: null, parse: readLevels },
  levelSet: { default: 'campaign', oneOf: ['campaign', 'hourglass'] },
  startLevel: { default: 1, min: 1, max: MAX_LEVELS },
  lives: { default: 3, min: 1, max: 9 },
  ...fieldSpecs(88),
  paddleHeight: { default: 14, min: 4, max: 24 },
  paddleLift: { default: 34, min: 0, max: 60 },
  paddleBounce: { default: 'aim', oneOf: ['aim', 'mirror'] },
  brickWidth: { default: 36, min: 4, max: 120 },
  brickHeight: { default: 24, min: 4, max: 120 },
  brickTop: { default: 56, min: 0, max: 100 },
  ballRadius: { default: 7, min: 3, max: 14 },
  ballSpeed: { default: 5.5, min: 2, max: 16, fractional: true },
  speedUp: { default: 0.08, min: 0, max: 1, fractional: true },
  powerUps: { default: POWER_UPS, parse: readPowerUps },
  dropChance: { default: 0.2, min: 0, max: 1, fractional: true },
  brickPoints: { default: 10, min: 1, max: 1000 },
  maxCombo: { default: 5, min: 1, max: 99 },
  lightning: { default: true },
});

export const presets: Record<BreakoutTypes['preset'], Partial<BreakoutOptions>> = {
  campaign: {},
  classic: {
    levelSet: 'hourglass',
    lives: 1,
    width: 732,
    height: 372,
    paddleWidth: 132,
    paddleHeight: 5,
    paddleLift: 0,
    paddleStep: 12,
    paddleWrap: true,
    paddleBounce: 'mirror',
    brickWidth: 12,
    brickHeight: 12,
    brickTop: 20,
    ballRadius: 6,
    // At 45 degrees, 3 on each axis.
    ballSpeed: 4.243,
    speedUp: 0,
    powerUps: [],
    brickPoints: 1,
    maxCombo: 1,
    lightning: false,
  },
};

/** Throws if options that are each allowed do not fit together. */
export function check(options: BreakoutOptions): void {
  const count = levelCount(options);
  if (options.startLevel > count)
    throw invalid('startLevel', options.startLevel, `the levels end at ${count}`);
}
