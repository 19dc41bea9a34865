import type { Bot, BotOptions } from '@arcade/engine/bot';
import { adjacent, DIRECTIONS } from '../rules/board';
import { stepsUntilBeat } from '../rules/pace';
import type { SnakeOptions, SnakeTypes } from '../rules/types';
import { cellOf, type World } from '../rules/world';
import { createCircuit } from './circuit';
import { createForager } from './forager';

/** It turns this many steps of the rules before the snake moves: in time at any `speed`. */
const LEAD_STEPS = 4;

/** Returns a function that picks the direction of each of the snake's steps. */
function createPilot(world: World, options: SnakeOptions, fills: boolean): () => number {
  const forage = createForager(world, options.growth);
  const plain = !(world.walls.length || options.growingWalls || options.portals || options.poison);
  if (!fills || !plain || !options.growth || world.grid.length % 2) return forage;

  const circuit = createCircuit(world, options.growth);
  return () => {
    const cell = circuit.next();
    const head = cellOf(world, world.head);
    const direction = DIRECTIONS.findIndex((_, way) => adjacent(world, head, way) === cell);
    return cell < 0 ? forage() : direction;
  };
}

/**
 * A bot for Snake. It fills any plain board that has an even number of cells. On other boards, and
 * at the `human` pace, it goes straight for the fruit and keeps a way out.
 */
export function createSnakeBot({ pace }: BotOptions = {}): Bot<SnakeTypes> {
  let known: World | undefined;
  let steer: () => number;
  let steeredAt = -1;

  return (run) => {
    const { world, options } = run;
    if (run.result) return undefined;
    if (world !== known) {
      known = world;
      steer = createPilot(world, options, pace !== 'human');
      steeredAt = -1;
    }
    const steps = stepsUntilBeat(world);
    if (steps <= LEAD_STEPS && steeredAt !== world.beats && !world.turns.length) {
      steeredAt = world.beats;
      const direction = steer();
      if (direction !== world.heading) {
        run.press(DIRECTIONS[direction]);
        run.release(DIRECTIONS[direction]);
      }
    }
    const idle = steps > LEAD_STEPS ? steps - LEAD_STEPS : steps;
    return Math.max(Math.floor(idle / options.speed), 1);
  };
}
