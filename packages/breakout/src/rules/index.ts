import { isResting } from '@arcade/ball-physics/ball';
import { inspectField } from '@arcade/ball-physics/inspect';
import { ACTIONS } from '@arcade/ball-physics/options';
import { followPointer, pressDirection, releaseDirection } from '@arcade/ball-physics/paddle';
import { defineRules } from '@arcade/engine/rules';
import { fire, launch } from './balls';
import { check, createSpecs, presets } from './options';
import { createWorld, step, stepsUntilChange } from './round';
import type { BreakoutTypes } from './types';

/** The rules of Breakout, for `createRun` and `verifyReplay`. */
export const breakoutRules = /* @__PURE__ */ defineRules<BreakoutTypes>({
  id: 'breakout',
  actions: ACTIONS,
  pointer: 'x',
  options: /* @__PURE__ */ createSpecs(),
  presets,
  viewOptions: ['launchPauses', 'trail'],
  check,
  create: createWorld,
  press(world, action, play) {
    if (action !== 'launch') pressDirection(world, action);
    else if (world.balls.some(isResting)) launch(world, play);
    else fire(world, play);
  },
  release: releaseDirection,
  point: followPointer,
  step,
  stepsUntilChange,
  hud: ({ score, level, lives }) => ({ score, level, lives }),
  stats: (world) => ({
    level: world.level,
    bricks: world.bricksBroken,
    bestCombo: world.bestCombo,
    powerUps: world.powerUpsCaught,
  }),
  inspect: (world, { options }) => ({
    ...inspectField(world, options.speed),
    drops: world.drops.map((drop) => ({ ...drop })),
  }),
});
