import { fieldSpecs } from '@arcade/ball-physics/options';
import type { OptionSpecs } from '@arcade/engine/options';
import type { CatchBallOptions, CatchBallTypes } from './types';

export const createSpecs = (): OptionSpecs<CatchBallOptions> => ({
  waves: { default: null, min: 1, max: 999 },
  lives: { default: 3, min: 1, max: 9 },
  maxBalls: { default: 4, min: 1, max: 6 },
  ...fieldSpecs(104),
  columns: { default: 9, min: 3, max: 20 },
  rows: { default: 3, min: 1, max: 8 },
  density: { default: 0.4, min: 0, max: 1, fractional: true },
  ballRadius: { default: 11, min: 4, max: 24 },
  ballSpeed: { default: 4.5, min: 2, max: 12, fractional: true },
  speedUp: { default: 0.2, min: 0, max: 2, fractional: true },
  bounce: { default: 'reflect', oneOf: ['reflect', 'random'] },
  steering: { default: 'drag', oneOf: ['drag', 'against'] },
  parachutes: { default: true },
  lightning: { default: true },
  catchPoints: { default: 10, min: 0, max: 1000 },
  obstaclePoints: { default: 5, min: 0, max: 1000 },
  maxMultiplier: { default: 99, min: 1, max: 999 },
});

export const presets: Record<CatchBallTypes['preset'], Partial<CatchBallOptions>> = {
  endless: {},
  classic: {
    waves: 1,
    lives: 1,
    maxBalls: 1,
    width: 500,
    height: 500,
    paddleWidth: 142,
    paddleSpeed: 3,
    columns: 10,
    density: 0.5,
    ballRadius: 22,
    ballSpeed: 5,
    speedUp: 0,
    bounce: 'random',
    steering: 'against',
    parachutes: false,
    lightning: false,
    catchPoints: 0,
    obstaclePoints: 1,
    maxMultiplier: 1,
  },
};
