import { isResting } from '@arcade/ball-physics/ball';
import { inspectField } from '@arcade/ball-physics/inspect';
import { ACTIONS } from '@arcade/ball-physics/options';
import { followPointer, pressDirection, releaseDirection } from '@arcade/ball-physics/paddle';
import { defineRules } from '@arcade/engine/rules';
import { launch, multiplierOf } from './balls';
import { createSpecs, presets } from './options';
import { createWorld, step, stepsUntilChange } from './round';
import type { CatchBallTypes } from './types';

/** The rules of CatchBall, for `createRun` and `verifyReplay`. */
export const catchBallRules = /* @__PURE__ */ defineRules<CatchBallTypes>({
  id: 'catch-ball',
  actions: ACTIONS,
  pointer: 'x',
  options: /* @__PURE__ */ createSpecs(),
  presets,
  viewOptions: ['launchPauses', 'trail', 'scenery'],
  create: createWorld,
  press(world, action, play) {
    if (action !== 'launch') return pressDirection(world, action);
    const ball = world.balls.find(isResting);
    if (ball) launch(world, ball, play);
  },
  release: releaseDirection,
  point: followPointer,
  step,
  stepsUntilChange,
  hud: (world, { options }) => ({
    score: world.score,
    multiplier: multiplierOf(world, options),
    wave: world.wave,
    lives: world.lives,
  }),
  stats: ({ wave, catches, bestStreak, obstaclesHit }) => ({
    wave,
    catches,
    bestStreak,
    obstacles: obstaclesHit,
  }),
  inspect: (world, { options }) => inspectField(world, options.speed),
});
