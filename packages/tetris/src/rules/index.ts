import { defineRules, TICKS_PER_SECOND } from '@arcade/engine/rules';
import { cellAt, formOf } from './field';
import { press, release } from './moves';
import { check, isRace, options, presets } from './options';
import { step, stepsUntilChange } from './step';
import type { TetrisInspection, TetrisTypes } from './types';
import { createWorld, MAX_PREVIEWS, type World } from './world';

function inspect(world: World): TetrisInspection {
  const { piece, shapes } = world;
  const letterAt = (x: number, y: number): string => {
    const cell = cellAt(world, x, y);
    return cell ? (shapes[cell - 1]?.id ?? '#') : '.';
  };
  const previews = world.options.randomizer === 'bag' ? MAX_PREVIEWS : 1;
  return {
    board: Array.from({ length: world.rows }, (_, y) =>
      Array.from({ length: world.columns }, (_, x) => letterAt(x, y)).join(''),
    ),
    piece: world.over
      ? null
      : {
          type: piece.shape.id,
          rotation: piece.rotation,
          cells: formOf(piece).cells.map(({ x, y }) => [piece.x + x, piece.y + y]),
        },
    next: world.next.slice(0, previews).map(({ id }) => id),
    hold: world.held?.id ?? null,
  };
}

/** The rules of the falling-blocks game: `marathon` (the default), `sprint`, `ultra` and `classic`. */
export const tetrisRules = /* @__PURE__ */ defineRules<TetrisTypes>({
  id: 'tetris',
  actions: ['left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'hold'],
  options,
  presets,
  viewOptions: ['ghost', 'previews'],
  check,
  create: createWorld,
  press,
  release,
  step,
  stepsUntilChange,
  hud: ({ score, lines, level }, { tick, options: values }) => ({
    score,
    lines,
    level,
    seconds: Math.floor(tick / TICKS_PER_SECOND),
    ...(isRace(values) && { linesLeft: Math.max(values.lineGoal! - lines, 0) }),
  }),
  stats: ({ lines, level, pieces, spins, options: { scoring } }) => ({
    lines,
    pieces,
    ...(scoring === 'modern' && { level, spins }),
  }),
  inspect,
  isRace,
});
