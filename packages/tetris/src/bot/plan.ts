import { dropDistance, fits, spawned, turn, type Piece } from '../rules/field';
import type { TetrisAction } from '../rules/types';
import type { World } from '../rules/world';
import { createJudge, hasHoles, stackTop } from './judge';

/** It builds for four lines only while the stack is under this part of the field. */
const SAFE_HEIGHT = 0.45;
/** A small cost for each input, so that the simpler of two like moves wins. */
const INPUT_COST = 0.05;
const HOLD_COST = 2;

const TURNS: TetrisAction[][] = [[], ['rotateCw'], ['rotateCcw'], ['rotateCw', 'rotateCw']];

/** Whether keeping a shaft open for the long piece is both safe and worth points. */
function buildsForQuads(world: World): boolean {
  const { pieces, scoring, hold, randomizer, race } = world.options;
  const suits = !pieces && !race && hold && scoring === 'modern' && randomizer === 'bag';
  const height = world.counts.length - stackTop(world);
  return suits && world.columns >= 8 && height < (world.rows - 2) * SAFE_HEIGHT && !hasHoles(world);
}

/** The inputs that bring the piece, or the held one, over the best place that it can drop to. */
export function plan(world: World): TetrisAction[] {
  const judge = createJudge(world, buildsForQuads(world));
  let best: TetrisAction[] = [];
  let bestCost = Infinity;

  function consider(piece: Piece, inputs: TetrisAction[]): void {
    const cost =
      judge({ ...piece, y: piece.y + dropDistance(world, piece) }) +
      inputs.length * INPUT_COST +
      (inputs[0] === 'hold' ? HOLD_COST : 0);
    if (cost >= bestCost) return;
    bestCost = cost;
    best = [...inputs];
  }

  function explore(start: Piece, first: TetrisAction[]): void {
    for (const turns of TURNS.slice(0, start.shape.forms.length)) {
      const turned = { ...start };
      if (turns.some((action) => turn(world, turned, action === 'rotateCw' ? 1 : -1) < 0)) continue;
      consider(turned, [...first, ...turns]);
      for (const way of [-1, 1]) {
        const piece = { ...turned };
        const inputs = [...first, ...turns];
        while (fits(world, piece, way, 0)) {
          piece.x += way;
          inputs.push(way < 0 ? 'left' : 'right');
          consider(piece, inputs);
        }
      }
    }
  }

  explore(world.piece, []);
  if (world.canHold) {
    const other = spawned(world, world.held ?? world.next[0]);
    if (fits(world, other, 0, 0)) {
      if (world.options.rotation === 'srs' && fits(world, other, 0, 1)) other.y++;
      explore(other, ['hold']);
    }
  }
  return best;
}
