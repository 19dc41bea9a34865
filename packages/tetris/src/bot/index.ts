import type { Bot, BotOptions } from '@arcade/engine/bot';
import type { Run } from '@arcade/engine/run';
import { dropDistance, type Piece } from '../rules/field';
import { fallRate, ROW } from '../rules/gravity';
import type { TetrisAction, TetrisTypes } from '../rules/types';
import { plan } from './plan';

/** A person's ticks to look at a new piece, between two taps, and before the drop. */
const HUMAN_TICKS = { look: 14, tap: 6, drop: 9 };
/** The ticks that a person's taps for one piece take, with some to spare. */
const HUMAN_PIECE_TICKS = 70;
/**
 * From this many rows a tick, a hard drop would let the next piece fall before it can be steered,
 * so the lock delay is left to end the move.
 */
const STEEP_GRAVITY = 3;

/** Makes a player that stacks flat, uses the hold, and goes for four lines while that is safe. */
export function createTetrisBot({ pace = 'fast' }: BotOptions = {}): Bot<TetrisTypes> {
  let current: Run<TetrisTypes> | undefined;
  let piece: Piece | undefined;
  let inputs: TetrisAction[] = [];
  /** The run's tick when it next acts. */
  let readyAt = 0;
  /** It averages no more than a tap a tick, which keeps its replay short. */
  let restUntil = 0;
  /** Scales a person's pauses down as the time to steer runs short; 0 is all at once. */
  let leisure = 0;
  let softDropping = false;

  function tap(run: Run<TetrisTypes>, action: TetrisAction): void {
    run.press(action);
    run.release(action);
    restUntil = Math.max(restUntil, run.tick) + 1;
  }

  function takeNewPiece(run: Run<TetrisTypes>, rowsATick: number): void {
    const { world } = run;
    // The hold brings a new piece that the plan already covers.
    const planned = piece && inputs[0] === 'hold';
    piece = world.piece;
    if (planned && !world.canHold) {
      inputs.shift();
      return;
    }
    inputs = plan(world);
    const ticksInAir = dropDistance(world, piece) / rowsATick;
    leisure = pace === 'human' ? Math.min(ticksInAir / 4 / HUMAN_PIECE_TICKS, 1) : 0;
    const hesitation = (world.pieces * 7) % 10;
    readyAt = Math.max(run.tick + Math.floor((HUMAN_TICKS.look + hesitation) * leisure), restUntil);
  }

  return (run) => {
    const { world, options, tick } = run;
    if (run.result) return Infinity;
    if (run !== current) {
      current = run;
      piece = undefined;
      restUntil = 0;
      softDropping = false;
      for (const action of ['left', 'right', 'softDrop'] as const) run.release(action);
    }
    const boost = world.softDropping ? (options.softDropFactor ?? 1) : 1;
    const rowsATick = (fallRate(world) / boost / ROW) * options.speed;
    if (world.piece !== piece) {
      if (softDropping) run.release('softDrop');
      softDropping = false;
      takeNewPiece(run, rowsATick);
    }
    if (tick < readyAt) return readyAt - tick;

    if (inputs.length) {
      const gap = Math.floor(HUMAN_TICKS.tap * leisure);
      if (gap) tap(run, inputs[0] === 'hold' ? 'hold' : inputs.shift()!);
      else {
        for (const action of inputs) tap(run, action);
        inputs = inputs[0] === 'hold' ? ['hold'] : [];
      }
      const last = inputs.length < (inputs[0] === 'hold' ? 2 : 1);
      const pause = pace === 'human' && last ? HUMAN_TICKS.drop * (leisure < 1 ? 2 : 1) : gap;
      readyAt = Math.max(tick + pause, restUntil + 1);
      return 1;
    }
    if (options.hardDrop && rowsATick < STEEP_GRAVITY) {
      tap(run, 'hardDrop');
      restUntil = tick + 1;
    } else if (!softDropping && rowsATick < STEEP_GRAVITY) {
      run.press('softDrop');
      softDropping = true;
    }
    return 1;
  };
}
