import { defineRules } from '@arcade/engine/rules';
import { DIRECTIONS, locate, NONE } from './board';
import { placeFood, placePoison } from './items';
import { layOut, START_LENGTH } from './layout';
import { beat, queueTurn } from './move';
import { options, presets } from './options';
import { intervalAfter, stepsUntilBeat, TICK } from './pace';
import type { SnakeTypes } from './types';
import { cellOf, createWorld, lengthOf } from './world';

/** The rules of Snake, for `createRun` and `verifyReplay`. */
export const snakeRules = /* @__PURE__ */ defineRules<SnakeTypes>({
  id: 'snake',
  actions: DIRECTIONS,
  options,
  presets,
  viewOptions: ['smooth'],
  check: layOut,

  create(play) {
    const world = createWorld(play.options);
    world.interval = intervalAfter(0, play.options);
    placeFood(world, play);
    placePoison(world, play);
    return world;
  },

  press: (world, action) => queueTurn(world, DIRECTIONS.indexOf(action)),

  step(world, play) {
    world.clock += TICK;
    if (world.clock < world.interval) return;
    world.clock -= world.interval;
    beat(world, play);
  },

  stepsUntilChange: (world) =>
    world.state === 'waiting' && !world.turns.length && world.bonus === NONE
      ? Infinity
      : stepsUntilBeat(world),

  hud: (world) => ({
    score: world.score,
    length: lengthOf(world),
    snake: world.state === 'dead' ? 'dead' : 'alive',
  }),

  stats: (world) => ({
    apples: world.apples,
    length: lengthOf(world),
    steps: world.head + 1 - START_LENGTH,
  }),

  inspect(world) {
    const list = (cells: number[]): [number, number][] =>
      cells.filter((cell) => cell !== NONE).map((cell) => locate(world, cell));
    return {
      columns: world.columns,
      rows: world.rows,
      body: list(Array.from({ length: lengthOf(world) }, (_, i) => cellOf(world, world.head - i))),
      food: list(world.food),
      walls: list(world.walls),
      portals: list(world.portals),
      poison: list([world.poison]),
      bonus: list([world.bonus]),
      heading: DIRECTIONS[world.heading],
    };
  },
});
