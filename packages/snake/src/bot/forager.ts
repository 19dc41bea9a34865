import { APPLE, contentOf, destination, distance, NONE, POISON, SNAKE } from '../rules/board';
import { cellOf, lengthOf, type World } from '../rules/world';
import { createCompass } from './compass';

/** A search looks at this many cells at most. So much open ground counts as safe. */
const HORIZON = 2000;
/** After this many board-lengths without an apple it varies its path, to break out of a loop. */
const RESTLESS_AFTER = 3;
/** After this many it takes any risk, so that a run always comes to an end. */
const RECKLESS_AFTER = 60;

/** What lies beyond one step. */
interface Prospect {
  direction: number;
  /** Infinity if the snake could keep going for good, or else the cells that it would have left. */
  room: number;
  /** The steps to the fruit. */
  steps: number;
  poisoned: boolean;
}

function bySafety(a: Prospect, b: Prospect): number {
  if (a.room !== b.room) return b.room - a.room;
  // Shut in, it plays for time by keeping away from the fruit.
  return a.room < Infinity ? b.steps - a.steps : +a.poisoned - +b.poisoned;
}

/**
 * Plays as a person does, on any board: straight for the fruit with few turns, but not into a place
 * from which it could not get back to its own tail. Returns a function that picks each direction.
 */
export function createForager(world: World, growth: number): () => number {
  const size = world.grid.length;
  const compass = createCompass(world);
  const visits = new Int32Array(size);
  const times = new Int32Array(size);
  const queue = new Int32Array(Math.min(size, HORIZON + 4));
  let search = 0;
  let target = NONE;
  let apples = 0;
  let fedAt = world.beats;
  let whim = 1;

  /** Whether a cell can be entered on this step from now, with so many cells still to grow. */
  function isOpen(cell: number, time: number, owed: number): boolean {
    const content = contentOf(world, cell);
    return (
      content < SNAKE || (content === SNAKE && world.segments[cell] - world.tail + owed < time)
    );
  }

  function explore(direction: number, first: number): Prospect {
    let { owed } = world;
    let escapes = false;
    let steps = Infinity;
    let guess = Infinity;
    let count = 1;
    queue[0] = first;
    times[first] = 1;
    visits[first] = ++search;
    for (let read = 0; read < count && count < HORIZON; read++) {
      const cell = queue[read];
      if (cell === target) steps = times[cell];
      // The way out may lead over an apple, which holds the tail back.
      if (world.grid[cell] === APPLE) owed = world.owed + growth;
      // From a cell that the body has left, the head can follow in its track.
      if (world.grid[cell] === SNAKE) escapes = true;
      if (escapes && steps < Infinity) break;
      guess = Math.min(guess, compass.stepsFrom(cell) * 2 + times[cell]);
      for (let way = 0; way < 4; way++) {
        const next = destination(world, cell, way);
        if (!isOpen(next, times[cell] + 1, owed) || visits[next] === search) continue;
        // The head cannot turn back into its neck.
        if (read === 0 && way === (direction ^ 2)) continue;
        visits[next] = search;
        times[next] = times[cell] + (world.grid[next] === POISON ? 4 : 1);
        queue[count++] = next;
      }
    }
    const far = count >= HORIZON;
    return {
      direction,
      room: escapes || far || count > 2 * (lengthOf(world) + owed) + 8 ? Infinity : count,
      steps: steps < Infinity ? steps : size + (far ? compass.stepsFrom(first) + guess : 4 * size),
      poisoned: world.grid[first] === POISON,
    };
  }

  function chooseTarget(head: number): void {
    const { bonus, food } = world;
    if (bonus !== NONE && distance(world, head, bonus) <= world.bonusBeats) target = bonus;
    else if (!food.includes(target))
      target = food.reduce(
        (a, b) => (distance(world, head, b) < distance(world, head, a) ? b : a),
        food[0] ?? head,
      );
    compass.aim(target);
  }

  return () => {
    const { heading } = world;
    const head = cellOf(world, world.head);
    if (world.apples !== apples) fedAt = world.beats;
    apples = world.apples;
    const hunger = (world.beats - fedAt) / (world.columns + world.rows + lengthOf(world));
    chooseTarget(head);

    // Straight on comes first, and so wins a tie.
    const prospects = [heading, heading ^ 1, heading ^ 3].flatMap((direction) => {
      const cell = destination(world, head, direction);
      return isOpen(cell, 1, world.owed) ? [explore(direction, cell)] : [];
    });
    const reckless = hunger > RECKLESS_AFTER;
    prospects.sort((a, b) => (reckless ? 0 : bySafety(a, b)) || a.steps - b.steps);
    const [best, second] = prospects;
    whim = (whim * 48_271) % 0x7fff_ffff;
    const strays = !reckless && hunger > RESTLESS_AFTER && whim % 4 === 0;
    if (strays && second?.room === Infinity && best.steps < size) return second.direction;
    return best?.direction ?? heading;
  };
}
